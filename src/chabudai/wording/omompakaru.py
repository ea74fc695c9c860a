"""What the chat and the page both say in Omompakaru."""

from enum import Enum

from chabudai.games.omompakaru.cards import Picture
from chabudai.games.omompakaru.moves import Reason
from chabudai.language import Text
from chabudai.wording import STOPPED

TITLE = Text("💭 おもんぱかる", "💭 Omompakaru")
AIM = Text("みんなで おなじ ことばを\nおもいうかべよう", "Work together to think of the same word")
TOPIC_NUMBER = Text("おだい {number}", "Topic {number}")
PILE = Text("やま {count}", "Pile {count}")
NO_ANSWER = Text("（こたえ なし）", "(no answer)")
UNSENT = Text("（とりけし）", "(unsent)")
NEWS = {
    "skipped": Text("⏭️ {names}を とばしたよ", "⏭️ Skipped {names}"),
    "left": Text("👋 {names}が ぬけたよ", "👋 {names} left"),
    "joined": Text("🙋 {names}が はいったよ", "🙋 {names} joined"),
    "called_off": Text(
        "ふたり そろわないので、チャレンジは なしに したよ", "Fewer than two words, so the challenge is off"
    ),
    "corrected": Text("✏️ {names}が こたえを なおしたよ", "✏️ {names} corrected their answer"),
    "undone": Text("↩️ ひとつ もどしたよ", "↩️ Taken back"),
}

ANSWERING = Text("{name}、しつもんに こたえてね", "{name}, answer your card")
CORRECT = Text("なおす", "Fix")
MUST_CHALLENGE = Text("てふだが ないから、チャレンジしよう！", "No cards left, so it's time to challenge!")
CHALLENGE = Text("🔥 チャレンジ", "🔥 Challenge")
STILL_THINKING = Text("💭 かんがえちゅう：{names}", "💭 Still thinking: {names}")
REVEAL = Text("📣 せーの！", "📣 Reveal!")
VERDICT = Text("おなじ ことば？ みんなで きめてね", "Are they the same word? You decide")
SAME = Text("⭕ おなじだよ", "⭕ Same")
DIFFERENT = Text("❌ ちがった", "❌ Different")
OUTCOMES = {
    "alike": Picture("⭐", Text("そろった！", "All the same!")),
    "agreed": Picture("⭐", Text("おなじって ことに しよう！", "Close enough!")),
    "near": Picture("🤏", Text("おしい！", "So close!")),
    "apart": Picture("🌈", Text("いろいろ でたね！", "So many ideas!")),
}
LIFE_LOST = Text("ライフが 1つ へったよ", "That costs a life")
CLEARED = Text("クリア！ おめでとう！", "You cleared the game!")
PLAY_ON_FOR_A_RECORD = Text("⭐ つづけて きろくに ちょうせん", "⭐ Play on for a record")
FINAL_SCORE = Text("ぜんぶで {count}もん せいかい", "Topics won: {count}")
ENDINGS = {
    "no_lives": Text(
        "ライフが なくなったよ。\nつぎは きっと そろうよ！", "No lives left. Better luck next time!"
    ),
    "no_topics": Text("おだいを ぜんぶ やったよ", "You played every topic"),
    "stopped": STOPPED,
    "too_few": Text("ひとりでは つづけられないね", "Too few players are left, so the game is over"),
}

OWN_TOPICS = Text("🏠 うちの おだい", "🏠 Our topics")
OWN_HINTS = Text("🏠 うちの ヒント", "🏠 Our hints")

MOST_ALIKE = Text("💞 いちばん きが あう ふたり", "💞 Who think most alike")
BEST_MOMENT = Text("✨ この まえの めいばめん", "✨ Last game's best moment")
NO_HINT = Text("ヒント なしで そろった！", "A match with no hints at all!")
ONE_HINT = Text("ヒント 1まいで そろった！", "A match after just one hint!")
HINTS = Text("ヒント {count}まいで そろった！", "A match after {count} hints!")

RULE_TEAM_TITLE = Text("おなじ ことばを めざそう", "Think of the same word")
RULE_TEAM = Text(
    "みんなは ひとつの チーム。おだいに あう ことばを おもいうかべよう。でも、こえに だしちゃ だめだよ。",
    "You are all one team. Think of a word that fits the topic, but don't say it aloud.",
)
RULE_HINT_TITLE = Text("ヒントを だそう", "Give a hint")
RULE_HINT = Text(
    "じぶんの ばんに、てふだを 1まい だして しつもんに こたえるよ。"
    "みんなの こたえを みて、ことばを かえても いいよ。",
    "On your turn, play a card and answer its question. You may change your word to fit the others' hints.",
)
RULE_CHALLENGE_TITLE = Text("わかったら チャレンジ", "Challenge when ready")
RULE_CHALLENGE = Text(
    "ヒントの かわりに チャレンジも できるよ。{how}「せーの」。ひとりでも ちがうと ライフが 1つ へるよ。",
    "Instead of a hint you can challenge. {how} tap Reveal. If even one differs, you lose a life.",
)
RULE_GOAL_TITLE = Text("5もんで クリア", "Win five topics")
RULE_GOAL = Text(
    "ライフが なくなる まえに 5もん そろえよう。チャレンジした ひとから つぎの おだいだよ。"
    "ヒントは ぜんぶで 30まい。だいじに つかってね。",
    "Win five before the lives run out. The challenger starts the next topic. "
    "The 30 hints must last the whole game.",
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
