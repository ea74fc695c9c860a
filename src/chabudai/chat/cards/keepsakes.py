"""What a group keeps from game to game: its album, its own cards and its settings."""

from collections.abc import Mapping, Sequence

from chabudai.chat import flex
from chabudai.chat.cards.parts import label, notice, word_chip
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import AnyChat
from chabudai.chat.reading import vocabulary as v
from chabudai.chat.reading.phrase import Words
from chabudai.chat.scene import Scene
from chabudai.language import Text
from chabudai.table.model import Album, GameCount

ALBUM = Text("📖 みんなの きろく", "📖 Our album")
NO_GAMES_YET = Text(
    "まだ きろくは ないよ。さいごまで あそぶと ここに のるよ",
    "Nothing yet. Finish a game and it will be here.",
)
PLAYED = Text("あそんだ かず：{count}", "Games played: {count}")
CLEARED = Text("クリア：{count}", "Cleared: {count}")
BEST_RUN = Text("さいこう きろく：{count}もん", "Best run: {count} topics")
WINS = Text("🏆 かった かず", "🏆 Wins")
MOST_ALIKE = Text("💞 いちばん きが あう ふたり", "💞 Who think most alike")
PAIR = Text("{one}と {other}（{count}かい）", "{one} and {other} ({count} times)")
TOPICS = Text("🏠 うちの おだい", "🏠 Our topics")
HINTS = Text("🏠 うちの ヒント", "🏠 Our hints")
TOPIC_EXAMPLE = Text(
    "「おだい ついか うちの ごはん」のように おくってね。1かいの ゲームに 2まいまで まざるよ",
    'Send something like "add topic our favourite dinner". Up to two join each game.',
)
HINT_EXAMPLE = Text(
    "「ヒント ついか パパは すき？」のように おくってね。1かいの ゲームに 10まいまで まざるよ",
    'Send something like "add hint does Dad like it?". Up to ten join each game.',
)
ADD = Text("➕ ついか", "➕ Add")
REMOVE = Text("けす", "Remove")
REMOVED = Text("「{card}」を けしたよ", 'I removed "{card}".')
PUT_BACK = Text("もとに もどす", "Put it back")
SETTINGS = Text("⚙️ せってい", "⚙️ Settings")
LANGUAGE = Text("ことば", "Language")
REMINDERS = Text("1にち まったら おしらせ", "Remind a player after a day")
ADVICE = Text("かずあての「おしえて」", "Advice in Kazuate")


def album(scene: Scene, kept: Album, chats: Mapping[str, AnyChat]) -> Message:
    body = [_game_counts(scene, count, chats[count.game]) for count in kept.games if count.game in chats]
    if winners := sorted((member for member in kept.members if member.wins), key=lambda m: -m.wins):
        lines = (flex.row(flex.text(m.name, "sm"), flex.bold(str(m.wins), "sm", flex=0)) for m in winners)
        body.append(flex.panel(flex.bold(scene.say(WINS)), *lines))
    if kept.alike:
        names = {member.number: member.name for member in kept.members}
        most = max(times for _, _, times in kept.alike)
        pairs = [
            flex.text(scene.say(PAIR, one=names[one], other=names[other], count=times), "sm")
            for one, other, times in kept.alike
            if times == most
        ]
        body.append(flex.panel(flex.bold(scene.say(MOST_ALIKE)), *pairs[:15]))
    footer = [flex.chips(word_chip(scene, v.MENU), word_chip(scene, v.ERASE_ALBUM) if body else None)]
    bubble = flex.bubble(flex.banner(scene.say(ALBUM)), body or [flex.text(scene.say(NO_GAMES_YET))], footer)
    return flex.card(scene.say(ALBUM), bubble)


def own_cards(
    scene: Scene, topics: Sequence[str], hints: Sequence[str], limit: int, hints_first: bool = False
) -> Message:
    kinds = [(TOPICS, topics, TOPIC_EXAMPLE, v.ADD_TOPIC), (HINTS, hints, HINT_EXAMPLE, v.ADD_HINT)]
    bubbles = (
        flex.bubble(
            flex.banner(scene.say(title), note=f"{len(cards)} / {limit}"),
            [*(_own_card(scene, card) for card in cards), flex.aside(scene.say(example))],
            [flex.chip(scene.say(ADD), scene.prefills(add))],
        )
        for title, cards, example, add in (reversed(kinds) if hints_first else kinds)
    )
    return flex.card(label(scene, v.CARDS), *bubbles)


def removed(scene: Scene, card: str, was_topic: bool) -> Message:
    put_back = scene.moves(v.ADD_TOPIC if was_topic else v.ADD_HINT, card)
    return notice(
        scene.say(REMOVED, card=card),
        flex.chips(flex.chip(scene.say(PUT_BACK), put_back, "xs"), word_chip(scene, v.CARDS)),
    )


def settings(scene: Scene, reminders: bool) -> Message:
    def option(words: Words, chosen: bool, *prefix: Words) -> Json | None:
        colors = {"color": flex.WOOD, "ink": flex.WHITE} if chosen else {}
        return flex.chip("✓ " * chosen + label(scene, words), scene.sends(*prefix, words), **colors)

    body = [
        flex.bold(scene.say(LANGUAGE), "sm"),
        flex.chips(option(v.JAPANESE, scene.language == "ja"), option(v.ENGLISH, scene.language == "en")),
    ]
    for title, words, is_on in ((REMINDERS, v.REMINDERS, reminders), (ADVICE, v.ADVICE, scene.advice)):
        switch = flex.chips(option(v.ON, is_on, words), option(v.OFF, not is_on, words))
        body += [flex.bold(scene.say(title), "sm"), switch]
    footer = [flex.chips(word_chip(scene, v.MENU), word_chip(scene, v.BOARD))]
    return flex.card(scene.say(SETTINGS), flex.bubble(flex.banner(scene.say(SETTINGS)), body, footer))


def _game_counts(scene: Scene, count: GameCount, chat: AnyChat) -> Json:
    lines = [scene.say(PLAYED, count=count.played)]
    if count.best_run:
        lines += [scene.say(CLEARED, count=count.team_wins), scene.say(BEST_RUN, count=count.best_run)]
    title = flex.bold(f"{chat.emoji} {label(scene, chat.title)}", color=chat.color)
    return flex.panel(title, *(flex.text(line, "sm") for line in lines))


def _own_card(scene: Scene, card: str) -> Json:
    remove = flex.chip(scene.say(REMOVE), scene.moves(v.REMOVE_CARD, card), "xs")
    return flex.row(flex.text(card, "sm", gravity="center"), flex.column(remove, width="64px"), spacing="sm")
