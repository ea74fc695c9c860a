"""What the chat and the page both say in Kazuate."""

from enum import Enum

from chabudai.games.kazuate.moves import Reason
from chabudai.language import Text

TITLE = Text("🔢 かずあて", "🔢 Kazuate")
AIM = Text("あいての かくれた かずを あてよう", "Work out the others' hidden numbers")
NOTHING_TO_ARRANGE = Text(
    "ちいさい じゅんに ならべたよ。このままで OK！", "They're in order, with nothing to change."
)
READY = Text("✅ じゅんびOK", "✅ Ready")
READY_COUNT = Text("じゅんびOK：{count} / {players}", "{count} of {players} ready")
TILE_OF = Text("{name}の {animal}", "{name}'s {animal}")
WHICH_VALUE = Text("{tile}は いくつ？", "What is {tile}?")
AFTER_HIT = Text("あたり！ {name}、\nもっと あてる？ まもる？", "A hit! {name}, guess another or defend?")
DEFEND = Text("🛡️ まもる", "🛡️ Defend")
CALLED = Text("{name}「{tile}は {value}」", '{name}: "{tile} is {value}"')
STAND_IN = Text("🤖 {name}の かわりの コンピューター", "🤖 The computer for {name}")
HIT = Text("⭕ あたり！", "⭕ Hit!")
DEFENDED = Text("{name}は まもった 🛡️", "{name} defended 🛡️")
WENT_OUT = Text("👏 {name}は アウト。ナイスファイト！", "👏 {name} is out. Good game!")
OUT = Text("アウト", "out")
WINNER = Text("🏆 {name}の かち！", "🏆 {name} wins!")

CHARMS = Text("🍀 こどもに おまもり", "🍀 Charms for children")
WHAT_CHARMS_DO = Text(
    "おまもりが あれば、はずしても 1こ へるだけで パイは めくれないよ",
    "While you have a charm, a miss costs only that, and no tile turns up",
)
CHARMS_LEFT = Text("おまもり あと {count}こ", "Charms left: {count}")
SAVED = Text("🍀 おまもりで セーフ！", "🍀 Saved by a charm!")

ASK_ADVICE = Text("💡 おしえて", "💡 Advice")
ADVISED = Text("💡 おしえて {count}かい", "💡 advice × {count}")
BEST_CALL = Text("{tile}は {value}", "{tile} is {value}")
CERTAIN = Text("ぜったい あたるよ（100%）", "It's certain (100%)")
CHANCE = Text("あたる かくりつは {percent}% くらい", "The chance is about {percent}%")
MISSED = Text("{values}は もう はずれた", "{values} already missed")
CALL_IT = Text("👉 これで いく", "👉 Call it")

# The page reads its rules aloud, so it has words where the chat has pictures.
RULE_ORDER_TITLE = Text("ちいさい じゅんに ならぶ", "Small to large")
RULE_ORDER = Text(
    "この ふだが「パイ」。1から 9が 3まいずつ。みんな ひだりから ちいさい じゅんに、うらむきで ならべるよ。",
    "There are three each of 1 to 9. Everyone lines theirs up face down, smallest on the left.",
)
RULE_GUESS_TITLE = Text("かずを あてよう", "Guess a tile")
RULE_GUESS = Text(
    "{rabbit}は 3と 5の あいだだから、3か 4か 5だね。"
    "パイを おして、かずを えらぼう。あたれば おもてに なるよ。",
    "The {rabbit} lies between 3 and 5, so it's a 3, 4 or 5. "
    "Tap a tile, then a number. If you're right, it turns face up.",
)
RULE_STAKE_TITLE = Text("もっと あてる？ まもる？", "Guess on or defend")
RULE_STAKE = Text(
    "はずすと、じぶんの {star}の パイが おもてに なるよ。あてたら、つづけても まもっても いいよ。"
    "さいごまで うらむきの パイが のこった ひとの かち！",
    "If you miss, your own {star} tile turns face up. "
    "After a hit, go again or defend. The last player with a face-down tile wins!",
)
RULE_DITTO_TITLE = Text("メタモンに ちゅうい", "Watch out for Ditto")
RULE_DITTO = Text(
    "メタモンは どこにでも かくれられるよ。「メタモン」と いえば あたり。"
    "かずを いうと、{star}と もう 1まい めくられちゃう！",
    'A Ditto can hide anywhere. Call "Ditto" to catch it. '
    "Call a number, and you lose your {star} and one more tile!",
)
RULE_MEWTWO_TITLE = Text("ミュウツーと しろ", "Mewtwo and blanks")
RULE_MEWTWO = Text(
    "ミュウツーの うしろには、すきな 2まいを じゅんばんに かんけいなく かくせるよ。"
    "しろは さいしょから おもての はずれパイだよ。",
    "Mewtwo shelters any two tiles behind it, in any order. A blank is a dud, and starts face up.",
)
RULE_CHARMS_TITLE = Text("おまもり（おまけの ルール）", "Charms (a house rule)")
RULE_CHARMS = Text(
    "はじめる まえに えらぶと、こどもは おまもりを もらえるよ。{effect}。",
    "If you choose them before the game, each child gets charms. {effect}.",
).fill(effect=WHAT_CHARMS_DO)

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
