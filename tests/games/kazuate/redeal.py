"""Deal again whatever a reader cannot see. Written from the rules, and not from the code of the views."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from chabudai.games.kazuate.state import CallEntry, Game, Hand
from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO

SWAPS = 150


def redeal(state: Game, visible_seats: Collection[int], rng: Random) -> Game:
    """Another game that looks the same to someone who sees those seats' tiles (none for the group)."""
    hidden = [seat for seat in range(len(state.hands)) if seat not in visible_seats]
    if state.phase.kind == "finished" or not hidden:
        return state
    if state.phase.kind == "arranging":
        return _deal_afresh(state, hidden, rng)
    places = [(seat, animal) for seat in hidden for animal in state.hands[seat].down]
    faces = [list(hand.faces) for hand in state.hands]
    # A walk of swaps, each kept if it contradicts nothing, never has to search for a fitting deal.
    for _ in range(SWAPS if places else 0):
        (a, i), (b, j) = rng.choice(places), rng.choice(places)
        tried = [list(row) for row in faces]
        tried[a][i], tried[b][j] = tried[b][j], tried[a][i]
        for seat in (a, b):
            _sort_hidden_numbers(state.hands[seat], tried[seat])
        if fits(state, a, tried[a]) and fits(state, b, tried[b]):
            faces = tried
    hands = tuple(hand._replace(faces=tuple(row)) for hand, row in zip(state.hands, faces, strict=True))
    return replace(state, hands=hands)


def fits(state: Game, seat: int, faces: list[int]) -> bool:
    """Whether the seat could hold these faces, by animal, for all that the table has seen."""
    hand = state.hands[seat]
    numbers = [faces[animal] for animal in run_of(hand) if faces[animal] != DITTO]
    return numbers == sorted(numbers) and all(
        (faces[call.animal] == call.value, faces[call.animal] == DITTO)
        == (hand.faces[call.animal] == call.value, hand.faces[call.animal] == DITTO)
        for call in state.log
        if isinstance(call, CallEntry) and call.target == seat
    )


def run_of(hand: Hand) -> list[int]:
    run = []
    for animal in hand.order:
        if hand.faces[animal] == MEWTWO:
            break
        if hand.faces[animal] != BLANK:
            run.append(animal)
    return run


def _sort_hidden_numbers(hand: Hand, faces: list[int]) -> None:
    animals = [animal for animal in run_of(hand) if animal in hand.down and faces[animal] != DITTO]
    for animal, number in zip(animals, sorted(faces[animal] for animal in animals), strict=True):
        faces[animal] = number


def _deal_afresh(state: Game, hidden: list[int], rng: Random) -> Game:
    """While hands are arranged, even blanks and Mewtwo are secret, and so is who is ready."""
    pile = [face for seat in hidden for face in state.hands[seat].faces]
    rng.shuffle(pile)
    hands = list(state.hands)
    for seat in hidden:
        row = _any_legal_row([pile.pop() for _ in hands[seat].faces], rng)
        down = tuple(animal for animal, face in enumerate(row) if face not in (BLANK, MEWTWO))
        hands[seat] = Hand(row, tuple(range(len(row))), down)
    ready = [seat for seat in state.phase.ready if seat not in hidden]
    ready += rng.sample(hidden, len(state.phase.ready) - len(ready))
    return replace(state, hands=tuple(hands), phase=replace(state.phase, ready=tuple(sorted(ready))))


def _any_legal_row(dealt: list[int], rng: Random) -> tuple[int, ...]:
    rest = [face for face in dealt if face not in (BLANK, MEWTWO)]
    shelters = []
    for _ in range(dealt.count(MEWTWO)):
        shelters += [MEWTWO, *rest[:2]]
        rest = rest[2:]
    run = sorted(face for face in rest if face != DITTO)
    for _ in range(rest.count(DITTO)):
        run.insert(rng.randint(0, len(run)), DITTO)
    return (*[BLANK] * dealt.count(BLANK), *run, *shelters)
