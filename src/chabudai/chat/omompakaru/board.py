"""The board: the topic, its hints so far, the score and what to do next."""

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages import parts
from chabudai.chat.omompakaru import reveal
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.buttons import buttons
from chabudai.chat.omompakaru.faces import card_face, card_line, clue_list
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.cards import Hint, Topic
from chabudai.games.omompakaru.public import Answering, Finished, Turn, Verdict
from chabudai.games.omompakaru.view import Thinking, View
from chabudai.language import Text
from chabudai.wording import TURN
from chabudai.wording import omompakaru as shared

KANA_BESIDE_LIVES = 21.5


def headline(view: View, context: RenderContext) -> str:
    match view.phase:
        case Turn(seat):
            return context.say(TURN, name=context.name(seat))
        case Answering(seat):
            return context.say(shared.ANSWERING, name=context.name(seat))
        case Thinking(missing=missing):
            return context.say(w.THINKING if missing else w.ALL_IN)
        case Verdict():
            return context.say(w.SAY_TOGETHER if view.aloud else shared.VERDICT)
        case Finished(why) if not view.cleared:
            return context.say(shared.ENDINGS[why])
    return context.say(shared.CLEARED)


def caption(view: View, context: RenderContext) -> str:
    return card_line(view.topic, context) if view.topic else ""


def with_reveal(view: View, context: RenderContext) -> list[Message]:
    told = reveal.what_happened(view, context)
    return [*told, board(view, context, recalls_last_round=not told)]


def board(view: View, context: RenderContext, recalls_last_round: bool = True) -> Message:
    if view.topic:
        last_round = reveal.last_round(view, context) if recalls_last_round else None
        body = [last_round, _news(view, context), *_topic_in_play(view, view.topic, context)]
    else:
        body = [_news(view, context), *_summary(view, context)]
    footer = buttons(view, context) if context.takes_moves else []
    tight = flex.column(*body, spacing="sm"), flex.column(*footer, spacing="sm") if any(footer) else None
    return flex.card(headline(view, context), flex.bubble(_header(view, context), tight, (), "giga", "8px"))


def who_is_thinking(phase: Thinking, context: RenderContext) -> str:
    return (
        context.say(shared.STILL_THINKING, names=context.names(phase.missing))
        if phase.missing
        else context.say(w.ALL_IN)
    )


def _header(view: View, context: RenderContext) -> Json:
    """The topic is the board's title, under the score."""
    is_playing_on = view.won > view.goal or (view.cleared and view.topic is not None)
    won = str(view.won) if is_playing_on else f"{view.won}/{view.goal}"
    hearts = "❤️" * view.lives + "🖤" * (view.lives_at_start - view.lives)
    lives = f"{context.say(w.LIVES)} {view.lives} {hearts}"
    counts = [f"⭐{context.say(w.TOPICS_WON)} {won}"]
    if view.topic:
        counts += [
            context.say(shared.TOPIC_NUMBER, number=len(view.rounds) + 1),
            context.say(shared.PILE, count=view.pile_size),
        ]
    score = flex.by_words("　".join(counts), KANA_BESIDE_LIVES - view.lives_at_start * 1.3)
    return flex.column(
        flex.row(flex.text(score, "xs"), flex.text(lives, "xs", flex=0)),
        card_face(view.topic, context, "lg")
        if view.topic
        else flex.bold(context.say(shared.TITLE), "lg", w.COLOR),
        backgroundColor=w.BLUSH,
        paddingAll="8px",
        paddingTop="4px",
        paddingBottom="2px",
    )


def _news(view: View, context: RenderContext) -> Json | None:
    if view.news.what not in shared.NEWS:
        return None
    news = context.say(shared.NEWS[view.news.what], names=context.names(view.news.seats))
    could_return = any(seat in context.may_return for seat in view.news.seats)
    if view.news.what == "left" and could_return:
        news += context.say(w.HOW_TO_COME_BACK)
    return flex.aside(news)


