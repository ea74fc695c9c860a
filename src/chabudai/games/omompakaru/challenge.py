"""A challenge: secret words, the reveal, the verdict and what follows."""

from collections.abc import Callable
from dataclasses import replace

from chabudai.games.base import Objection, Refused, Seat
from chabudai.games.omompakaru.moves import Reason
from chabudai.games.omompakaru.public import (
    Cleared,
    Finished,
    Groups,
    News,
    Round,
    Said,
    Turn,
    Verdict,
)
from chabudai.games.omompakaru.state import Challenge, Game
from chabudai.games.omompakaru.turns import check_length

SameWord = Callable[[str, str], bool]


def missing(game: Game, phase: Challenge) -> tuple[Seat, ...]:
    done = {word.seat for word in phase.words} | set(phase.skipped)
    return tuple(seat for seat in game.seats if seat not in done)


def give_word(game: Game, word: Said) -> Game:
    """A skipped player who turns up before the reveal is back in."""
    if game.aloud:
        raise Refused(Reason.SAY_IT_ALOUD)
    check_length(word.text)
    phase = game.phase
    if isinstance(phase, Verdict):
        raise Refused(Reason.JUDGE_FIRST)
    if isinstance(phase, Cleared):
        raise Refused(Objection.GAME_OVER)
    if any((other.seat, other.text) == (word.seat, word.text) for other in game.words):
        return game
    if not isinstance(phase, Challenge):
        return replace(game, early_words=_with_word(game.early_words, word))
    skipped = tuple(seat for seat in phase.skipped if seat != word.seat)
    return replace(
        game,
        phase=replace(phase, words=_with_word(phase.words, word), skipped=skipped),
        early_words=tuple(word if early.seat == word.seat else early for early in game.early_words),
    )


def reveal(game: Game, same_word: SameWord) -> Game:
    phase = game.phase
    if isinstance(phase, Verdict):
        raise Refused(Reason.JUDGE_FIRST)
    if not isinstance(phase, Challenge):
        raise Refused(Reason.ALREADY_REVEALED if game.news.closed_a_topic else Reason.NO_CHALLENGE)
    if missing(game, phase):
        raise Refused(Reason.WORDS_MISSING)
    verdict = Verdict(phase.challenger, _group(phase.words, same_word))
    game = replace(game, early_words=())
    if len(verdict.groups) == 1:
        return _close_round(game, verdict, won=True, news=News("matched"))
    if _are_all_pictures(game, phase.words):
        return _close_round(game, verdict, won=False, news=News("differed"))
    return replace(game, phase=verdict, news=News("moved"))


def judge(game: Game, same: bool) -> Game:
    if not isinstance(game.phase, Verdict):
        raise Refused(Reason.NOTHING_TO_JUDGE)
    return _close_round(game, game.phase, won=same, news=News("judged"))


def play_on(game: Game) -> Game:
    if not isinstance(game.phase, Cleared):
        raise Refused(Reason.NOT_CLEARED)
    return replace(game, phase=Turn(game.first_from(game.phase.challenger)), news=News("played_on"))


def can_undo(game: Game) -> bool:
    """A challenge until someone answers it, and a verdict or playing on until the next public move."""
    if _is_unanswered_challenge(game):
        return game.news.what == "moved"
    return game.news.what in ("judged", "played_on")


def undo(game: Game) -> Game:
    if not can_undo(game):
        raise Refused(Reason.NOTHING_TO_UNDO)
    if isinstance(game.phase, Challenge | Verdict):
        return replace(game, phase=Turn(game.phase.challenger), news=News("undone"))
    last = game.rounds[-1]
    if game.news.what == "played_on":
        return replace(game, phase=Cleared(last.challenger), news=News("undone"))
    return replace(
        game, rounds=game.rounds[:-1], phase=Verdict(last.challenger, last.groups), news=News("undone")
    )


def _is_unanswered_challenge(game: Game) -> bool:
    if isinstance(game.phase, Challenge):
        return len(game.phase.words) == len(game.early_words)
    return game.aloud and isinstance(game.phase, Verdict)


def _are_all_pictures(game: Game, words: tuple[Said, ...]) -> bool:
    """Two of a topic's pictures are never one word, so they leave nothing to judge."""
    pictures = game.topics[len(game.rounds)].pictures
    return {word.text for word in words} <= {name for _, text in pictures for name in (text.ja, text.en)}


def _with_word(words: tuple[Said, ...], word: Said) -> tuple[Said, ...]:
    others = [other for other in words if other.seat != word.seat]
    return tuple(sorted([*others, word], key=lambda said: said.seat))


def _group(words: tuple[Said, ...], same_word: SameWord) -> Groups:
    """Sameness is not transitive (雨 = あめ = 飴), so a word must match everyone in its group."""
    groups: list[list[Said]] = []
    for word in words:
        for group in groups:
            if all(same_word(word.text, other.text) for other in group):
                group.append(word)
                break
        else:
            groups.append([word])
    return tuple(tuple(group) for group in sorted(groups, key=len, reverse=True))


def _close_round(game: Game, verdict: Verdict, won: bool, news: News) -> Game:
    closed = Round(game.topics[len(game.rounds)], verdict.challenger, verdict.groups, won)
    game = replace(game, rounds=(*game.rounds, closed), news=news)
    if game.lives == 0:
        return replace(game, phase=Finished("no_lives"), early_words=())
    if won and game.won == game.goal:
        return replace(game, phase=Cleared(verdict.challenger))
    if len(game.rounds) == len(game.topics):
        return replace(game, phase=Finished("no_topics"))
    return replace(game, phase=Turn(game.first_from(verdict.challenger)))
