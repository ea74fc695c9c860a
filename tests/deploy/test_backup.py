"""`chabudai backup` and `restore`, with a family that plays on the same store, of either kind."""

import importlib
import json
import pkgutil
import re
import stat
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from chabudai import service
from chabudai.cli.backups import contents, dialogue, file
from chabudai.cli.cloud import game_table
from chabudai.deadline import Deadline
from chabudai.playground.clock import DAY
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.service.records import Records
from chabudai.service.store import Item, Unavailable
from chabudai.storage.dynamodb import DynamoDBStore
from chabudai.storage.sqlite import SqliteStore
from chabudai.table.model import Table
from tests.deploy.cloud import install_program
from tests.support.family import Family
from tests.support.omompakaru import give_hint, win_topic
from tests.support.page import Page
from tests.today.chats import answers
from tests.upgrades.evening import PASSPHRASE
from tests.upgrades.record import FIXTURES
from tests.upgrades.restoring import restore as put_fixture

FOREVER = Deadline(1000, lambda: 0, time.sleep)
OWN_CARD = "うちの ごはん"
on_both_stores = pytest.mark.parametrize("bot", ["dynamodb", "sqlite"], indirect=True)


class Bot:
    """The commands, and a family whose bot uses the store that they find."""

    def __init__(self, run, new_store, path, monkeypatch):
        self._run, self._new_store, self.path = run, new_store, path
        self.store = new_store()
        monkeypatch.setattr("chabudai.app.wiring.DynamoDBStore", lambda *_: self)
        self.family = Family(passphrase=PASSPHRASE)
        self.home, self.clock = self.family.home, self.family.home.clock
        monkeypatch.setattr(dialogue, "time", SimpleNamespace(**vars(time) | {"time": self.clock}))

    def __getattr__(self, operation):
        return getattr(self.store, operation)

    def backup(self, typed=()):
        return self._run("backup", self.path, typed=typed)

    def restore(self, *options, typed=()):
        return self._run("restore", self.path, *options, typed=typed)

    def start_anew(self, **settings):
        self.store = self._new_store()
        self.home.redeploy(**settings)

    def move(self):
        assert self.backup().status == 0
        self.start_anew()
        assert self.restore().status == 0

    def admit(self, passphrase=PASSPHRASE):
        self.family.mama.says(f"あいことば {passphrase}")

    def play(self):
        """An own card, a game in the album, and another under way."""
        self.admit()
        self.family.mama.says(f"おだい ついか {OWN_CARD}")
        self.family.start("おもんぱかる")
        for _ in range(5):
            win_topic(self.family)
        self.family.mama.says("おわる")
        self.family.mama.taps("はい")
        self.family.start("おもんぱかる")
        give_hint(self.family)
        return self.family

    def items(self):
        return {item.key: item for item in self.store.all_items(FOREVER)}

    def write(self, key, **fields):
        old = self.store.get(key, FOREVER)
        self.store.put(old._replace(revision=old.revision + 1, **fields), FOREVER)


@pytest.fixture
def bot(request, chabudai, tmp_path, monkeypatch):
    (folder := tmp_path / "backups").mkdir()
    if getattr(request, "param", "sqlite") == "sqlite":
        options, numbers = (), count()
        monkeypatch.setattr(game_table, "require_store", lambda account: made.store)
        monkeypatch.setattr("chabudai.cli.cloud.account.Account", lambda *_: None)

        def new_store():
            return SqliteStore(tmp_path / f"{next(numbers)}.sqlite")
    else:
        cloud = request.getfixturevalue("cloud")
        options = ("--stack", cloud.stack.name)

        def new_store():
            cloud.stack.sam(["delete", "--stack-name", cloud.stack.name, "--no-prompts"])
            cloud.stack.sam(["deploy", "--stack-name", cloud.stack.name, "--parameter-overrides"])
            return DynamoDBStore(cloud.moto.client(), cloud.stack.outputs["TableName"])

    def run(*arguments, typed):
        return chabudai(*arguments, *options, typed=typed)

    made = Bot(run, new_store, folder / "かぞく.backup", monkeypatch)
    return made


