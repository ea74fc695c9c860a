"""What the chat and the page both say of today's topic."""

from chabudai.language import Text

TITLE = Text("☀️ きょうの おだい", "☀️ Today's topic")
THINK_ALIKE = Text("みんなと おなじ こたえに なるかな？", "Can you give the same word as the others?")
GUESS_THEIRS = Text("{name}の こたえを あてて みよう", "Guess what {name} will say")
ANSWER_TRULY = Text(
    "ほんとうの こたえを おしえてね。みんなが あてるよ", "Answer truly, and the others will guess."
)
ANSWERED = Text("こたえた ひと", "Answered")
BE_THE_FIRST = Text("いちばんのりは だれかな？", "Who will be first?")
DAYS_RUNNING = Text("🔥 {days}にち れんぞく", "🔥 {days} days running")
WORDS_ARE_KEPT = Text(
    "こたえは あさ 4じから みんなに みえて、「おもいで」に のこるよ",
    "From 4:00 everyone can see the words, and they are kept in the scrapbook.",
)

ALIKE = Text("🎉 おそろい！", "🎉 A match!")
MATCHED_WITH = Text("🎉 {names}と おそろい！", "🎉 You matched {names}!")
TRUE_ANSWER = Text("⭐ {name}の こたえ", "⭐ {name}'s own answer")
GUESSED_IT = Text("🎯 {names} あたり！", "🎯 {names} guessed it!")
ONLY_WORD = Text(
    "いちばんのり！ ほかの ひとが こたえるまでは かえられるよ",
    "You're first! You can change it until someone else answers.",
)

TAKE_OUT = Text("こたえを けす", "Take the word out")
ASK_TAKE_OUT = Text(
    "この こたえを けす？ もとには もどせないよ", "Take this word out? It can't be brought back."
)
NO_SECOND_WORD = Text("けすと、きょうは もう こたえられないよ", "You won't be able to answer again today.")

SCRAPBOOK = Text("📔 おもいで", "📔 Scrapbook")
NO_DAYS_YET = Text(
    "まだ おもいでは ないよ。きょうの おだいに こたえると、あした ここに のるよ",
    "Nothing yet. Answer today's topic, and it will be here tomorrow.",
)
