"""What the chat and the page both say: here at any table, and in each game's own module.

The page's script names a sentence, as in `say("TURN", { name })`, and is given it when it is assembled.
"""

from enum import Enum

from chabudai.games.base import Objection
from chabudai.language import Text
from chabudai.table.reasons import Reason

WHICH_GAME = Text("なにして あそぶ？", "What shall we play?")
JOIN = Text("🙋 さんか", "🙋 Join")
START = Text("▶ スタート", "▶ Start")
CAN_START = Text("みんな そろったら スタート！", "Tap Start when everyone is here")
WANT_TO_JOIN = Text("いっしょに あそぶ？", "Would you like to join?")
TURN = Text("{name}の ばんだよ", "It's {name}'s turn")
STOPPED = Text("ゲームを おわりに したよ", "The game was ended")
SAME_AGAIN = Text("🔁 もういちど", "🔁 Play again")

ALBUM = Text("📖 みんなの きろく", "📖 Our album")
NO_GAMES_YET = Text(
    "まだ きろくは ないよ。さいごまで あそぶと ここに のるよ",
    "Nothing yet. Finish a game and it will be here.",
)
WINS = Text("🏆 かった かず", "🏆 Wins")

REFUSALS: dict[Enum, Text] = {
    Objection.NOT_YOUR_TURN: Text(
        "いまは {awaited}の ばんだよ。ちょっと まってね", "It's {awaited}'s turn, so hang on a moment."
    ),
    Objection.GAME_OVER: Text(
        "この ゲームは もう おわったよ。「もういちど」で また あそべるよ",
        'This game is over, but you can say "again" for another.',
    ),
    Objection.NOBODY_TO_SKIP: Text(
        "いまは とばさなくて だいじょうぶ。ここから つづけてね",
        "There's no need to skip now, so carry on from here.",
    ),
    Reason.NO_LOBBY: Text(
        "いまは メンバーを あつめて いないよ。「あそぶ」で ゲームを えらんでね",
        'No game is gathering players, so say "play" to pick one.',
    ),
    Reason.NO_GAME: Text(
        "いまは ゲームを して いないよ。グループで「あそぶ」と いってね",
        'No game is on, so say "play" in your group.',
    ),
    Reason.NOT_STARTED: Text(
        "ゲームは まだ はじまって いないよ。グループで「スタート」を おしてね",
        "The game hasn't begun, so tap Start in the group.",
    ),
    Reason.OTHER_GAME: Text(
        "それは べつの ゲームの ことばだよ。「ようす」で いまの ゲームが みられるよ",
        'That belongs to another game, so say "board" to see this one.',
    ),
    Reason.GAME_IS_ON: Text(
        "いまは ゲームの とちゅうだよ。おわったら やってね", "A game is on, so try that when it's over."
    ),
    Reason.ALREADY_PLAYING: Text(
        "もう ゲームが すすんで いるよ。やめるなら「おわる」と いってね",
        'Play has already begun, so say "end" if you want to stop.',
    ),
    Reason.NOT_SEATED: Text(
        "まだ ゲームに はいって いないよ。メンバーを あつめる ときに「さんか」を おしてね",
        "You don't have a seat, so tap Join while a game is gathering players.",
    ),
    Reason.JOIN_FIRST: Text("さきに「さんか」を おしてね", "Tap Join first."),
    Reason.NOT_YOUR_SEAT: Text(
        "それは {name}を うけもって いる スマホから やってね",
        "That has to come from the phone that plays for {name}.",
    ),
    Reason.ALREADY_SEATED: Text(
        "もう はいって いるよ。みんな そろったら「スタート」を おしてね",
        "You're already in, so tap Start when everyone is here.",
    ),
    Reason.ALREADY_IN_THE_GAME: Text(
        "もう この ゲームに はいって いるよ。ここから つづけてね",
        "You're already in this game, so carry on from here.",
    ),
    Reason.TABLE_FULL: Text(
        "この ゲームは {limit}にんまでだよ。つぎの ゲームで いっしょに あそぼう",
        "This game seats {limit} at most, so join us for the next one.",
    ),
    Reason.TOO_FEW: Text(
        "{fewest}にん そろったら はじめられるよ。したの ボタンで ふやしてね",
        "We need {fewest} to start, so add more with the buttons below.",
    ),
    Reason.TOO_MANY: Text(
        "この ゲームは {limit}にんまでだよ。だれか「ぬける」を おしてね",
        "This game seats {limit} at most, so someone needs to tap Leave.",
    ),
    Reason.NO_COMPUTERS: Text(
        "この ゲームは コンピューターとは あそべないよ。かぞくを さそってね",
        "Computers can't play this game, so invite someone.",
    ),
    Reason.OTHER_GAMES_SETTING: Text(
        "この ゲームでは カードは えらべないよ。そのまま「スタート」してね",
        "This game has no choice of cards, so just tap Start.",
    ),
    Reason.NAME_NEEDED: Text(
        "「こども たろう」「なまえ はな」のように、なまえを もじで かいてね",
        'Add a name in letters, as in "child Taro" or "name Hana".',
    ),
    Reason.NAME_TOO_LONG: Text(
        "なまえは {kana}もじ（アルファベットなら {letters}もじ）までに してね",
        "Keep the name to {letters} letters, or {kana} in Japanese.",
    ),
    Reason.NAME_TAKEN: Text(
        "{name}は もう いるよ。べつの ひとなら ちがう なまえに してね",
        "{name} is already here, so pick another name for someone new.",
    ),
    Reason.FACE_TAKEN: Text(
        "その えは ほかの ひとが つかって いるよ。べつのを えらんでね",
        "Someone else has that picture, so pick another.",
    ),
    Reason.OLD_BUTTON: Text(
        "それは まえの ボタンだよ。いまは こう なって いるよ",
        "That's an old button, so here is where we are now.",
    ),
    Reason.TOO_LATE: Text(
        "とどく まえに ゲームが すすんだよ。いまは こう なって いるよ",
        "The game moved on before that arrived, so here is where we are now.",
    ),
    Reason.BELONGS_IN_GROUP: Text(
        "それは みんなの グループで いってね", "Say that in the group, where everyone can see it."
    ),
    Reason.BELONGS_IN_PRIVATE: Text(
        "それは ひみつだから、わたしとの トークで やってね",
        "That's secret, so do it in your own chat with me.",
    ),
    Reason.UNKNOWN_SENDER: Text(
        "だれからか わからなかったよ。スマホの LINEから もじで おくってね",
        "I couldn't tell who that was, so please type it in LINE on a phone.",
    ),
    Reason.TEXT_PLEASE: Text(
        "スタンプや しゃしん、こえは よめないんだ。もじで おくってね",
        "I can't read stickers, photos or voices, so please type it.",
    ),
    Reason.UNSENT: Text(
        "その メッセージは とりけされたよ。もういちど おくってね",
        "That message was unsent, so send it again.",
    ),
    Reason.DAMAGED: Text(
        "ごめんね、ゲームと きろくが よめなく なったよ。ボットを いれた ひとに つたえてね。"
        "いままでの トークで ゲームを えらぶと、あたらしく はじめられるよ",
        "Sorry, I can no longer read the saved game and album, so please tell whoever set me up. "
        "Pick a game in the chat where you played to start afresh.",
    ),
    Reason.NEWER_FORMAT: Text(
        "この ゲームは あたらしい ちゃぶ台で ほぞんされて いて、そのまま のこって いるよ。"
        "ボットを いれた ひとに アップデートを たのんでね",
        "This game was saved by a newer Chabudai and is safe, so ask whoever set me up to update me.",
    ),
    Reason.PASSPHRASE_NEEDED: Text(
        "あそぶには あいことばが いるよ。ボットを いれた ひとに きいて、「あいことば ○○」と おくってね",
        'I need the passphrase first, so ask whoever set me up and send "passphrase ...".',
    ),
    Reason.ALREADY_ADMITTED: Text(
        "この グループは あいことば なしで あそべるよ。「あそぶ」と いってね",
        'This group needs no passphrase, so just say "play".',
    ),
    Reason.DEAD_LINK: Text(
        "その リンクは もう つかえないよ。「てふだ」で あたらしい リンクが とどくよ",
        'That link no longer works, so send "hand" for a new one.',
    ),
    Reason.ASK_A_PARENT: Text("それは おうちの ひとに たのんでね", "Ask a grown-up to do that."),
    Reason.WRONG_PASSPHRASE: Text(
        "あいことばが ちがうみたい。ボットを いれた ひとに たしかめてね",
        "That isn't the passphrase, so check it with whoever set me up.",
    ),
    Reason.TOO_MANY_ATTEMPTS: Text(
        "きょうは もう あいことばを ためせないよ。あした また おくってね",
        "That's enough tries for today, so try again tomorrow.",
    ),
    Reason.MEMBERS_ONLY: Text(
        "この ボットは かぞく せんようだよ。さきに かぞくの グループで「あいことば ○○」と おくってね",
        'I only play with my own families, so send "passphrase ..." in your group first.',
    ),
    Reason.DAY_IS_OVER: Text(
        "その おだいは あさ 4じで おわったよ。きょうの おだいに こたえてね",
        "That topic closed at 4:00, so answer today's instead.",
    ),
    Reason.TOPIC_NOT_SEEN: Text("さきに きょうの おだいを みてね", "Look at today's topic first."),
    Reason.WORD_NEEDED: Text(
        "えを えらぶか、ことばを もじで かいてね", "Choose a picture, or write your word in letters."
    ),
    Reason.WORD_TOO_LONG: Text(
        "ちょっと ながいよ。{limit}もじまでに してね", "That's a bit long, so keep it to {limit} characters."
    ),
    Reason.WORD_IS_FIXED: Text(
        "ほかの ひとも こたえたから、もう かえられないよ。また あしたね",
        "Someone else has answered, so your word stays. There's a new topic tomorrow.",
    ),
    Reason.WORD_WAS_TAKEN_OUT: Text(
        "みんなの こたえを みた あとだから、きょうは もう こたえられないよ。また あしたね",
        "You've seen the others' words, so you can't answer again today. There's a new topic tomorrow.",
    ),
    Reason.NO_SUCH_CHILD: Text("その こは まだ いないよ。なまえを たしてね", "Add that child's name first."),
    Reason.NOT_IN_THE_GROUP: Text(
        "それは ほかの グループの おだいだよ。じぶんの グループの おだいに こたえてね",
        "That topic is another group's, so answer your own group's instead.",
    ),
    Reason.TOO_MANY_PEOPLE: Text(
        "こたえられるのは {limit}にんまでだよ。あしたの おしらせで みんなの こたえを みてね",
        "{limit} people can answer at most, so look for their words in tomorrow's post.",
    ),
}
"""One kind sentence for each thing that cannot be done. It always says what can.

A field is a detail of the `Refused`, or `awaited`, which each front end supplies.
"""
