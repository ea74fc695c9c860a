"""What the bot says in Kazuate."""

from enum import Enum

from chabudai.games.kazuate.moves import Reason
from chabudai.language import Text
from chabudai.wording import kazuate as shared

COLOR = "#14707A"
MIST = "#DFF0F0"

BLURB = Text("{aim}。\n3〜5にん（コンピューターも OK）", "{aim}. 3 to 5 players, computers welcome").fill(
    aim=shared.AIM
)
POINT = Text("{name}の {animal}", "{name} {animal}")
CALL = Text("{name}の {animal}は {value}", "{name} {animal} {value}")

PREPARING = Text(
    "わたしとの トークで\nパイを ならべて、\n「じゅんびOK」を おしてね",
    "Arrange your tiles in your own chat with me, then tap Ready",
)
WHEN_ALL_READY = Text(
    "みんな そろったら「ようす」で はじまるよ", "When everyone is ready, tap Board to begin"
)
OPEN_TILES = Text("🀄 パイを みる", "🀄 See my tiles")
OWN_TILES = Text("🀄 てふだ", "🀄 Hand")
HOW_TO_ATTACK = Text("👆 あてたい パイを おしてね", "👆 Tap a tile to guess it")
PICKING = Text(
    "メタモンだった！ {name}、\n{attacker}の パイを 1まい えらんでね",
    "It was a Ditto! {name}, pick one of {attacker}'s tiles",
)
HOW_TO_PICK = Text("👆 おした パイが おもてに なるよ", "👆 The tile you tap turns face up")
STAND_IN = Text("かわりに プレイ", "standing in")
LEGEND = Text("⭐ はずすと おもてに　✕ はずれた かず", "⭐ turns up if you miss   ✕ wrong calls")
SHELTER_LEGEND = Text("むらさきの パイは じゅんばんが じゆう", "Purple tiles can be in any order")
OWN_VIEW = Text("{name}だけの ひみつ", "For {name} only")

ADVICE_SWITCH = Text("かずあての「おしえて」", "Advice in Kazuate")
YOUR_STAKE = Text("はずすと ⭐{stake}が おもてに なるよ。", "If you miss, your ⭐{stake} turns up. ")
CHANGE_STAKE = Text("かえるなら 👇", "Or stake 👇")
PICK_ANOTHER = Text("↩️ ほかの パイ", "↩️ Other tile")

HAND = Text("🀄 {name}の パイ", "🀄 {name}'s tiles")
MAY_ARRANGE = Text("このままでも、ならべかえても いいよ", "Keep them as they are, or rearrange them")
MOVE_DITTO = Text("メタモン 👻は すきな ところに うごかせるよ", "A Ditto 👻 can stand wherever you like")
CHANGE_SHELTER = Text("ミュウツーの うしろの {animal}を かえる", "Change the sheltered {animal} to")
IS_READY = Text("✅ {name}は じゅんびOK！", "✅ {name} is ready!")
WAIT_IN_GROUP = Text(
    "みんな そろったら グループで はじまるよ", "The game begins in the group once everyone is."
)
LAST_READY = Text(
    "みんな そろったよ！ グループで「ようす」を おして はじめてね",
    "Everyone is ready! Tap Board in the group to begin.",
)

MISS = Text(
    "❌ はずれ\n　じぶんの {stake}が おもてに（{face}）", "❌ Miss\n   Their own {stake} turned up: {face}"
)
DITTO_MISS = Text(
    "❌ メタモンだ！\n　じぶんの {stake}が おもてに（{face}）",
    "❌ A Ditto!\n   Their own {stake} turned up: {face}",
)
PICKED = Text("{name}が めくった：{tile}は {face}", "{name} flipped {tile}: {face}")
LAST_TILE = Text("のこりの {tile}も おもてに：{face}", "{tile} turned too: {face}")
LEFT_SHELTER = Text("（ミュウツーの まえに うつったよ）", "(it moved in front of Mewtwo)")
EARLIER = Text("…ほかに {count}かい うごいたよ", "…and {count} more before these")
PLAYED_OUT = Text(
    "🤖 のこりは コンピューターどうしで {count}かい やって、おわったよ",
    "🤖 The computers played it out in {count} more moves",
)

