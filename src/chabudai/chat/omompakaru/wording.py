"""What the bot says in Omompakaru."""

from chabudai.language import Text
from chabudai.wording import omompakaru as shared

COLOR = "#B8431F"
BLUSH = "#FDE6D8"
MINT = "#E0F2DF"
GREEN = "#2E7D32"

BLURB = Text("{aim}。2〜6にん", "{aim}. 2 to 6 players").fill(aim=shared.AIM)
TOPICS_WON = Text("せいかい", "Won")
LIVES = Text("ライフ", "Lives")
ERASED = Text("（けした ことば）", "(erased)")
LAST_ROUND = Text("まえの おだい {round}", "Last topic {round}")
MEANWHILE = Text("📨 ここまでの できごと", "📨 Since the last board")
HINTED = Text("💬 {name}の ヒント：{question} {answer}", "💬 {name}'s hint: {question} {answer}")
CHALLENGED = Text("🔥 {name}が チャレンジしたよ", "🔥 {name} has called a challenge")
AND_MORE = Text("ほかに {count}こ", "and {count} more")
HOW_TO_COME_BACK = Text("。「さんか」で もどれるよ", '. Say "join" to come back.')

PICK_A_CARD = Text(
    "ヒントの ばんごうを えらんでね。\nわかったら チャレンジ！",
    "Pick a hint card by its number, or challenge when you're ready!",
)
MY_HAND = Text("🃏てふだ", "🃏Hand")
WORDS_IN = Text("🤫 ことば きまった：{names}", "🤫 Word already in: {names}")
WORD_TOO = Text("🤫 {name}、ことばも おくってね ›", "🤫 {name}, send your word ›")
PICTURE_FIRST = Text("🖼️ まず えを えらんでね ›", "🖼️ Pick a picture first ›")
HOW_TO_ANSWER = Text(
    "「こたえ ○○」か リプライで おくってね。\nことば そのものは ないしょ！",
    'Send "answer ..." or reply to this, without giving your word away!',
)
TAP_OR_ANSWER = Text("ボタンを おすか、「こたえ ○○」と おくってね", 'Tap an answer, or send "answer ..."')
WRITE_ANSWER = Text("✏️こたえを かく", "✏️Type it")
ASK_CORRECT = Text(
    "{name}の こたえを「{old}」から「{new}」に なおす？", 'Correct {name}\'s answer from "{old}" to "{new}"?'
)
HOW_TO_CORRECT = Text(
    "だした カードは もどせないよ。こたえは、つぎの ひとが すすめるまで {name}が「こたえ ○○」で なおせるよ",
    'A card stays played, but until the next move {name} can correct the answer with "answer ...".',
)
ANSWER_ALOUD = Text("🗣️ {name}、こえで こたえてね", "🗣️ {name}, answer it aloud")
THINKING = Text("チャレンジ！\nことばを こっそり おしえてね", "Challenge! Tell me your word in secret")
NOT_HERE = Text("グループでは ないしょ。わたしに おくってね", "Not here: in your own chat with me")
TYPE_IT_HERE = Text(
    "ことばを ここに おくってね。\n「ルール」のような ことばなら\n「こたえ ルール」と かいてね",
    'Type your word here. If it is a word like "rules", send "answer rules".',
)
ALL_IN = Text("みんな そろったよ。\nグループで「せーの」！", "All the words are in. Tap Reveal in the group!")
WHISPER = Text("🤫こっそり おくる", "🤫 Send my word")
PICK_A_PICTURE = Text("🖼️えを えらぶ", "🖼️ Pick a picture")
SAY_TOGETHER = Text(
    "チャレンジ！ みんなで いおう。\n3・2・1、せーの！", "Challenge! All say your word.\n3, 2, 1, now!"
)
THEN_JUDGE = Text(
    "いえたら「おなじだよ」か「ちがった」を おしてね", "Once you have said it, tap Same or Different"
)
VERDICT_COST = Text("「ちがった」なら ライフが 1つ へるよ", "Different costs one life")
PLAY_ON = Text("⭐ つづけて あそぶ", "⭐ Play on")
ENDINGS_AFTER_CLEARING = shared.ENDINGS | {
    "no_lives": Text("ライフが なくなったので ここまで", "The lives ran out, so the run ends here")
}

SPELLINGS_JOINED = Text("かきかたが ちがうだけで おなじだよ", "Spelt differently, but the same word")