def what_they_have(table):
    return table.album, table.options, table.players, table.nicknames, table.match and table.match.state


def forget(member):
    member.whispers("わすれて")
    member.taps("はい", privately=True)


@on_both_stores
@pytest.mark.parametrize("admitted_first", [True, False])
def test_long_after_the_account_closed_the_family_plays_on_at_a_new_stack(bot, admitted_first):
    family = bot.play()
    had, old_page = what_they_have(family.table), Page.of(family.papa)
    assert family.table.album.games
    assert bot.backup().status == 0

    bot.clock.advance(400 * DAY)
    bot.start_anew(passphrase="あたらしいことば", public_url="https://new.example")
    if admitted_first:
        bot.admit("あたらしいことば")
    run = bot.restore()
    bot.home.pass_hours(1)
    if not admitted_first:
        assert "あいことば" in family.mama.says("ようす")
        bot.admit("あたらしいことば")

    assert run.status == 0
    assert "Erasures since then are undone" in run.output
    assert what_they_have(family.table) == had
    assert OWN_CARD in family.mama.says("うちの カード")
    link = family.papa.whispers("てふだ").link
    assert link.startswith("https://new.example/table#")
    assert (Page(bot.home, link).poll().status, old_page.poll().status) == (200, 401)
    give_hint(family)
    assert family.state != had[-1]


@on_both_stores
def test_the_album_and_the_lists_that_find_it_last_a_year_from_the_restore(bot):
    family = bot.play()
    bot.backup()
    bot.clock.advance(300 * DAY)
    bot.start_anew()
    bot.restore()
    bot.clock.advance(364 * DAY)
    bot.home.pass_hours(1)

    assert family.papa.id in {member.user_id for member in family.table.album.members}
    forget(family.papa)
    assert family.papa.id not in str(bot.items())
    bot.clock.advance(366 * DAY)
    assert not family.table.album.games


def test_a_homes_table_lasts_as_long_after_a_restore_as_it_did_before(bot):
    bot.home.store(Table("home", "home", nicknames=(("1", "はな"),), used_at=int(bot.clock())))
    expires_at = bot.items()["table#home"].expires_at
    bot.move()

    assert bot.items()["table#home"].expires_at == expires_at > bot.clock() + 1000 * DAY


def test_a_restored_game_is_cleared_away_by_the_hourly_round_like_any_other(bot):
    bot.play()
    bot.move()
    bot.home.pass_hours(1)
    assert "まるい" in str(bot.items())

    bot.clock.advance(30 * DAY)
    bot.home.pass_hours(1)
    assert "まるい" not in str(bot.items())


def test_someone_whose_list_had_lapsed_can_still_be_forgotten(bot):
    family = bot.play()
    bot.write(f"person#{family.papa.id}", expires_at=1)
    bot.move()
    forget(family.papa)

    assert family.papa.id not in str(bot.items())


def test_what_had_expired_before_the_backup_stays_gone(bot):
    bot.play()
    bot.clock.advance(31 * DAY)
    bot.backup()
    assert OWN_CARD in bot.path.read_text("utf-8")
    assert "まるい" not in bot.path.read_text("utf-8")

    bot.clock.advance(365 * DAY)
    bot.backup(typed=["y"])
    assert file.read(bot.path).items == ()


@on_both_stores
def test_a_backup_is_one_private_file_with_nothing_that_lets_anyone_in(bot):
    family = bot.play()
    page = Page.of(family.whose_turn())
    page.takes("hint_and_answer", text="しかくい")
    table, settings = family.table, bot.home.settings
    bot.path.touch(0o644)

    assert bot.backup(typed=["y"]).status == 0
    assert list(bot.path.parent.iterdir()) == [bot.path]
    assert stat.S_IMODE(bot.path.stat().st_mode) == 0o600
    keys = (PASSPHRASE, settings.channel_secret, settings.access_token, page.token, table.admitted_by)
    text = bot.path.read_text("utf-8")
    assert [key for key in (*keys, *(grant.id for grant in table.grants)) if key in text] == []


