"""Today's topic in the 1:1 chat: choosing a word, the others' words, and the questions on the way."""

from collections.abc import Callable, Sequence
from datetime import date

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages import parts, questions
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.today import days
from chabudai.chat.today import grammar as g
from chabudai.chat.today import wording as w
from chabudai.chat.today.days import Place
from chabudai.table.reasons import Reason
from chabudai.today.view import DayView, Said
from chabudai.wording import REFUSALS
from chabudai.wording import today as shared

PICTURES_ACROSS = 3


def own_day(place: Place, day: DayView, user_id: str, others: Sequence[Place]) -> Message:
    context, is_about_me = place.context, bool(day.about and day.about.who == (user_id, None))
    if day.mine:
        body, alt_text = _after_my_word(place, day, day.mine), context.say(w.TAKEN)
    else:
        body = [days.topic(context, day), *_before_my_word(place, day, is_about_me)]
        alt_text = f"{context.say(shared.TITLE)}: {context.say(day.title)}"
    keyboard = flex.chip(context.say(w.KEYBOARD), context.prefills(g.ANSWER), "xs")
    look_again = flex.chip(context.say(w.LOOK_AGAIN), place.for_day(None, g.TOPIC), "xs")
    take_out = flex.chip(context.say(shared.TAKE_OUT), place.for_day(day.date, g.TAKE_OUT), "xs")
    footer = [
        flex.chips(keyboard if day.may_give else None, _page_chip(place)),
        flex.chips(look_again, take_out) if day.mine else None,
        None if day.mine else flex.aside(flex.by_words(context.say(shared.WORDS_ARE_KEPT), 20)),
        *other_groups(place, others, lambda other: other.for_day(None, g.TOPIC)),
    ]
    return flex.card(alt_text, flex.bubble(days.banner(place, day), [days.group_name(place), *body], footer))


def last_day(place: Place, last: DayView, today: DayView) -> Message:
    body = [days.group_name(place), days.small_topic(place.context, last), days.words(place, last)]
    return flex.card(place.context.say(w.LAST_TIME), flex.bubble(days.last_banner(place, last, today), body))


def ask_word(place: Place, day: DayView, word: str, message_id: str, others: Sequence[Place]) -> Message:
    context = place.context
    question = context.say(
        w.ASK_CHANGE if day.mine else w.ASK_WORD, word=word, old=day.mine and day.mine.text
    )
    body = [
        days.group_name(place),
        days.topic(context, day),
        flex.panel(flex.bold(question), color=flex.GLOW),
    ]
    footer = [
        flex.button(context.say(w.YES_GIVE), place.gives(word, day.date, message_id), flex.SUNRISE),
        flex.aside(context.say(w.IF_NOT)),
        *other_groups(place, others, lambda other: other.gives(word, None, message_id)),
    ]
    return flex.card(context.say(w.ASK_WORD_ALT), flex.bubble(days.banner(place, day), body, footer))


def to_the_page(place: Place, child: str) -> Message:
    return parts.notice(place.context.say(w.CHILD_ANSWERS_ON_THE_PAGE, name=child), _page_chip(place))


def ask_take_out(place: Place, day: date, is_final: bool, back: Words) -> Message:
    say = place.context.say
    lines = [
        days.date_of(place.context, day),
        say(shared.ASK_TAKE_OUT),
        say(shared.NO_SECOND_WORD) * is_final,
    ]
    yes = flex.button(say(questions.YES_ERASE), place.for_day(day, v.REALLY, g.TAKE_OUT), questions.WARNING)
    no = flex.chip(say(questions.KEEP), place.for_day(None, back))
    return parts.notice("\n".join(filter(None, lines)), yes, no)


def other_groups(place: Place, others: Sequence[Place], action: Callable[[Place], Json]) -> list[Json | None]:
    ways = [flex.chip(f"👪 {other.name}", action(other), "xs") for other in others]
    return [flex.aside(place.context.say(w.OTHER_GROUPS)), *ways] if others else []


def _page_chip(place: Place) -> Json | None:
    """Where a child shares the phone, the page first asks who holds it."""
    return flex.chip(place.context.say(w.PAGE), place.opens_page("1&who=anyone"), "xs")


def _before_my_word(place: Place, day: DayView, is_about_me: bool) -> list[Json | None]:
    context = place.context
    if not day.may_give:
        return [flex.prose(context.say(REFUSALS[Reason.WORD_WAS_TAKEN_OUT]))]
    how = flex.bold(context.say(w.PICK_OR_TYPE if day.pictures else w.TYPE_IT), "sm", align="center")
    return [
        days.hint(context, day, is_about_me),
        days.who_has_answered(place, day),
        how,
        *_pictures(place, day),
    ]


def _after_my_word(place: Place, day: DayView, mine: Said) -> list[Json | None]:
    context = place.context
    alike = [said.author for group in day.groups if mine in group for said in group if said != mine]
    cheer = context.say(shared.MATCHED_WITH, names=place.names(alike))
    told = [
        days.small_topic(context, day),
        flex.panel(
            flex.aside(context.say(w.MY_WORD)),
            flex.bold(days.pictured(mine), "xl"),
            flex.bold(cheer, "sm", flex.SUNRISE) if alike else None,
        ),
    ]
    if day.may_give:
        return [*told, flex.prose(context.say(shared.ONLY_WORD))]
    return [*told, flex.bold(context.say(w.SO_FAR), "xs", flex.SUNRISE), days.words(place, day)]


def _pictures(place: Place, day: DayView) -> list[Json | None]:
    def cell(emoji: str, word: str) -> Json:
        return flex.panel(
            flex.text(emoji, "xxl", align="center"),
            flex.bold(word, "xs", align="center"),
            action=place.gives(word, day.date) | {"label": word},
            paddingAll="2px",
            paddingBottom="6px",
            spacing="none",
        )

    cells = [cell(emoji, place.context.say(word)) for emoji, word in day.pictures]
    # None may be wider than the rest, or all would tap that one.
    return flex.grid([*cells, *[flex.column()] * (-len(cells) % PICTURES_ACROSS)], PICTURES_ACROSS)