HAND = Text("🃏 {name}の てふだ", "🃏 {name}'s hand")
EMPTY_HAND = Text("てふだは もう ないよ", "No cards left")
HOW_TO_PLAY_A_CARD = Text(
    "じぶんの ばんに、グループで\nばんごうを おしてね", "On your turn, tap a card's number in the group"
)
WORD_OF = Text("{name}の ことば", "{name}'s word")
WORD_TAKEN = Text("ことばを あずかったよ", "I've got your word")
WORD_HIDDEN = Text("✅ {name}の ことば（ないしょ）", "✅ {name}'s word (kept hidden)")
NEXT_TO_PICK = Text("🖼️ つぎは {name}が えらぶ", "🖼️ {name} picks next")
KEPT_EARLY = Text("チャレンジの ときに つかうね", "It will count when the challenge comes")
GIVE_IT_EARLY = Text(
    "ことばが きまったら、\nさきに ここへ おくっても いいよ",
    "Once you have a word, you may send it here early",
)
GIVE_IT_NOW = Text(
    "🤫 いまの ことばも ここに おくってね。\nあとで かえても いいよ",
    "🤫 Now send your word here. You can still change it",
)
TAP_A_PICTURE = Text(
    "えを おして ことばを きめてね。\nほかの ことばを かいても いいよ",
    "Tap a picture as your word, or type any other",
)
HOW_TO_REPLACE = Text(
    "ことばを かえたい ときは、べつの ことばを おくって「はい、とりかえる」を おしてね",
    'To change it, send another and tap "Yes, change it"',
)
HOW_TO_REPLACE_PICTURE = Text(
    "ことばを かえたい ときは、べつの えを おしてね。かいた ときは「はい、とりかえる」も おしてね",
    'To change it, tap another picture, or send a word and tap "Yes, change it"',
)
ASK_REPLACE = Text(
    "{name}の ことばは「{old}」だよ。「{new}」に とりかえる？",
    '{name}\'s word is "{old}". Change it to "{new}"?',
)
ASK_REPLACE_UNSEEN = Text(
    "{name}の ことばは もう あるよ。いま おくった ことばに とりかえる？",
    "{name} has a word already. Change it to the one just sent?",
)
ASK_REPLACE_ALT = Text("ことばを とりかえる？", "Change your word?")
YES_REPLACE = Text("はい、とりかえる", "Yes, change it")
ASK_EARLY = Text("「{new}」を {name}の ことばに する？", 'Keep "{new}" as {name}\'s word?')
ASK_EARLY_UNSEEN = Text(
    "いま おくった ものを {name}の ことばに する？", "Keep what was just sent as {name}'s word?"
)
ASK_EARLY_ALT = Text("ひみつの ことばに する？", "Is that your secret word?")
YES_EARLY = Text("はい、これに する", "Yes, that's the word")
OR_LEAVE_IT = Text("そのままで いいなら、なにも しないでね", "If not, just do nothing")
OR_A_HINTS_ANSWER = Text(
    "ヒントの こたえなら、グループで「こたえ ○○」と おくってね",
    'If it answers your hint card, send it in the group, with "answer ...".',
)

HELP = (
    (Text("ヒント 2", "hint 2"), Text("2ばんの カードを だす", "Turn up card 2")),
    (
        Text("こたえ あかい", "answer red"),
        Text("カードに こたえる・なおす", "Answer your card, or correct it"),
    ),
    (
        Text("こたえ りんご", "answer apple"),
        Text("トークで、ことばを さきに あずける", "In our chat: give your word early"),
    ),
    (Text("チャレンジ", "challenge"), Text("みんなの ことばを あつめる", "Ask for everyone's word")),
    (Text("せーの", "reveal"), Text("ことばを いっせいに みせる", "Show all the words")),
    (Text("おなじだよ / ちがった", "same / different"), Text("みんなで はんてい", "Settle a difference")),
    (Text("もどす", "undo"), Text("チャレンジや はんていを とりけす", "Take back a challenge or a verdict")),
    (
        Text("みじかく / こえで", "short / aloud"),
        Text("3もんで クリア / こえで あそぶ", "Three topics / no typing"),
    ),
    (Text("うちの カード", "our cards"), Text("おだいや ヒントを つくる", "Write your own topics and hints")),
)


RULES = (
    (
        shared.RULE_TEAM_TITLE,
        Text(
            "おだい\n「あかい くだもの」\n🤔 いちご？ りんご？", 'Topic\n"A red fruit"\n🤔 Strawberry? Apple?'
        ),
        shared.RULE_TEAM,
    ),
    (
        shared.RULE_HINT_TITLE,
        Text(
            "「どのくらいの おおきさ？」\nママ「ひとくち サイズ」\n💡 いちごかな！",
            '"How big is it?"\nMum: "One bite"\n💡 Strawberry, then!',
        ),
        shared.RULE_HINT,
    ),
    (
        shared.RULE_CHALLENGE_TITLE,
        Text("せーの！\n🍓 🍓 🍓 → ⭐\n🍓 🍓 🍒 → おしい！", "Reveal!\n🍓 🍓 🍓 → ⭐\n🍓 🍓 🍒 → So close!"),
        shared.RULE_CHALLENGE.fill(
            how=Text("ことばを わたしに こっそり おくって", "Everyone sends me a word in secret, then")
        ),
    ),
    (
        shared.RULE_GOAL_TITLE,
        Text("⭐⭐⭐⭐⭐\nクリア！\n❤️は にんずうぶん", "⭐⭐⭐⭐⭐\nCleared!\nOne ❤️ for each player"),
        shared.RULE_GOAL,
    ),
    (
        Text("ちゃぶだいの おまけルール", "Our house rules"),
        Text(
            "みじかく：⭐⭐⭐で クリア\nこえで：かかずに いう\nふたりでも ❤️❤️❤️",
            "Short: ⭐⭐⭐ clears it\nAloud: no typing\nTwo players get ❤️❤️❤️",
        ),
        Text(
            "ことばは さきに おくって おけるよ。かんたんの カードなら えから えらべるよ。"
            "とちゅうからでも「さんか」で はいれるよ。",
            "You may send your word early, or with the easy cards pick a picture. "
            'Say "join" to come in late.',
        ),
    ),
)