@on_both_stores
def test_a_scrapbook_comes_back_whole_lasts_and_can_be_erased(bot):
    family, mamas, papas = bot.family, ("たこやき", "おでん"), ("いかめし", "ぞうに")

    def scrapbook():
        shown = family.papa.says("おもいで")
        return [word for word in (*mamas, *papas) if word in shown]

    def months():
        return {key: item.body for key, item in bot.items().items() if re.match("scrapbook#.*#", key)}

    bot.admit()
    for words in zip(mamas, papas, strict=True):
        post = family.mama.says("きょうの おだい")
        for member, word in zip((family.mama, family.papa), words, strict=True):
            answers(member, post, word)
        bot.clock.advance(31 * DAY)
        bot.home.pass_hours(1)
    before = months()
    bot.move()
    bot.admit()
    assert (len(before), months()) == (2, before)
    for _ in range(20):
        bot.clock.advance(30 * DAY)
        bot.home.pass_hours(1)
        family.papa.says("きょうの おだい")
    assert scrapbook() == [*mamas, *papas]
    forget(family.mama)
    assert scrapbook() == [*papas]
    assert [trace for trace in (*mamas, family.mama.id) if trace in repr(bot.items())] == []


def test_every_kind_of_record_is_known_to_be_saved_or_left_out():
    """A new kind would be saved as it is, so someone must look whether it holds a credential."""
    modules = (
        importlib.import_module(m.name) for m in pkgutil.walk_packages(service.__path__, "chabudai.service.")
    )
    prefixes = {value.prefix for m in modules for value in vars(m).values() if isinstance(value, Records)}

    assert prefixes - set(contents.LEFT_OUT) == {"table#", "person#", "scrapbook#"}


def test_a_backup_is_written_over_only_after_asking(bot):
    bot.play()
    bot.backup()
    saved = bot.path.read_bytes()
    bot.start_anew()

    assert (bot.backup().status, bot.path.read_bytes()) == (1, saved)


