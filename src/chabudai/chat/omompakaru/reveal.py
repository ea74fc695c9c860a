"""The reveal: every word as it was typed, with those that are the same together."""

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.board import topic_line
from chabudai.chat.scene import Scene
from chabudai.games.omompakaru.cards import Topic
from chabudai.games.omompakaru.public import Groups, Said, Verdict
from chabudai.games.omompakaru.view import View
from chabudai.language import Text


def reveal(view: View, scene: Scene) -> list[Message]:
    """It stays with the board until the next move, so that ようす brings back one that was lost."""
    if isinstance(view.phase, Verdict) and view.topic:
        return [_card(scene, w.NOT_ALIKE, False, view.topic, view.phase.groups)]
    if view.news.what in ("matched", "judged"):
        last = view.rounds[-1]
        title = w.ALL_ALIKE if view.news.what == "matched" else w.AGREED if last.won else w.MISSED
        return [_card(scene, title, last.won, last.topic, last.groups)]
    return []


def _card(scene: Scene, title: Text, won: bool, topic: Topic, groups: Groups) -> Message:
    body = [flex.text(topic_line(topic, scene), "sm"), *(_group(scene, group, won) for group in groups)]
    header = flex.banner(scene.say(title), w.GREEN if won else flex.WOOD)
    return flex.card(scene.say(title), flex.bubble(header, body))


def _group(scene: Scene, group: tuple[Said, ...], won: bool) -> Json:
    lines = (
        flex.row(
            flex.bold(said.text or scene.say(w.UNSENT), "xl"),
            flex.text(scene.name(said.seat), "sm", flex.SOFT_INK, flex=0, gravity="center"),
            spacing="sm",
        )
        for said in group
    )
    joined = len({said.text for said in group if said.text}) > 1
    note = flex.aside(scene.say(w.SPELLINGS_JOINED)) if joined else None
    return flex.panel(*lines, note, color=w.MINT if won else flex.SAND)
