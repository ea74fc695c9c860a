"""Draw the chat's pictures of Omompakaru and today's topic in docs/playing*.md.

.venv/bin/python -m scripts.chat_pictures
"""

from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from chabudai.playground.line import Chat
from tests.support import omompakaru
from tests.support.drawn_chat import DrawnChat, chromium
from tests.support.family import Family
from tests.support.transcripts import rows_of
from tests.today import chats

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"


def moments(family: Family) -> Iterator[tuple[str, Chat]]:
    family.start("おもんぱかる", "かんたん")
    omompakaru.pick_pictures(family)
    for _ in range(2):
        card = family.view(family.awaited()[0]).hand[0]
        omompakaru.give_hint(family, card.hint.answers[0].text.ja)
    yield "omompakaru-board", family.group
    yield "omompakaru-hand", family.mama.person.chat
    one, other, *_ = (picture.text.ja for picture in family.view(0).pictures)
    for member, word in zip(family.members, (one, other, one), strict=True):
        member.whispers(f"こたえ {word}")
        member.taps("はい", privately=True)
    family.whose_turn().plays("チャレンジ")
    family.mama.says("せーの")
    yield "omompakaru-reveal", family.group

    family.home.pass_hours(24)
    post = family.mama.says("まいにち オン")
    one, other, *_ = chats.pictures(chats.opens(family.mama, post))
    yield "today-choosing", family.mama.person.chat
    for member, word in ((family.papa, other), (family.grandma, one), (family.mama, one)):
        chats.answers(member, post, word)
    yield "today-answered", family.mama.person.chat
    family.home.pass_hours(20)
    yield "today-post", family.group


if __name__ == "__main__":
    family = Family()
    with chromium() as browser, redirect_stdout(StringIO()):
        drawn = DrawnChat(browser, scale=2)
        for name, chat in moments(family):
            drawn.draw(rows_of(chat, family.line.world), "" if chat is family.group else "ママ")
            drawn.page.screenshot(path=IMAGES / f"{name}.png")