@pytest.mark.parametrize(
    ("fault", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left on device"), 1)]
)
def test_a_backup_that_stops_leaves_the_last_one_whole(bot, monkeypatch, fault, status):
    def fail(_):
        raise fault

    bot.backup()
    saved = bot.path.read_bytes()
    bot.play()
    monkeypatch.setattr(file.os, "fsync", fail)

    assert bot.backup(typed=["y"]).status == status
    assert [path.read_bytes() for path in bot.path.parent.iterdir()] == [saved]


@on_both_stores
def test_a_store_that_is_in_use_is_replaced_only_when_told_and_after_asking(bot):
    family = bot.play()
    had, voided = what_they_have(family.table), Page.of(family.mama)
    bot.backup()
    family.mama.whispers("new link")
    assert voided.poll().status == 401
    later = Page(bot.home, family.mama.whispers("てふだ").link)
    forget(family.grandma)
    cousins = Family(["いとこ"], home=bot.home)
    cousins.mama.says(f"あいことば {PASSPHRASE}")
    cousins.gather("かずあて")
    before = bot.items()

    refused, declined = bot.restore(typed=["y"]), bot.restore("--replace", typed=[""])
    assert (refused.status, declined.status, bot.items()) == (1, 1, before)
    assert "--replace" in refused.output
    assert "Erasures since then are undone" in declined.output

    assert bot.restore("--replace", typed=["y"]).status == 0
    assert what_they_have(family.table) == had
    assert cousins.mama.id not in str(bot.items())
    assert OWN_CARD in family.mama.says("うちの カード")
    assert family.mama.whispers("てふだ").link
    assert (voided.poll().status, later.poll().status) == (401, 401)


def test_a_button_of_the_play_that_was_undone_never_counts_again(bot):
    family = bot.play()
    bot.backup()
    challenger = family.whose_turn()
    give_hint(family)
    next_up, button = family.whose_turn(), family.latest_buttons().button("チャレンジ")
    bot.restore("--replace", typed=["y"])
    assert family.whose_turn() is challenger
    give_hint(family)
    state = family.state
    next_up.taps(button)

    assert family.state == state


def test_a_message_of_the_play_that_was_undone_does_not_count_when_it_comes_again(bot):
    family = bot.play()
    bot.backup()
    event = family.line.events.text(family.mama.person, family.group, "おだい ついか あとの おだい")
    family.hears(family.group, event)
    assert "あとの おだい" in family.mama.says("うちの カード")
    bot.restore("--replace", typed=["y"])
    bot.home.deliver(event | {"deliveryContext": {"isRedelivery": True}})

    assert "あとの おだい" not in family.mama.says("うちの カード")


class Stopping:
    """A store whose connection is lost after so many writes."""

    def __init__(self, store, writes):
        self._store, self._left = store, writes

    def __getattr__(self, operation):
        self._left -= operation in ("put", "delete")
        if self._left < 0:
            raise Unavailable
        return getattr(self._store, operation)


@pytest.mark.parametrize("options", [(), ("--replace",)])
def test_a_restore_that_stops_anywhere_is_finished_by_running_it_again(bot, options):
    family = bot.play()
    family.papa.whispers("かずあて よわい")
    had = [what_they_have(bot.home.table(chat.id)) for chat in (family.group, family.papa)]
    bot.backup()
    saved = {item.key for item in file.read(bot.path).items}

    for writes in count():
        bot.start_anew()
        if options:
            bot.write("person#someone", body="[]", format=3, expires_at=int(bot.clock()) + DAY)
        whole, bot.store = bot.store, Stopping(bot.store, writes)
        run, bot.store = bot.restore(*options, typed=["y"]), whole
        if run.status == 0:
            break
        assert "Run the same command again" in run.output
        bot.clock.advance(60)
        assert bot.restore(*options, typed=["y"]).status == 0
        assert [what_they_have(bot.home.table(chat.id)) for chat in (family.group, family.papa)] == had
        assert bot.items().keys() == saved
    assert writes > len(saved)
    assert bot.restore().status == 1


def test_running_it_again_does_not_undo_what_was_played_in_between(bot):
    family = bot.play()
    bot.backup()
    bot.start_anew()
    whole, bot.store = bot.store, Stopping(bot.store, 2)
    bot.restore()
    bot.store = whole
    bot.clock.advance(60)
    bot.admit()
    family.gather("かずあて")
    before = bot.items()

    assert (bot.restore().status, bot.items()) == (1, before)


def rewritten(**fields):
    return lambda path: file.write(file.read(path)._replace(**fields), path)


def with_last_table(change):
    def spoil(path):
        *others, last = file.read(path).items
        rewritten(items=(*others, change(last)))(path)

    return spoil


def edited(old, new):
    return lambda path: path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "cut short"),
        (lambda path: path.write_bytes(path.read_bytes()[:2001]), "cut short"),
        (lambda path: path.write_bytes(b""), "cut short"),
        (lambda path: path.write_bytes(b"\x89PNG"), "not a backup"),
        (lambda path: path.write_bytes(b"[1]"), "not a backup"),
        (edited("まるい", "まろい"), "altered"),
        (Path.unlink, "No such file"),
        (edited('"chabudai_backup": 1', '"chabudai_backup": 2'), "newer version"),
        (with_last_table(lambda item: item._replace(format=item.format + 1)), "newer version"),
        (with_last_table(lambda item: item._replace(body=item.body.replace("omompakaru", "go"))), "newer"),
        (rewritten(origin="home"), "home computer"),
    ],
)
def test_a_file_that_cannot_be_restored_whole_changes_nothing(bot, spoil, words):
    bot.play()
    bot.backup()
    spoil(bot.path)
    before = bot.items()
    run = bot.restore("--replace", typed=["y"])

    assert (run.status, bot.items()) == (1, before)
    assert words in run.output


