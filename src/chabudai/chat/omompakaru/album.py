"""Omompakaru's part of the album."""

from collections.abc import Mapping

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.record import Moment, Record
from chabudai.language import Text
from chabudai.wording import omompakaru as shared

CLEARED = Text("クリア：{count}", "Cleared: {count}")
BEST_RUN = Text("さいこう きろく：{count}もん", "Best run: {count} topics")
BEST_RUN_OF_ONE = Text("さいこう きろく：1もん", "Best run: 1 topic")
PAIR = Text("{one}と {other}（{count}かい）", "{one} and {other} ({count} times)")
PAIR_ONCE = Text("{one}と {other}（1かい）", "{one} and {other} (once)")


def lines(record: Record, context: RenderContext) -> list[str]:
    best_run = BEST_RUN_OF_ONE if record.best_run == 1 else BEST_RUN
    return [
        *([context.say(CLEARED, count=record.cleared)] if record.cleared or record.best_run else []),
        *([context.say(best_run, count=record.best_run)] if record.best_run else []),
    ]


def panels(record: Record, names: Mapping[int, str], context: RenderContext) -> list[Json]:
    found = [_moment(record.moment, names, context)] if record.moment else []
    pairs = [
        context.say(PAIR_ONCE if times == 1 else PAIR, one=names[one], other=names[other], count=times)
        for one, other, times in record.best_pairs
    ]
    if pairs:
        found.append(flex.panel(flex.bold(context.say(shared.MOST_ALIKE)), flex.text("\n".join(pairs), "sm")))
    return found


def _moment(moment: Moment, names: Mapping[int, str], context: RenderContext) -> Json:
    how = {0: shared.NO_HINT, 1: shared.ONE_HINT}.get(moment.hints, shared.HINTS)
    return flex.panel(
        flex.bold(context.say(shared.BEST_MOMENT)),
        flex.text(f"{moment.emoji} {moment.say(context.language, names)}", "sm"),
        flex.bold(moment.word, "lg") if moment.word else None,
        flex.text(context.say(how, count=moment.hints), "sm"),
    )
