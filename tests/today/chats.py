"""Today's topic as a family meets it in the chats. The clock starts at noon on New Year's Day, 2027."""

from datetime import datetime
from zoneinfo import ZoneInfo

from chabudai.chat.postback import Postback
from chabudai.playground.line import tap
from tests.support.family import Heard


def draft_of(member, post):
    """What the post's button leaves in the text box of their 1:1 chat."""
    (button,) = (action for action in post.actions if "/oaMessage/" in action.get("uri", ""))
    return tap(member.family.line.events, member.person, member.family.group, button).draft


def opens(member, post):
    return member.whispers(draft_of(member, post))


def answers(member, post, word):
    opens(member, post)
    return member.whispers(f"きょうの こたえ {word}")


def pictures(heard):
    """By their words."""
    buttons = ((action, Postback.read(action.get("data", ""))) for action in heard.actions)
    return {a["label"]: a for a, button in buttons if button and button.command.endswith(f" {a['label']}")}


def words(family):
    """Of the open day, by name."""
    today = family.table.today
    return {word.author.name: word.text for word in today.open.day.words} if today and today.open else {}


def topic(family, language="ja"):
    day = family.table.today.open.day
    return day.topic.text.say(language, name=day.about and day.about.name)


def set_clock(family, moment):
    when = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo("Asia/Tokyo"))
    family.home.clock.advance(when.timestamp() - family.home.clock())


def pushed_to_the_group(family):
    return [Heard([entry.message]) for entry in family.group.transcript if entry.via == "push"]
