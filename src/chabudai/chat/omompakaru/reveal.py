"""Rounds that are over: their words as they were typed, and whatever of them the group has missed."""

from itertools import groupby

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.faces import card_line, card_text, clue_row, pictured
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.cards import Topic
from chabudai.games.omompakaru.public import Clue, Groups, Round, Said
from chabudai.games.omompakaru.view import View
from chabudai.wording import omompakaru as shared

MOST_MISSED = 8
"""Hints and rounds summed up ahead of the last reveal."""


def what_happened(view: View, context: RenderContext) -> list[Message]:
    """The last reveal, after whatever led up to it unseen. The board has the topic in play.

    It stays until the next move, so that ようす brings back one that was lost.
    """
    missed = past_moves(view)[context.told :]
    if not missed and not view.news.closed_a_topic:
        return []
    last = view.rounds[-1]
    title = _title(last, context)
    body = [
        flex.text(card_line(last.topic, context), "sm"),
        *word_groups(last.groups, last.topic, last.won, context),
        None if last.won else flex.aside(context.say(shared.LIFE_LOST)),
    ]
    banner = flex.banner(title, w.GREEN if last.won else flex.WOOD)
    card = flex.card(title, flex.bubble(banner, [flex.column(*body, spacing="sm")], (), "giga", "10px"))
    return [*([_meanwhile(missed[:-1], view, context)] if missed[:-1] else []), card]


def last_round(view: View, context: RenderContext) -> Json | None:
    if not view.rounds:
        return None
    return flex.text(
        context.say(w.LAST_ROUND, round=round_line(view.rounds[-1], context)), "xxs", flex.WOOD, align="end"
    )


def round_line(round_: Round, context: RenderContext) -> str:
    """⭐ A red fruit → apple"""
    words = dict.fromkeys(said.text for group in round_.groups for said in group if said.text)
    topic = f"{shared.OUTCOMES[round_.outcome].emoji} {card_text(round_.topic, context)}"
    return f"{topic} → {' / '.join(words)}" if words else topic


def word_groups(groups: Groups, topic: Topic, won: bool, context: RenderContext) -> list[Json]:
    return [_group(group, topic, won, context) for group in groups]


def _title(round_: Round, context: RenderContext) -> str:
    emoji, words = shared.OUTCOMES[round_.outcome]
    return f"{'🎉' if round_.won else emoji} {context.say(words)}"


def past_moves(view: View) -> list[Clue | Round]:
    """In the order that the game's progress counts them."""
    moves: list[Clue | Round] = []
    for index, round_ in enumerate(view.rounds):
        moves += [*(clue for clue in view.past_clues if clue.topic_index == index), round_]
    return moves


def _meanwhile(missed: list[Clue | Round], view: View, context: RenderContext) -> Message:
    """Over the cap, hints give way to rounds, and older moves to newer."""
    by_worth = sorted(range(len(missed)), key=lambda place: (isinstance(missed[place], Round), place))
    shown = [missed[place] for place in sorted(by_worth[-MOST_MISSED:])]
    body = [flex.bold(context.say(w.MEANWHILE), "sm")]
    for move in shown:
        if isinstance(move, Round):
            body.append(flex.panel(flex.text(round_line(move, context), "sm"), paddingAll="6px"))
        else:
            body.append(clue_row(move, view.aloud, context))
    if left_out := len(missed) - len(shown):
        body.append(flex.aside(context.say(w.AND_MORE, count=left_out)))
    bubble = flex.bubble(None, [flex.column(*body, spacing="sm")], (), "giga", "10px")
    return flex.card(context.say(w.MEANWHILE), bubble)


def _group(group: tuple[Said, ...], topic: Topic, won: bool, context: RenderContext) -> Json:
    """One row for each spelling, with everyone who used it."""

    def shown(said: Said) -> str:
        has_left = context.players[said.seat].gone
        return pictured(said.text, topic.pictures) or context.say(w.ERASED if has_left else shared.UNSENT)

    alike = "💞 " if len(group) > 1 and not won else ""
    spellings = list(dict.fromkeys(map(shown, group)))
    rows = (
        flex.row(
            flex.bold(word, "lg", flex=4),
            flex.aside(
                alike + context.names(said.seat for said in sayers), flex=5, align="end", gravity="center"
            ),
            spacing="sm",
        )
        for word, sayers in groupby(sorted(group, key=lambda said: spellings.index(shown(said))), shown)
    )
    joined = len({said.text for said in group if said.text}) > 1
    note = flex.aside(context.say(w.SPELLINGS_JOINED)) if joined else None
    color = w.MINT if won else w.BLUSH if len(group) > 1 else flex.SAND
    return flex.panel(*rows, note, color=color, paddingAll="6px")
