"""Backing up and restoring, as the person at the terminal meets them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from chabudai.cli.backups import contents, file, restoring
from chabudai.cli.backups.file import Backup, Origin
from chabudai.cli.cloud.questions import NOTHING_CHANGED, confirm
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.deadline import Deadline
from chabudai.language import Text
from chabudai.service.store import Conflict, Item, Store, Unavailable
from chabudai.service.tables import TABLES
from chabudai.table.stored_format import NewerFormat

SECONDS = 3600

OVERWRITE = Text("{path} はもうあります。上書きしますか？", "{path} is already there. Write over it?")
SAVED = Text(
    "{path} に保存しました（{summary}）。\n"
    "読めるのはあなただけです。家族の名前や答えが入っていますが、シークレット、あいことば、リンクは入っていません。",
    "Saved to {path} ({summary}).\n"
    "Only you can read it. It holds the family's names and answers, but no secret, passphrase or link.",
)
SUMMARY = Text("グループや練習の記録 {count} 件", "groups and practice tables: {count}")
FROM_WHEN = Text("{when} のバックアップです（{summary}）。", "This backup is from {when} ({summary}).")
UNDOES_ERASURES = Text(
    "それよりあとに消したものも元に戻ります。「わすれて」、アルバムの消去、送信取消、ボットの退会がそうです。\n"
    "消した人には、もう一度消してもらってください。",
    'Erasures since then are undone: "forget me", an erased album, an unsent answer, the bot\'s removal.\n'
    "Ask whoever erased something to do so again.",
)
REPLACE = Text(
    "いまのゲーム、アルバム、うちのカードをすべて捨てて、バックアップのものに置き換えますか？",
    "Throw away every present game, album and own card, and put the backup's in their place?",
)
NOT_EMPTY = Text(
    "ここにはもう、ゲームや記録があります。何も変更していません。\n"
    'すべて置き換えるには --replace をつけます（make なら ARGS="--replace"）。',
    "There are games or records here already. Nothing was changed.\n"
    'To replace them all, add --replace (with make, ARGS="--replace").',
)
RESTORED = Text(
    "\n復元しました。アルバムの保存期間は今日から1年です。\n"
    "ページの前のリンクは使えません。ボットに「てふだ」と送ると、新しいものが届きます。\n"
    "あいことばを聞かれたグループでは、`make deploy` の最後に出る1行を送ってください。",
    "\nRestored. The album's year starts again today.\n"
    'Old links to the page are dead. Saying "hand" to the bot gives a new one.\n'
    "Where a group is asked for the passphrase, send the line that `make deploy` ends with.",
)
RESTORED_AT_HOME = Text(
    "\n復元しました。スマホではQRコードを読み取り、前の名前を入れて「それは わたし」を押してください。",
    '\nRestored. On each phone, scan the QR code, type the old name and tap "That\'s me".',
)
OTHER_ORIGIN = Text(
    "これは{theirs}のバックアップなので、{ours}には復元できません。何も変更していません。",
    "This is a backup of {theirs}, which cannot be restored to {ours}. Nothing was changed.",
)
ORIGINS = {
    "aws": Text("AWSの上のボット", "a bot on AWS"),
    "home": Text("家のパソコンのちゃぶ台", "a table on a home computer"),
}
NEWER = Text(
    "新しい版のちゃぶ台が書いたデータがあります。何も変更していません。\n"
    "`git pull` と `make deploy` のあとで、もう一度実行してください。",
    "A newer version of Chabudai wrote some of this data. Nothing was changed.\n"
    "Run `git pull` and `make deploy`, then try again.",
)
STOPPED = Text(
    "最後までできませんでした。{why}\n同じコマンドをもう一度実行してください。",
    "It did not finish. {why}\nRun the same command again.",
)
IN_USE = Text("途中でボットがデータを書き換えました。", "The bot changed something meanwhile.")
NO_ANSWER = Text("保存先が応答しません: {error}", "The store did not answer: {error}")


def back_up(store: Store, origin: Origin, path: Path) -> None:
    if path.is_file() and not confirm(say(OVERWRITE, path=path)):
        raise Problem(say(NOTHING_CHANGED))
    now = int(time.time())
    with _explained():
        items = contents.to_keep(store.all_items(_deadline()), now)
    file.write(Backup(origin, now, items), path)
    print(say(SAVED, path=path, summary=_summary(items)))


def restore(store: Store, origin: Origin, path: Path, *, replacing: bool) -> None:
    with _explained():
        backup = file.read(path)
        if backup.origin != origin:
            raise Problem(say(OTHER_ORIGIN, theirs=ORIGINS[backup.origin], ours=ORIGINS[origin]))
        # An older version may have made it, so it is read as a store of that day would be.
        items = contents.to_keep(backup.items, backup.made_at)
        when = f"{datetime.fromtimestamp(backup.made_at):%Y-%m-%d %H:%M}"
        print(say(FROM_WHEN, when=when, summary=_summary(items)), say(UNDOES_ERASURES), sep="\n")
        if replacing and not confirm(say(REPLACE)):
            raise Problem(say(NOTHING_CHANGED))
        name = f"backup of {backup.made_at}"
        restoring.restore(store, items, name, int(time.time()), _deadline(), replacing=replacing)
    print(say(RESTORED_AT_HOME if origin == "home" else RESTORED))


def _summary(items: Sequence[Item]) -> str:
    return say(SUMMARY, count=sum(item.key.startswith(TABLES.prefix) for item in items))


def _deadline() -> Deadline:
    return Deadline(time.monotonic() + SECONDS, time.monotonic, time.sleep)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except NewerFormat as error:
        raise Problem(say(NEWER)) from error
    except restoring.NotEmpty as error:
        raise Problem(say(NOT_EMPTY)) from error
    except Conflict as error:
        raise Problem(say(STOPPED, why=IN_USE)) from error
    except Unavailable as error:
        raise Problem(say(STOPPED, why=say(NO_ANSWER, error=error.__cause__))) from error
