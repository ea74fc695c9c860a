"""What the chat and the page both say in Omompakaru."""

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
    "undone": Text("↩️ ひとつ もどしたよ", "↩️ Taken back"),
}

ANSWERING = Text("{name}、しつもんに こたえてね", "{name}, answer your card")
MUST_CHALLENGE = Text("てふだが ないから、チャレンジしよう！", "No cards left, so it's time to challenge!")
CHALLENGE = Text("🔥 チャレンジ", "🔥 Challenge")
STILL_THINKING = Text("💭 かんがえちゅう：{names}", "💭 Still thinking: {names}")
REVEAL = Text("📣 せーの！", "📣 Reveal!")
VERDICT = Text("おなじ ことば？ みんなで きめてね", "Are they the same word? You decide")
SAME = Text("⭕ おなじだよ", "⭕ Same")
DIFFERENT = Text("❌ ちがった", "❌ Different")
ALL_ALIKE = Text("🎉 そろった！", "🎉 All the same!")
AGREED = Text("🎉 おなじって ことに しよう！", "🎉 Close enough!")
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
