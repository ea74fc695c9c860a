"""A table's twin: the same table to one reader, with all that they cannot see dealt again."""

from dataclasses import replace

from chabudai.games.kazuate.state import Arranging
from tests.games.kazuate.redeal import redeal
from tests.games.omompakaru import redeal as redeal_omompakaru


def twin_at_rest(table, reader, rng, child=None):
    """`reader` is a phone's ID, or the group's. A `child` of theirs reads by a link of their own."""
    seats = [seat for seat in table.seats_of(reader) if child in (None, table.players[seat].name)]
    state = _REDEAL_MOVE[table.match.game](table.match.state, table.match.state, seats, rng)[0]
    if isinstance(state.phase, Arranging):
        state = replace(state, phase=_others_ready(state.phase, table, seats))
    return _with_state(table, state)


def twin_of_move(before, after, reader, rng):
    """The twin of the table before a move, and the state that the move should leave there."""
    if after.match is None or before.match is None or after.match.dealt_at_step > before.step:
        new_deal = after.match and twin_at_rest(after, reader, rng).match.state
        return twin_at_rest(before, reader, rng) if before.match else before, new_deal
    redeal_move = _REDEAL_MOVE[after.match.game]
    seats = {*before.seats_of(reader), *after.seats_of(reader)}
    start, end = redeal_move(before.match.state, after.match.state, seats, rng)
    return _with_state(before, start), end


def _redeal_kazuate_move(before, after, visible_seats, rng):
    """What is hidden after a move was hidden before it, and a tile keeps its animal."""
    end = replace(redeal(after, visible_seats, rng), phase=after.phase)
    hands = list(before.hands)
    for seat, (was, now) in enumerate(zip(before.hands, end.hands, strict=True)):
        if seat not in visible_seats:
            hands[seat] = now if isinstance(after.phase, Arranging) else was._replace(faces=now.faces)
    return replace(before, hands=tuple(hands)), end


def _others_ready(phase, table, visible_seats):
    """The reader knows how many are ready, and that computers are, but not who else."""
    people = [s for s, player in enumerate(table.players) if player.user_id and not player.gone]
    unseen = [seat for seat in people if seat not in visible_seats]
    next_one = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    return replace(phase, ready=tuple(sorted(next_one.get(seat, seat) for seat in phase.ready)))


def _with_state(table, state):
    return replace(table, activity=replace(table.match, state=state))


_REDEAL_MOVE = {"omompakaru": redeal_omompakaru.redeal_move, "kazuate": _redeal_kazuate_move}
