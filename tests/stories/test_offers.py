"""Whatever the bot offers, as a button or as a word to say, then works."""

import json
import re
from itertools import cycle

import pytest

from chabudai.chat.parsing.meaning import ParseContext, Verb
from chabudai.chat.postback import KEYBOARD
from chabudai.games.omompakaru.moves import Reveal
from chabudai.playground.clock import DAY
from chabudai.playground.line import tap
from tests.random_play import logs
from tests.support import kazuate, omompakaru
from tests.support.buttons import kind_of, meaning_of
from tests.support.family import NAMES, Family, Heard
from tests.support.games import GRAMMAR
from tests.typed.moments import PHASES

SUGGESTION = re.compile(r'(?:[Ss]ay|[Ss]end(?: me| it)?|under) "([^"]+)"(?! and)')
WORKED = ("saved", "answered", "erased")


def six_have_cleared(family):
    family.start("おもんぱかる", *(f"こども {name}" for name in ("たろう", "はなこ", "けんた")))
    while family.awaited():
        omompakaru.win_topic(family)


def one_has_played_four_computers(family):
    family.start("かずあて", *["コンピューター よわい"] * 4, members=[family.mama])
    family.mama.says("/おわる")
    family.mama.taps("はい")


def five_people_have_played(family):
    kazuate.start_playing(family, "こども たろう", "こども はなこ")
    kazuate.win(family)


def a_day_after(situation):
    def later(family):
        situation(family)
        family.home.clock.advance(DAY + 60)

    return later


SITUATIONS = PHASES | {
    "six have cleared": six_have_cleared,
    "one has played four computers": one_has_played_four_computers,
    "five people have played": five_people_have_played,
    "a day after clearing": a_day_after(PHASES["cleared"]),
    "a day after a win": a_day_after(PHASES["won"]),
    "a day into a turn": a_day_after(PHASES["turn"]),
}


class Trial:
    """Each try starts from the same stored items."""

    def __init__(self, situation, language):
        self.family = family = Family(NAMES[:3], seed=1)
        family.line.quota.limit = None
        SITUATIONS[situation](family)
        self.onlooker = family.newcomer("おば")
        family.mama.says(f"/{language}")
        self._items = family.home.dynamodb.items

    def outcome(self, chat, *events):
        self.family.home.dynamodb.items = {key: dict(item) for key, item in self._items.items()}
        with logs.captured() as log:
            self.heard = self.family.hears(chat, *events)
        return json.loads(log.getvalue().splitlines()[-1])["outcome"]

    def says(self, member, chat, words):
        return self.outcome(chat, self.family.line.events.text(member.person, chat, words))

    def taps(self, member, chat, action):
        return self.outcome(chat, *tap(self.family.line.events, member.person, chat, action).events)

    def shown(self, member, chat, *commands):
        """The replies to those of the commands that change nothing."""
        replies = []
        for command in commands:
            if self.says(member, chat, f"/{command}") != "saved":
                replies += self.heard.messages
        return Heard(replies)

    def chats_of(self, member):
        return self.family.group, member.person.chat


def buttons(heard):
    sending = (a for a in heard.actions if a["type"] != "uri" and a.get("data") != KEYBOARD)
    return {action.get("text") or action["data"]: action for action in sending}.values()


@pytest.mark.parametrize(("situation", "language"), [*zip(SITUATIONS, cycle(["にほんご", "English"]))])
def test_every_button_in_the_group_works_for_someone(situation, language):
    trial = Trial(situation, language)
    family = trial.family
    heard = trial.shown(
        family.mama, family.group, "ようす", "せってい", "きろく", "ルール", "おわる", "とばす"
    )
    assert heard.actions
    for action in buttons(heard):
        # Words arrive unseen by the group, so this button has to be there before the last of them.
        if situation == "thinking" and kind_of(meaning_of(action)) is Reveal:
            continue
        assert any(trial.taps(member, family.group, action) in WORKED for member in family.members), action


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_button_in_a_private_chat_works_for_its_owner(situation):
    trial = Trial(situation, "にほんご")
    for member in (trial.family.mama, trial.family.papa, trial.onlooker):
        chat = member.person.chat
        for action in buttons(trial.shown(member, chat, "ようす", "あそぶ", "ヘルプ")):
            assert trial.taps(member, chat, action) in WORKED, (member, action)


@pytest.mark.parametrize("situation", SITUATIONS)
def test_whoever_taps_for_another_game_gets_one_that_can_start(situation):
    trial = Trial(situation, "にほんご")
    family = trial.family
    for action in buttons(trial.shown(family.mama, family.group, "ようす")):
        for member in family.members if kind_of(meaning_of(action)) is Verb.AGAIN else ():
            assert trial.taps(member, family.group, action) == "saved", (member, action)
            rules = family.home.bot.service.games.at(family.table)
            assert len(family.table.players) <= rules.seat_counts[-1], action


def test_an_onlooker_who_wants_a_rematch_takes_a_computers_seat():
    family = Family()
    one_has_played_four_computers(family)
    family.papa.taps("もういちど")
    assert [player.name for player in family.table.players if player.user_id] == ["ママ", "パパ"]
    assert len(family.table.players) == 5


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_word_that_a_refusal_suggests_works_for_whoever_was_told(situation):
    """In English, a word to say is in quotation marks and a button is not."""
    trial = Trial(situation, "English")
    words = [words.text.en for words in GRAMMAR.words]
    for member in (trial.family.papa, trial.onlooker):
        told = set()
        for chat in trial.chats_of(member):
            for word in words:
                if trial.says(member, chat, f"/{word}") == "refused":
                    told |= set(SUGGESTION.findall(trial.heard.text))
        for word in told:
            assert GRAMMAR.read(word, ParseContext(private=True)), word
            assert any(trial.says(member, chat, word) in WORKED for chat in trial.chats_of(member)), (
                member,
                word,
            )


@pytest.mark.parametrize("game", ["おもんぱかる", "かずあて"])
def test_with_no_quota_left_the_deal_does_not_claim_to_have_sent_a_hand(family, game):
    family.line.quota.used = 200
    heard = family.start(game)
    assert not family.mama.pushed
    assert "おくったよ" not in heard
    assert "oaMessage" in heard.button("てふだを みる")["uri"]


def test_both_welcomes_say_in_english_how_to_begin(family):
    events, stranger = family.line.events, family.newcomer("おば", friend=False).person
    for chat, event in ((family.group, events.join(family.group)), (stranger.chat, events.follow(stranger))):
        heard = family.hears(chat, event)
        assert 'say "play"' in heard
        assert heard.button("English")
