"""Whoever is looking at a table's days, and those days as JSON for them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, partial

from chabudai.language import Language, Text, listed
from chabudai.service.request import Request
from chabudai.service.today import reading
from chabudai.table import faces
from chabudai.table.model import Table
from chabudai.today.model import Author
from chabudai.today.view import DayView, Said
from chabudai.web.game_page import Json
from chabudai.web.today import sentences
from chabudai.web.today.look import ANYONE, OWNER, Look, tag
from chabudai.wording import today as wording

Who = tuple[str, str | None]


@dataclass(frozen=True)
class Reader:
    request: Request
    table: Table
    look: Look
    language: Language = "ja"

    @cached_property
    def tag(self) -> Callable[[Who], str]:
        return cache(partial(tag, self.request, self.table.id))

    @cached_property
    def on_this_phone(self) -> dict[str, Who]:
        """Everyone for whom this link answers, by what a look calls them."""
        actor = self.request.actor
        if actor.user_id is None:
            return {}
        children = [(actor.user_id, name) for name in reading.children_of(self.table, actor)]
        return {OWNER: (actor.user_id, actor.child)} | {
            self.tag(child): child for child in children if actor.child is None
        }

    @cached_property
    def who(self) -> Who | None:
        """None at the big screen, while a shared phone asks who holds it, and for a child who has gone."""
        is_alone = len(self.on_this_phone) == 1 and self.look.who in ("", ANYONE)
        return self.on_this_phone.get(OWNER if is_alone else self.look.who)

    @property
    def child(self) -> str | None:
        return self.who and self.who[1]

    @property
    def is_lent(self) -> bool:
        """To a child, by their parent."""
        return self.child not in (None, self.request.actor.child)

    def say(self, text: Text, **fields: object) -> str:
        return text.say(self.language, **fields)

    def way(self, caption: str, **changed: str) -> Json:
        """A button that leads to another look. Its caption begins with its picture."""
        emoji, _, label = caption.partition(" ")
        return {"emoji": emoji, "label": label, "look": Look(who=self.look.who)._replace(**changed).query}

    def face(self, who: Who) -> str:
        return faces.face_of(self.table, *who)

    def person(self, author: Author) -> Json:
        return {"who": self.tag(author.who), "name": author.name, "face": self.face(author.who)}

    def day(self, day: DayView) -> Json:
        """On a day about one of us, the true answer comes first."""
        groups = sorted(day.groups, key=lambda group: not is_true(day, group))
        return {
            "date": day.date.isoformat(),
            "when": self.say(sentences.of_date(day.date)),
            "emoji": day.emoji,
            "title": self.say(day.title),
            "answered": [self.person(author) for author in day.answered],
            "groups": [self._group(day, group) for group in groups],
            "run": day.run,
        }

    def offer_to_take_out(self, day: date, said: Said, consequence: Text) -> Json:
        word = self.say(sentences.WORD_OF, name=said.author.name, word=said.text)
        return {
            "kind": "today_take_out",
            "date": day.isoformat(),
            "whose": self.tag(said.author.who),
            "child": said.author.who[1],
            "consequence": f"{word} {self.say(consequence)}",
        }

    def _group(self, day: DayView, group: tuple[Said, ...]) -> Json:
        emoji = next((said.emoji for said in group if said.emoji), "")
        note = self.say(wording.ALIKE) if len(group) > 1 else ""
        if day.about and is_true(day, group):
            note = self.say(wording.TRUE_ANSWER, name=day.about.name)
        return {
            "emoji": emoji,
            "text": listed(dict.fromkeys(said.text for said in group if said.text != emoji), self.language),
            "note": note,
            "words": [self.person(said.author) | {"text": said.text} for said in group],
        }


def is_true(day: DayView, group: tuple[Said, ...]) -> bool:
    return day.about is not None and any(said.author.who == day.about.who for said in group)
