"""What only the chats say of today's topic."""

from chabudai.language import Text

DATE = Text("{month}がつ {day}にち", "{month} {day}")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
YESTERDAY = Text("📔 きのうの こたえ", "📔 Yesterday's words")
LAST_TIME = Text("📔 このまえの こたえ", "📔 Last time's words")
ANSWER = Text("✏️ こっそり こたえる", "✏️ Answer in secret")
IN_THE_CHAT = Text("トークで こたえる", "Answer in chat")
JUST_SEND = Text(
    "トークが ひらいたら、そのまま おくってね",
    "When our chat opens, just tap Send.",
)
SAY_IT_PRIVATELY = Text(
    "わたしとの トークで「{words}」と おくってね", 'Send "{words}" in your own chat with me.'
)
EVERY_MORNING = Text("まいあさ とどける", "Post it daily")
DAILY_ON = Text(
    "⏰ まいあさ 8じごろ とどけるね。\n1かいで にんずうぶんの メッセージを つかうよ。\n"
    "（むりょうは つきに 200つう）\nゲームの ぶんが たりなく なりそうな ときは おやすみ するね。\n"
    "とめる ことばは「まいにち オフ」",
    "⏰ I'll post it at about 8 each morning. That takes one message a member from LINE's allowance "
    '(200 a month are free), so I skip a day if the games might run short. Say "daily off" to stop.',
)
DAILY_OFF = Text(
    "⏰ あさの おしらせは とめたよ。「きょうの おだい」と いえば、いつでも むりょうで みられるよ",
    "⏰ The morning's post is off. Saying \"today's topic\" always shows it, and is free.",
)
WORDS_ARE_SECRET = Text(
    "きょうの こたえは ひみつ！ ここでは うけつけないから、したの ボタンから どうぞ",
    "Today's words are secret, so I don't take them here. Use the button below.",
)

PICK_OR_TYPE = Text("えを おすか、ことばを おくってね", "Tap a picture, or send any word.")
TYPE_IT = Text("おもいついた ことばを おくってね", "Send the word that comes to mind.")
KEYBOARD = Text("⌨️ もじで かく", "⌨️ Type a word")
PAGE = Text("🔊 こどもと ページで", "🔊 Page, for kids too")
MY_WORD = Text("きみの こたえ", "Your word")
TAKEN = Text("きょうの こたえを うけとったよ", "I have today's word")
SO_FAR = Text("みんなの こたえ", "The words so far")
LOOK_AGAIN = Text("🔄 もういちど みる", "🔄 Look again")
ASK_WORD = Text("「{word}」を こたえに する？", 'Is "{word}" your answer?')
ASK_CHANGE = Text("「{old}」を「{word}」に かえる？", 'Change "{old}" to "{word}"?')
ASK_WORD_ALT = Text("きょうの こたえに する？", "Is this today's answer?")
YES_GIVE = Text("はい、これに する", "Yes, that's my word")
IF_NOT = Text("ちがったら、おさなくて いいよ", "If not, you needn't tap anything.")
TAP_TO_SAY_YES = Text(
    "こたえに する ときは、カードの ボタンを おしてね",
    "To give a word as your answer, tap the button on its card.",
)
CHILD_ANSWERS_ON_THE_PAGE = Text(
    "{name}の こたえは ページで きくよ。ひらいて、スマホを わたしてね",
    "{name} answers on the page, so open it and pass the phone.",
)
FOR_TODAY = Text("きょうの こたえに する", "As today's answer")
TAKEN_OUT = Text("こたえを けしたよ", "Your word is taken out.")
NO_WORD_YET = Text("けす こたえは ないよ", "You have no word to take out.")
CAME_LATE = Text(
    "おくれて とどいたから、なにも かえて いないよ。「きょうの おだい」で いまの ようすが みられるよ",
    'That reached me late, so nothing has changed. Say "today\'s topic" to see how things stand.',
)
OTHER_GROUPS = Text("ほかの グループの ぶん", "For another group")

NO_GROUP = Text(
    "はじめての ときは、かぞくの グループで おだいの「こっそり こたえる」を おしてね。"
    "まだ なければ、グループに わたしを いれて「きょうの おだい」と いってね",
    'The first time, tap "Answer in secret" on the topic in your family\'s group. '
    'If there is none yet, add me to the group and say "today\'s topic".',
)
BAD_HANDLE = Text(
    "ごめんね、どの グループか よめなかったよ。"
    "グループの おだいの ボタンを もういちど おして、そのまま おくってね",
    "Sorry, I couldn't tell which group that is. Tap the button on the group's topic again, "
    "and send the text as it is.",
)

ALL_DAYS = Text("📔 ぜんぶ みる", "📔 See them all")
