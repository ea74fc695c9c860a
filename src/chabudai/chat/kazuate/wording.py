"""What the bot says in Kazuate."""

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
CHARM_LEGEND = Text("🍀 はずしても セーフ　✕ はずれた かず", "🍀 saves a miss   ✕ wrong calls")
SHELTER_LEGEND = Text("むらさきの パイは じゅんばんが じゆう", "Purple tiles can be in any order")
OWN_VIEW = Text("{name}だけの ひみつ", "For {name} only")

ADVICE_SWITCH = Text("かずあての「おしえて」", "Advice in Kazuate")
CHARMS_GIVEN = Text(
    "🍀 おまもり あり：{seats}にんなら、こどもは\n{count}かいまで はずしても セーフ",
    "🍀 Charms are on, and each saves a miss. With {seats} players a child gets {count}",
)
CHARMS_NEED_A_CHILD = Text(
    "🍀 おまもりは こどもの せきに つくよ。「こどもを いれる」を おしてね",
    "🍀 Charms are for children's seats, so tap Add a child",
)
NO_CHARMS = Text("おまもりを やめる", "No charms")
YOUR_CHARM = Text(
    "はずしても 🍀おまもりで セーフ（あと {count}こ）", "If you miss, a 🍀 charm saves you ({count} left)"
)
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

MISS = Text("❌ はずれ\n　{cost}", "❌ Miss\n   {cost}")
DITTO_MISS = Text("❌ メタモンだ！\n　{cost}", "❌ A Ditto!\n   {cost}")
STAKE_TURNED = Text("じぶんの {stake}が おもてに（{face}）", "Their own {stake} turned up: {face}")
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
        Text("おまもり", "charms"),
        Text("はじめる まえに、こどもに おまもりを つける", "Before the game, give the children charms"),
    ),
    (
        Text("コンピューター つよい", "computer hard"),
        Text("よわい・ふつう・つよい", "Add a computer: easy, normal or hard"),
    ),
)