def _topic_in_play(view: View, topic: Topic, context: RenderContext) -> list[Json | None]:
    phase, clues = view.phase, view.clues
    spoken = []
    if view.aloud and clues and isinstance(phase, Turn):
        clues, last = clues[:-1], clues[-1]
        who = flex.aside(context.say(w.ANSWER_ALOUD, name=context.name(last.answer.seat)))
        spoken = [_card_up(last.hint, context, who)]
    return [
        clue_list(clues, view.aloud, context),
        *spoken,
        *(reveal.word_groups(phase.groups, topic, False, context) if isinstance(phase, Verdict) else ()),
        _headline_and_request(view, context),
        *_next_step(view, context),
    ]


def _headline_and_request(view: View, context: RenderContext) -> Json:
    """They share a line, so that asking makes the board no taller."""
    words = headline(view, context)
    if (request := _request_for_a_word(view, context)) is None:
        return flex.bold(words, "md", w.COLOR)
    slim = request | {"paddingTop": "4px", "paddingBottom": "4px"}
    return flex.row(flex.bold(flex.by_words(words, 10.5), "md", w.COLOR), slim, alignItems="center")


def _request_for_a_word(view: View, context: RenderContext) -> Json | None:
    if not (context.takes_moves and isinstance(view.phase, Turn) and view.asked_early):
        return None
    if view.pictures:
        request, way = context.say(w.PICTURE_FIRST), context.opens_hand()
    elif (hinter := view.clues[-1].answer.seat) in view.asked_early:
        request, way = context.say(w.WORD_TOO, name=context.name(hinter)), context.opens_chat()
    else:
        return None
    return flex.chip(flex.by_words(request, 15.5), way, "xxs", flex.LINE_GREEN, flex.WHITE)


def _card_up(hint: Hint, context: RenderContext, note: Json | None = None) -> Json:
    return flex.panel(card_face(hint, context), note, paddingAll="6px")


def _next_step(view: View, context: RenderContext) -> list[Json | None]:
    phase = view.phase
    if isinstance(phase, Thinking):
        where = flex.text(
            flex.by_words(context.say(w.TYPE_IT_HERE if context.private else w.NOT_HERE), 22), "sm"
        )
        return [where, flex.aside(who_is_thinking(phase, context))] if phase.missing else []
    # How a turn goes is told until everyone has had one.
    is_new = len(view.past_clues) + len(view.clues) < len(view.card_numbers)
    how: Text | None
    if not context.takes_moves:
        how = parts.MOVES_IN_GROUP
    elif isinstance(phase, Answering):
        how = w.TAP_OR_ANSWER if phase.hint.choices else w.HOW_TO_ANSWER
    elif isinstance(phase, Turn):
        how = (
            shared.MUST_CHALLENGE if not view.card_numbers[phase.seat] else w.PICK_A_CARD if is_new else None
        )
    else:
        how = w.THEN_JUDGE if view.aloud else w.VERDICT_COST
    return [
        _card_up(phase.hint, context) if isinstance(phase, Answering) else None,
        flex.aside(flex.by_words(context.say(how), 26)) if how else None,
        flex.aside(context.say(w.WORDS_IN, names=context.names(view.given))) if view.given else None,
    ]


def _summary(view: View, context: RenderContext) -> list[Json | None]:
    phase = view.phase
    why = w.ENDINGS_AFTER_CLEARING[phase.why] if isinstance(phase, Finished) and view.cleared else None
    result = flex.panel(
        flex.text("🎊" if view.cleared else "🍵", "3xl", align="center"),
        flex.bold(headline(view, context), "lg", align="center"),
        flex.text(context.say(why), "sm", align="center") if why else None,
        flex.text(context.say(shared.FINAL_SCORE, count=view.won), "sm", align="center"),
        color=w.MINT if view.cleared else flex.SAND,
    )
    return [result, *(flex.text(reveal.round_line(round_, context), "xs") for round_ in view.rounds)]
