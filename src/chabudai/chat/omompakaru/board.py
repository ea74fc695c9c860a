"""The board: the topic, its hints so far, the score and what to do next."""

from chabudai.chat import flex
from chabudai.chat.cards import parts
from chabudai.chat.flex import Json, Message
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.buttons import buttons
from chabudai.chat.omompakaru.faces import card_face, card_line
from chabudai.chat.omompakaru.reveal import is_revealing, word_groups
from chabudai.chat.scene import Scene
from chabudai.games.omompakaru.cards import Topic
from chabudai.games.omompakaru.public import TOPICS_TO_CLEAR, Answering, Clue, Finished, Turn, Verdict
from chabudai.games.omompakaru.view import Thinking, View


def headline(view: View, scene: Scene) -> str:
    match view.phase:
        case Turn(seat):
            return scene.say(w.TURN, name=scene.name(seat))
        case Answering(seat):
            return scene.say(w.ANSWERING, name=scene.name(seat))
        case Thinking(missing=missing):
            return scene.say(w.THINKING if missing else w.ALL_IN)
        case Verdict():
            return scene.say(w.VERDICT)
        case Finished(why) if not view.cleared:
            return scene.say(w.ENDINGS[why])
    return scene.say(w.CLEARED)


def board(view: View, scene: Scene) -> Message:
    body = [_score(view, scene), _news(view, scene)]
    body += _topic_in_play(view, view.topic, scene) if view.topic else _summary(view, scene)
    footer = buttons(view, scene) if scene.takes_moves else []
    counts = scene.say(w.TOPIC_NUMBER, number=len(view.rounds) + 1), scene.say(w.PILE, count=view.pile_size)
    note = " · ".join(counts) if view.topic else ""
    return flex.card(
        headline(view, scene), flex.bubble(flex.banner(scene.say(w.TITLE), w.COLOR, note), body, footer)
    )


def who_is_thinking(phase: Thinking, scene: Scene) -> str:
    return (
        scene.say(w.STILL_THINKING, names=scene.names(phase.missing))
        if phase.missing
        else scene.say(w.ALL_IN)
    )


def _score(view: View, scene: Scene) -> Json:
    stars = (
        "⭐" * view.won + "⚪" * (TOPICS_TO_CLEAR - view.won)
        if view.won <= TOPICS_TO_CLEAR
        else f"⭐ × {view.won}"
    )
    hearts = "❤️" * view.lives + "🖤" * (view.lives_at_start - view.lives)
    return flex.row(
        flex.column(
            flex.aside(f"{scene.say(w.TOPICS_WON)} {view.won}/{TOPICS_TO_CLEAR}"), flex.text(stars, "sm")
        ),
        flex.column(
            flex.aside(f"{scene.say(w.LIVES)} {view.lives}", align="end"),
            flex.text(hearts, "sm", align="end"),
        ),
    )


def _news(view: View, scene: Scene) -> Json | None:
    if view.news.what in w.NEWS:
        return flex.aside(scene.say(w.NEWS[view.news.what], names=scene.names(view.news.seats)))
    if view.topic and view.rounds and not view.clues and not is_revealing(view):
        last = view.rounds[-1]
        return flex.aside(scene.say(w.LAST_WON if last.won else w.LAST_LOST, topic=last.topic.text))
    return None


def _topic_in_play(view: View, topic: Topic, scene: Scene) -> list[Json | None]:
    return [
        card_face(topic, scene, w.BLUSH),
        *(_clue(clue, scene) for clue in view.clues),
        {"type": "separator"} if view.clues else None,
        *(word_groups(view.phase.groups, False, scene) if isinstance(view.phase, Verdict) else ()),
        flex.bold(headline(view, scene), "lg" if isinstance(view.phase, Turn) else "md", w.COLOR),
        *_next_step(view, scene),
    ]


def _clue(clue: Clue, scene: Scene) -> Json:
    return flex.column(
        flex.aside(card_line(clue.hint, scene)),
        flex.row(
            flex.bold(clue.answer.text or scene.say(w.NO_ANSWER)),
            flex.text(scene.name(clue.answer.seat), "xs", w.COLOR, flex=0, gravity="center"),
            spacing="sm",
        ),
    )


def _next_step(view: View, scene: Scene) -> list[Json | None]:
    phase = view.phase
    if isinstance(phase, Thinking):
        where = flex.text(scene.say(w.TYPE_IT_HERE if scene.private else w.NOT_HERE), "sm")
        return [where, flex.aside(who_is_thinking(phase, scene))] if phase.missing else []
    question = None
    if isinstance(phase, Answering):
        question = card_face(phase.hint, scene, flex.SAND)
        how = w.HOW_TO_ANSWER
    elif isinstance(phase, Turn):
        how = w.PICK_A_CARD if view.card_numbers[phase.seat] else w.MUST_CHALLENGE
    else:
        how = w.VERDICT_COST
    return [question, flex.aside(scene.say(how if scene.takes_moves else parts.MOVES_IN_GROUP))]


def _summary(view: View, scene: Scene) -> list[Json | None]:
    result = flex.panel(
        flex.text("🎊" if view.cleared else "🍵", "3xl", align="center"),
        flex.bold(headline(view, scene), "lg", align="center"),
        flex.text(scene.say(w.FINAL_SCORE, count=view.won), "sm", align="center"),
        color=w.MINT if view.cleared else flex.SAND,
    )
    rounds = (flex.text(f"{'⭐' if r.won else '💔'} {scene.say(r.topic.text)}", "sm") for r in view.rounds)
    return [result, flex.column(*rounds, spacing="xs") if view.rounds else None]
