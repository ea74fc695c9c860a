"""What the chat and the page both say: here at any table, and in each game's own module.

The page's script names a sentence, as in `say("TURN", { name })`, and is given it when it is assembled.
"""

from chabudai.language import Text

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