def test_a_clone_that_is_older_than_the_bot_makes_no_backup(bot):
    bot.write(f"table#{bot.play().group.id}", format=99)
    run = bot.backup()

    assert (run.status, bot.path.exists()) == (1, False)
    assert "git pull" in run.output


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_what_any_release_stored_survives_without_its_links(bot, path):
    fixture, family = json.loads(path.read_text("utf-8")), bot.family
    family.members.clear()
    bot.home.dynamodb = MemoryDynamoDB()
    bot.store = DynamoDBStore(bot.home.dynamodb, "games")
    put_fixture(family, fixture)
    stored = str(bot.items())
    tables = [key.removeprefix("table#") for key in bot.items() if key.startswith("table#")]
    had = [what_they_have(bot.home.table(name)) for name in tables]
    bot.move()

    assert [what_they_have(bot.home.table(name)) for name in tables] == had
    keys = re.findall(r'"(?:admitted_by|passphrase)":"(\w+)"', stored) + re.findall(
        r'"id":"(\w{12})"', stored
    )
    assert keys
    assert [key for key in keys if key in bot.path.read_text("utf-8")] == []
    bot.admit()
    assert OWN_CARD in family.mama.says("うちの カード")
    assert {Page(bot.home, link["token"]).poll().status for link in fixture.get("links", ())} <= {401}
    forget(family.mama)
    assert family.mama.id not in str(bot.items())


@on_both_stores
@pytest.mark.parametrize("was_noticed", [True, False])
def test_a_damaged_table_survives_and_mending_it_revives_no_link(bot, was_noticed):
    family = bot.play()
    table, page, key = family.table, Page.of(family.mama), f"table#{family.group.id}"
    bot.write(key, body=bot.items()[key].body.removesuffix("}"))
    bot.write(f"person#{family.papa.id}", body=f'["{family.group.id}')
    if was_noticed:
        family.mama.says("ようす")
    bot.move()

    text = bot.path.read_text("utf-8")
    assert [key for key in (table.admitted_by, *(grant.id for grant in table.grants)) if key in text] == []
    assert (f"damaged#{key}" in bot.items()) is was_noticed
    bot.write(key, body=bot.items()[key].body + "}")
    bot.admit()
    assert what_they_have(family.table) == what_they_have(table)
    assert page.poll().status == 401
    assert Page(bot.home, family.papa.whispers("てふだ").link).poll().status == 200


@pytest.mark.parametrize("bot", ["dynamodb"], indirect=True)
def test_an_item_whose_very_attributes_are_damaged_survives(bot, cloud):
    odd = {"pk": {"S": "table#Codd"}, "body": {"B": b"album"}, "revision": {"S": "seven"}}
    cloud.moto.client().put_item(TableName=cloud.stack.outputs["TableName"], Item=odd)
    body = bot.items()["table#Codd"].body
    bot.move()

    assert bot.items() == {"table#Codd": Item("table#Codd", body, revision=1)}
    assert "album" in body


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_without_a_deployed_bot_it_says_what_to_do(chabudai, cloud, command):
    run = chabudai(command, "family.backup")

    assert run.status == 1
    assert "Run `make deploy` first" in run.output


@pytest.mark.parametrize(("target", "options"), [("backup", "--stack two"), ("restore", "--replace")])
def test_make_hands_over_a_file_name_as_it_was_typed(make, checkout, target, options):
    install_program(checkout.root / ".venv/bin/chabudai", "#!/bin/sh\nprintf '%s|' \"$@\"\n")
    run = make("--assume-old", ".venv/.command", target, "FILE=~/mama's うち.backup", f"ARGS={options}")

    assert run.output == "|".join([target, *options.split(), "~/mama's うち.backup", ""])
