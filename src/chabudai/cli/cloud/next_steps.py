"""How a deploy ends: what only a person can still do, and the invitation to the family."""

from typing import Any
from urllib.parse import quote

import segno

from chabudai.cli.checkout import Checkout
from chabudai.cli.cloud.channel import add_friend_link
from chabudai.cli.cloud.passphrase import admitting_line
from chabudai.cli.cloud.switches import ALL_SWITCHES
from chabudai.cli.localized import say
from chabudai.cli.terminal_qr import draw_qr
from chabudai.language import Text

PICTURE = "build/add-friend.png"
SHARE = "https://line.me/R/share?text="

SWITCHES = Text(
    "\n{name} をデプロイしました。あと3つです。\n\n1. "
    "人の手でしか変えられないスイッチを設定します。\n{switches}",
    "\n{name} is deployed. Three things are left:\n\n1. Set the switches that only a person can:\n{switches}",
)
PUBLISH = Text(
    "  LINEログインのチャネル（ボットと同じプロバイダーのもの）のページの上で\n"
    "    「開発中」を押して「公開」にする",
    "  At the top of the Login channel's page (it must be under the bot's provider)\n"
    "    Press Developing, and publish it",
)
ADD_FRIEND = Text(
    "\n2. このQRコードをLINEで読んで、ボットを友だちに追加します（同じ画像が {picture} にあります）。\n",
    "\n2. Add the bot as a friend, by scanning this in LINE (it is also in {picture}):\n",
)
ADMIT = Text(
    "\n3. 家族のグループにボットを招待して、次の1行を一度だけ送ります。家族だけの秘密です。\n"
    "\n{line}\n\n"
    "このQRコードをスマホで読んで、グループを選んでも送れます。\n",
    "\n3. Invite it to the family's group, and send this line there once. Keep it within the family.\n"
    "\n{line}\n\n"
    "Or scan this with your phone, and pick the group to send it to:\n",
)
INVITE = Text(
    "\n3. 家族のグループにボットを招待します。このボットは、見つけた人ならだれでも使えます。",
    "\n3. Invite it to the family's group. As you chose, anyone else who finds it can use it too.",
)
THEN_PASTE = Text("\nそれから、次の文をグループに貼り付けます。\n", "\nThen paste this in the group:\n")
INVITATION = Text(
    "このグループで ゲームが できるように なったよ🎲\n"
    "① ここを おして「{name}」を 友だちに 追加してね\n"
    "{link}\n"
    "② できたら、このグループに「あそぶ」と おくってね",
    "We can play table games in this group now 🎲\n"
    "1. Tap here, and add {name} as a friend:\n"
    "{link}\n"
    '2. Then send "play" in this group.',
)


def print_next_steps(checkout: Checkout, bot: Any, passphrase: str, *, has_liff: bool) -> None:
    link = add_friend_link(bot)
    code = segno.make_qr(link)
    picture = checkout.root / PICTURE
    picture.parent.mkdir(exist_ok=True)
    code.save(str(picture), scale=12)

    print(say(SWITCHES, name=bot.display_name, switches=ALL_SWITCHES))
    if has_liff:
        print(say(PUBLISH))
    print(say(ADD_FRIEND, picture=PICTURE))
    draw_qr(code)
    if passphrase:
        line = admitting_line(passphrase)
        print(say(ADMIT, line=line))
        draw_qr(segno.make_qr(SHARE + quote(line)))
    else:
        print(say(INVITE))
    print(say(THEN_PASTE))
    print(say(INVITATION, name=bot.display_name, link=link))
