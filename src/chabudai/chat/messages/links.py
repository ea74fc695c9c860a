"""The ways to the table's page, and the button that tells the group what it has missed."""

from collections.abc import Sequence
from urllib.parse import quote

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages.parts import notice
from chabudai.chat.parsing.vocabulary import BOARD
from chabudai.chat.render_context import RenderContext
from chabudai.language import Text

OPEN_TABLE = Text("🍵 ちゃぶ台を ひらく", "🍵 Open the table")
TO_THE_TABLE = Text("ページ", "Page")
TELL_GROUP = Text("📣 グループに しらせる", "📣 Tell the group")
GROUP_HAS_NOT_HEARD = Text(
    "グループには まだ とどいて いないよ。ボタンで「ようす」を おくってね",
    'The group hasn\'t heard yet, so send it "board" with this button.',
)
LAST_GAME = Text("まえの ゲーム：{ending}", "The last game: {ending}")
CALL = Text("📣 {game}で みんなが まって いるよ。", "📣 The others are waiting for you in {game}.")
NEW_LINK = Text(
    "まえの リンクと、こどもの QRコードは もう つかえないよ。これが あたらしい リンクだよ",
    "Your old links, and your children's QR codes, no longer work. Here is the new one.",
)
NO_LINK_YET = Text(
    "まえの リンクと、こどもの QRコードは もう つかえないよ。"
    "つぎの てふだや「きょうの おだい」で また とどくよ",
    "Your old links, and your children's QR codes, no longer work. "
    'A new link will come with your next hand, or with "today\'s topic".',
)
LINKS_ARE_PRIVATE = Text(
    "リンクは ひみつ。わたしとの トークで「{words}」と おくってね",
    'Links are secret, so send "{words}" in your own chat with me.',
)
HOW_TO_DEAUTHORIZE = Text(
    "LINE の ちゃぶ台への きょかは、LINE の せってい → アカウント → れんどうアプリ で はずせるよ",
    "To withdraw what you allowed the page in LINE, go to Settings → Account → Authorized apps.",
)
MOST_LINKS = 10


def open_table(context: RenderContext, url: str | None) -> Json | None:
    return flex.button(context.say(OPEN_TABLE), {"type": "uri", "uri": url} if url else None, flex.LINE_GREEN)


def with_a_way_in(board: Message, context: RenderContext, url: str | None) -> Message:
    """With no link that all may see, it leads to the hand that has one's own, as most boards do anyway."""
    if url:
        return with_button(board, open_table(context, url))
    way = None if context.private else context.opens_hand()
    if way is None or way["uri"] in str(board):
        return board
    card = board["contents"]
    if card["size"] != "giga":  # Its rows have no room.
        return with_button(board, flex.chip(context.say(OPEN_TABLE), way, "xs"))
    foot = "footer" if "footer" in card else "body"
    chip = flex.chip(context.say(TO_THE_TABLE), way, "xs", flex.LINE_GREEN, flex.WHITE)
    return board | {"contents": card | {foot: _in_last_row(card[foot], chip and chip | {"flex": 0})}}


def share_url(context: RenderContext) -> str:
    """LINE lets them pick a chat, and sends the word there in their name."""
    return f"https://line.me/R/share?text={quote(context.say(BOARD))}"


def tell_group(context: RenderContext) -> Message:
    return notice(context.say(GROUP_HAS_NOT_HEARD), _share_button(context))


def call(context: RenderContext, game: str, news: Sequence[str], headline: str, url: str | None) -> Message:
    """A locked phone shows only the start of it, so the news comes first."""
    wait = f"{context.say(CALL, game=game)}\n{headline}"
    body = [*map(flex.prose, news), flex.prose(wait, "md")]
    ways = [open_table(context, url), _share_button(context)]
    return flex.card("\n".join([*news, wait]), flex.bubble(None, body, ways))


def new_links(context: RenderContext, links: Sequence[tuple[str, str]]) -> Message:
    """Each is a line that tells its table from the others, and an address."""
    ways = (
        part
        for table, url in links[:MOST_LINKS]
        for part in (flex.aside(table) if len(links) > 1 else None, open_table(context, url))
    )
    return notice(context.say(NEW_LINK if links else NO_LINK_YET), *ways)


def with_button(message: Message, button: Json | None) -> Message:
    """With the button at the foot of the card that is in sight: a carousel's first."""
    if button is None or message["type"] != "flex":
        return message
    contents = message["contents"]
    if contents["type"] == "bubble":
        return message | {"contents": flex.with_footer(contents, button)}
    first, *others = contents["contents"]
    return message | {"contents": contents | {"contents": [flex.with_footer(first, button), *others]}}


def _in_last_row(box: Json, chip: Json | None) -> Json:
    """So that the card is no taller."""
    *others, last = box["contents"]
    is_further_in = box["layout"] == "vertical" and last["type"] == "box" and "action" not in last
    return box | {"contents": [*others, _in_last_row(last, chip)] if is_further_in else [*others, last, chip]}


def _share_button(context: RenderContext) -> Json | None:
    return flex.button(context.say(TELL_GROUP), {"type": "uri", "uri": share_url(context)})
