"""What the chat and the page both say in Kazuate."""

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
HIT = Text("⭕ あたり！", "⭕ Hit!")
DEFENDED = Text("{name}は まもった 🛡️", "{name} defended 🛡️")
WENT_OUT = Text("💥 {name}は アウト！", "💥 {name} is out!")
OUT = Text("アウト", "out")
WINNER = Text("🏆 {name}の かち！", "🏆 {name} wins!")

ASK_ADVICE = Text("💡 おしえて", "💡 Advice")
ADVISED = Text("💡 おしえて {count}かい", "💡 advice × {count}")
BEST_CALL = Text("{tile}は {value}", "{tile} is {value}")
CERTAIN = Text("ぜったい あたるよ（100%）", "It's certain (100%)")
CHANCE = Text("あたる かくりつは {percent}% くらい", "The chance is about {percent}%")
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
