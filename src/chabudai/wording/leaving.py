"""What the chat and the page say of leaving."""

from chabudai.language import Language, Text
from chabudai.table.leaving import Sequel

LEFT_TO_COMPUTER = Text(
    "👋 {names}が ぬけたよ。つづきは コンピューターが やるね",
    "👋 {names} left, so the computer plays on for them",
)
CHILDREN_GO_TOO = Text("{names}も いっしょに ぬけるよ。", "{names} will leave with you. ")
SEQUELS = {
    Sequel.LOBBY_STAYS: Text(
        "せきが あいて いれば、また はいれるよ", "You can join again while there is room."
    ),
    Sequel.LOBBY_CLOSES: Text(
        "だれも いなく なるから、メンバーあつめは おわるよ", "Nobody will be left, so the lobby will close."
    ),
    Sequel.GAME_GOES_ON: Text(
        "ゲームが つづいて いる あいだは「さんか」で もどれるよ",
        "You can come back with Join while the game lasts.",
    ),
    Sequel.GAME_GOES_ON_FOR_GOOD: Text(
        "ゲームは つづくけど、もう もどれないよ", "The game will go on, and you can't come back to it."
    ),
    Sequel.COMPUTER_STANDS_IN: Text(
        "コンピューターが かわりに すすめるよ。ゲームが つづいて いる あいだは「さんか」で もどれるよ",
        "The computer will stand in. You can come back with Join while the game lasts.",
    ),
    Sequel.COMPUTERS_FINISH: Text(
        "のこりは コンピューターだけだから、すぐに さいごまで すすんで おわるよ。もう もどれないよ",
        "Only computers will be left, so they will finish the game at once. You can't come back to it.",
    ),
    Sequel.GAME_STOPS: Text(
        "にんずうが たりなく なって、ゲームは おわるよ。"
        "つぎの ゲームの まえなら「さんか」で つづきが できるよ",
        "Too few will be left, so the game will end. Until the next one, Join takes it up again.",
    ),
    Sequel.GAME_ENDS: Text(
        "にんずうが たりなく なって、ゲームは おわるよ。もう もどれないよ",
        "Too few will be left, so the game will end. You can't come back to it.",
    ),
    Sequel.OUT_OF_THE_REMATCH: Text(
        "つぎの ゲームの メンバーから はずれるよ", "The next game will be dealt without you."
    ),
}


def consequence(sequel: Sequel, children: str, language: Language) -> str:
    """`children` names those who go along."""
    along = CHILDREN_GO_TOO.say(language, names=children) if children else ""
    return along + SEQUELS[sequel].say(language)