HELP = (
    (Text("じゅんびOK", "ready"), Text("パイを ならべおわった", "My tiles are arranged")),
    (
        Text("ママの ねこは 5", "Mama cat 5"),
        Text("かずを いう（パイを おしても いいよ）", "Call a tile, or just tap it"),
    ),
    (Text("かける いぬ", "stake dog"), Text("かける パイを かえる", "Change your stake")),
    (Text("まもる", "defend"), Text("あてた あと、ばんを おわる", "End your turn after a hit")),
    (Text("めくる くま", "flip bear"), Text("メタモンの おかえし", "Your Ditto's pick")),
    (
        Text("おしえて", "advice"),
        Text("わたしとの トークで おすすめを きく", "Ask for a good call, in our own chat"),
    ),
    (
        Text("コンピューター つよい", "computer hard"),
        Text("よわい・ふつう・つよい", "Add a computer: easy, normal or hard"),
    ),
)

REFUSALS: dict[Enum, Text] = {
    Reason.ADVICE_IS_OFF: Text(
        "この グループは「おしえて」なしで あそんで いるよ。グループの「せってい」で かえられるよ",
        'This group plays without advice, which "settings" in the group can change.',
    ),
    Reason.NO_ADVICE_ON_A_PICK: Text(
        "いまは メタモンの おかえしの ときだよ。どの パイを めくっても いいよ。おすすめは その あとでね",
        "It's the Ditto's pick, and any tile will do. Ask for advice after it.",
    ),
    Reason.ILLEGAL_ARRANGEMENT: Text(
        "その ならべかたは できないよ。「てふだ」の ボタンで ならべてね",
        'They can\'t go that way, so use the buttons under "hand".',
    ),
    Reason.STILL_ARRANGING: Text(
        "まだ みんな ならべて いるよ。「じゅんびOK」が そろうまで まってね",
        "Tiles are still being arranged, so wait until everyone is ready.",
    ),
    Reason.ARRANGING_OVER: Text(
        "もう はじまって いるよ。グループで「ようす」を おしてね",
        "The game has begun, so tap Board in the group.",
    ),
    Reason.YOU_ARE_OUT: Text(
        "きみは もう アウトだよ。みんなを おうえんしてね", "You're out of this one, so cheer the others on."
    ),
    Reason.OWN_TILE: Text(
        "それは じぶんの パイだよ。ほかの ひとの パイを えらんでね",
        "That's your own tile, so pick someone else's.",
    ),
    Reason.NO_SUCH_TILE: Text(
        "その どうぶつは いないよ。ならんで いる パイから えらんでね",
        "That animal isn't there, so pick a tile from the board.",
    ),
    Reason.NO_SUCH_VALUE: Text("1から 9か、メタモンで こたえてね", "Call a number from 1 to 9, or Ditto."),
    Reason.ALREADY_FACE_UP: Text(
        "その パイは もう おもてだよ。うらむきの パイを えらんでね",
        "That tile is already face up, so pick one that is face down.",
    ),
    Reason.ALREADY_MISSED: Text(
        "それは まえに はずれた かずだよ。べつの かずに してね",
        "That call has already missed, so try another.",
    ),
    Reason.STAKE_IS_FIXED: Text(
        "かける パイは この ばんの あいだ かえられないよ。つづけるか「まもる」を えらんでね",
        "The stake is fixed for this turn, so call again or defend.",
    ),
    Reason.MUST_ATTACK_FIRST: Text(
        "まもれるのは あてた あとだよ。まず パイを えらんでね",
        "You can only defend after a hit, so pick a tile first.",
    ),
    Reason.MUST_PICK: Text("さきに、めくる パイを えらんでね", "First pick the tile to flip."),
    Reason.NOTHING_TO_PICK: Text(
        "いまは めくる ときじゃ ないよ。あてたい パイを えらんでね",
        "There is nothing to flip now, so pick a tile to guess.",
    ),
}
