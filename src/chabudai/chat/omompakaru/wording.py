"""What the bot says in Omompakaru."""

from enum import Enum

from chabudai.games.omompakaru.moves import Reason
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
AND_MORE = Text("ほかに {count}こ", "and {count} more")
HOW_TO_COME_BACK = Text("。「さんか」で もどれるよ", '. Say "join" to come back.')

PICK_A_CARD = Text(
    "ヒントの ばんごうを えらんでね。\nわかったら チャレンジ！",
    "Pick a hint card by its number, or challenge when you're ready!",
)
MY_HAND = Text("🃏てふだ", "🃏Hand")
WORDS_IN = Text("🤫 ことば きまった：{names}", "🤫 Word already in: {names}")
HOW_TO_ANSWER = Text(
    "「こたえ ○○」か リプライで おくってね。\nことば そのものは ないしょ！",
    'Send "answer ..." or reply to this, without giving your word away!',
)
TAP_OR_ANSWER = Text("ボタンを おすか、「こたえ ○○」と おくってね", 'Tap an answer, or send "answer ..."')
WRITE_ANSWER = Text("✏️こたえを かく", "✏️Type it")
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

MISSED = Text("💔 ざんねん！", "💔 Not this time!")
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
    (Text("こたえ あかい", "answer red"), Text("カードの しつもんに こたえる", "Answer your card")),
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

REFUSALS: dict[Enum, Text] = {
    Reason.CARD_NEEDED: Text(
        "「おだい ついか うちの ごはん」のように、カードの ことばも かいてね",
        'Add the card\'s words, as in "add topic our favourite dinner".',
    ),
    Reason.CARD_TOO_LONG: Text("カードは {limit}もじまでに してね", "Keep a card to {limit} characters."),
    Reason.CARD_EXISTS: Text(
        "その カードは もう あるよ。「うちの カード」で みられるよ",
        'You have that card already, as "our cards" will show.',
    ),
    Reason.TOO_MANY_CARDS: Text(
        "おだいも ヒントも {limit}まいまでだよ。「うちの カード」で どれか けしてね",
        'You can keep {limit} of each kind, so remove one from "our cards" first.',
    ),
    Reason.NO_SUCH_OWN_CARD: Text(
        "その カードは ないよ。「うちの カード」で たしかめてね",
        'There is no such card, so check "our cards".',
    ),
    Reason.OTHER_TOPIC: Text(
        "もう つぎの おだいに なったよ。あたらしい おだいで かんがえてね",
        "That topic is over, so think of a word for the new one.",
    ),
    Reason.NO_SUCH_CARD: Text(
        "てふだに あるのは {numbers} だよ。「ヒント」の あとに どれかを かいてね",
        'Your cards are {numbers}, so say "hint" and one of those.',
    ),
    Reason.NO_CARDS_LEFT: Text(
        "てふだが もう ないよ。「チャレンジ」しよう", "You have no cards left, so call a challenge."
    ),
    Reason.ANSWER_YOUR_CARD: Text(
        "さきに、だした カードに「こたえ ○○」で こたえてね",
        'First answer the card you turned up, with "answer ...".',
    ),
    Reason.NO_CARD_IS_UP: Text(
        "さきに ヒントの ばんごうを えらんでね", "Pick a hint card by its number first."
    ),
    Reason.EMPTY_ANSWER: Text(
        "「こたえ」の あとに、ことばを もじで かいてね", 'Type your words after "answer".'
    ),
    Reason.ANSWER_TOO_LONG: Text(
        "ちょっと ながいよ。{limit}もじまでで もういちど おくってね",
        "That's a bit long, so send it again in {limit} characters or fewer.",
    ),
    Reason.CHALLENGE_IS_ON: Text(
        "いまは チャレンジちゅうだよ。ことばを こっそり おくって、「せーの」を おしてね",
        "A challenge is on, so send me your word in secret and then tap Reveal.",
    ),
    Reason.NO_CHALLENGE: Text(
        "いまは チャレンジちゅうじゃ ないよ。だれかが グループで「チャレンジ」するまで まってね",
        "No challenge is on, so wait until someone calls one in the group.",
    ),
    Reason.SAY_IT_ALOUD: Text(
        "この ゲームは こえで あそんで いるよ。かかないで、こえに だして いってね",
        "This game is played aloud, so say it instead of typing it.",
    ),
    Reason.ALREADY_REVEALED: Text(
        "ことばは もう みせたよ。うえの カードから つづけてね",
        "The words are already shown, so carry on from the card above.",
    ),
    Reason.KEEP_IT_SECRET: Text(
        "しーっ！ ことばは ここじゃ なくて、わたしとの トークに おくってね",
        "Shh, send your word in your own chat with me, not here!",
    ),
    Reason.WORDS_MISSING: Text(
        "{awaited}が まだ かんがえちゅうだよ。ちょっと まってね",
        "We're still waiting for {awaited}, so hang on a moment.",
    ),
    Reason.JUDGE_FIRST: Text(
        "さきに「おなじだよ」か「ちがった」を えらんでね", "First choose Same or Different."
    ),
    Reason.NOTHING_TO_JUDGE: Text(
        "いまは きめる ことは ないよ。「ようす」で つづきを みてね",
        'There is nothing to settle, so say "board" to see what\'s next.',
    ),
    Reason.NOT_CLEARED: Text(
        "ゲームは まだ つづいて いるよ。「ようす」で つづきを みてね",
        'The game is still going, so say "board" to see what\'s next.',
    ),
    Reason.NOTHING_TO_UNDO: Text(
        "いまは もどせる ものが ないよ。そのまま つづけてね",
        "There is nothing that I can take back now, so carry on.",
    ),
}
