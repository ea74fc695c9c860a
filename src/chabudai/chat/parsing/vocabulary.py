"""The words of the table. The first two of each are the ones that buttons send."""

from chabudai.chat.parsing.phrase import Words
from chabudai.games.base import Level

MENU = Words("あそぶ", "play", "遊ぶ")
JOIN = Words("さんか", "join", "参加")
LEAVE = Words("ぬける", "leave", "抜ける")
CHILD = Words("こども", "child", "子供", "子ども")
COMPUTER = Words("コンピューター", "computer", "コンピュータ", "こんぴゅうたあ", "こんぴゅうた", "cpu")
START = Words("スタート", "start", "すたあと", "はじめる", "始める", "かいし", "開始", "begin")
UNDO_START = Words("スタート とりけし", "undo start", "スタート 取り消し")
BOARD = Words("ようす", "board", "様子")
HAND = Words("てふだ", "hand", "手札", "手ふだ")
SKIP = Words("とばす", "skip", "飛ばす", "スキップ")
END = Words("おわる", "end", "終わる", "終る", "やめる", "止める", "quit")
AGAIN = Words(
    "もういちど",
    "again",
    "もう一度",
    "もう1度",
    "もういっかい",
    "もう一回",
    "もう1回",
    "play again",
    "rematch",
)
RULES = Words("ルール", "rules", "るうる", "あそびかた", "遊び方", "遊びかた", "how to play")
HELP = Words("ヘルプ", "help", "つかいかた", "使い方", "使いかた", "つかい方")
NAME = Words("なまえ", "name", "名前")
ENGLISH = Words("English", "English")
JAPANESE = Words("にほんご", "にほんご", "日本語")
SETTINGS = Words("せってい", "settings", "設定")
REMINDERS = Words("おしらせ", "reminders", "お知らせ", "リマインダー", "リマインド", "reminder")
COMMENTARY = Words("じっきょう", "commentary", "実況")
NEW_LINK = Words("あたらしい リンク", "new link", "新しい リンク")
LARGE_TEXT = Words(
    "もじ おおきく",
    "large text",
    "文字 大きく",
    "もじ 大きく",
    "文字 おおきく",
    "文字を大きく",
    "もじを おおきく",
)
NORMAL_TEXT = Words("もじ ふつう", "normal text", "文字 普通", "もじ 普通", "文字 ふつう")
ALBUM = Words("きろく", "album", "記録")
ERASE_ALBUM = Words("きろく けす", "erase album", "記録 消す", "記録を消す", "きろくを けす", "記録 けす")
FORGET = Words("わすれて", "forget me", "忘れて")
PASSPHRASE = Words("あいことば", "passphrase", "合言葉", "合い言葉")

REALLY = Words("ほんとうに", "really", "本当に")
AND_THEN = " + "
OF = Words("の", "'s")
HONORIFIC = Words("さん", "-san", "ちゃん", "くん", "君")
ON = Words("オン", "on", "あり")
OFF = Words("オフ", "off", "なし")
THERE_IS = Words("あり", "なし")
LEVELS: dict[Level, Words] = {
    "easy": Words("よわい", "easy", "弱い"),
    "normal": Words("ふつう", "normal", "普通"),
    "hard": Words("つよい", "hard", "強い"),
}

# Guesses at a command that a family also says to one another.
LOOSE_JOIN = Words("はいる", "I'm in", "入る", "いれて", "入れて", "さんかする", "参加する")
LOOSE_MENU = Words("メニュー", "menu", "あそぼう", "あそぼ", "遊ぼう", "遊ぼ", "ゲーム", "game", "games")
LOOSE_ENGLISH = Words("えいご", "英語")
LOOSE_JAPANESE = Words("Japanese", "Japanese")
