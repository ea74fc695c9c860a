"""Omompakaru's longer steps, as a family takes them."""

from chabudai.chat.postback import Postback


def pictures_in(heard, seat=None):
    """The buttons of a hand that give a word."""
    buttons = ((action, Postback.read(action.get("data", ""))) for action in heard.actions)
    return [
        action
        for action, button in buttons
        if button and {"こたえ", "answer"} & set(button.command.split()) and seat in (None, button.seat)
    ]


def give_hint(family, answer="まるい"):
    number = family.view().card_numbers[family.awaited()[0]][0]
    return family.whose_turn().plays(f"ヒント {number} {answer}")


def everyone_answers(family, *words):
    """A word for each awaited seat in order. The last serves for the rest."""
    names = [player.name for player in family.table.players]
    for index, seat in enumerate(family.awaited()):
        family.member_at(seat).whispers(f"{names[seat]} こたえ {words[min(index, len(words) - 1)]}")


def pick_pictures(family):
    """Everyone picks the same one, as a topic with the easy cards begins."""
    for seat, player in enumerate(family.table.players):
        family.member_at(seat).whispers(f"{player.name} こたえ {family.view().pictures[0].text.ja}")


def challenge(family, *words):
    challenger = family.whose_turn()
    challenger.plays("チャレンジ")
    everyone_answers(family, *words)
    return challenger.says("せーの")


def win_topic(family):
    return challenge(family, "りんご")


def lose_topic(family):
    challenge(family, "みかん", "りんご")
    return family.whose_turn().says("ちがった")


def topic_shown(family, language="ja"):
    return family.view().topic.say(language, [player.name for player in family.table.players])
