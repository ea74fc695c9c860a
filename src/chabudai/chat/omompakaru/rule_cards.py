"""The rules in four cards, told through one example, and a fifth of house rules."""

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.messages import parts
from chabudai.chat.omompakaru import grammar
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.render_context import RenderContext
from chabudai.language import Text
from chabudai.wording import omompakaru as shared

_PAGES = (
    (
        shared.RULE_TEAM_TITLE,
        Text(
            "おだい\n「あかい くだもの」\n🤔 いちご？ りんご？", 'Topic\n"A red fruit"\n🤔 Strawberry? Apple?'
        ),
        shared.RULE_TEAM,
    ),
    (
        shared.RULE_HINT_TITLE,
        Text(
            "「どのくらいの おおきさ？」\nママ「ひとくち サイズ」\n💡 いちごかな！",
            '"How big is it?"\nMum: "One bite"\n💡 Strawberry, then!',
        ),
        shared.RULE_HINT,
    ),
    (
        shared.RULE_CHALLENGE_TITLE,
        Text("せーの！\n🍓 🍓 🍓 → ⭐\n🍓 🍓 🍒 → 💔", "Reveal!\n🍓 🍓 🍓 → ⭐\n🍓 🍓 🍒 → 💔"),
        shared.RULE_CHALLENGE.fill(
            how=Text("ことばを わたしに こっそり おくって", "Everyone sends me a word in secret, then")
        ),
    ),
    (
        shared.RULE_GOAL_TITLE,
        Text("⭐⭐⭐⭐⭐\nクリア！\n❤️は にんずうぶん", "⭐⭐⭐⭐⭐\nCleared!\nOne ❤️ for each player"),
        shared.RULE_GOAL,
    ),
    (
        Text("ちゃぶだいの おまけルール", "Our house rules"),
        Text(
            "みじかく：⭐⭐⭐で クリア\nこえで：かかずに いう\nふたりでも ❤️❤️❤️",
            "Short: ⭐⭐⭐ clears it\nAloud: no typing\nTwo players get ❤️❤️❤️",
        ),
        Text(
            "ことばは さきに おくって おけるよ。かんたんの カードなら えから えらべるよ。"
            "とちゅうからでも「さんか」で はいれるよ。",
            "You may send your word early, or with the easy cards pick a picture. "
            'Say "join" to come in late.',
        ),
    ),
)


def rules(context: RenderContext) -> Message:
    pages = [
        (heading, flex.panel(flex.bold(context.say(example), align="center"), color=w.BLUSH), words)
        for heading, example, words in _PAGES
    ]
    return parts.rule_cards(context, parts.label(context, grammar.TITLE), w.COLOR, pages)
