// The rules, told through one example.

import { say, t } from "../../static/language.js";

export function rules() {
  return [
    {
      heading: say("omompakaru.RULE_TEAM_TITLE"),
      example: t("「あかい くだもの」\n🤔 🍓？ 🍎？", '"A red fruit"\n🤔 🍓? 🍎?'),
      text: say("omompakaru.RULE_TEAM"),
    },
    {
      heading: say("omompakaru.RULE_HINT_TITLE"),
      example: t("📏「おおきさは？」「ちいさい」\n💡 🍓かな！", '📏 "How big?" "Small"\n💡 🍓, then!'),
      text: say("omompakaru.RULE_HINT"),
    },
    {
      heading: say("omompakaru.RULE_CHALLENGE_TITLE"),
      example: `🍓 🍓 🍓 → ⭐\n🍓 🍓 🍒 → ${t("おしい！", "So close!")}`,
      text:
        say("omompakaru.RULE_CHALLENGE", { how: t("みんなが ことばを きめたら", "Once every word is in,") }) +
        t("ことばは さきに きめて おいても いいよ。", " You may give your word early, and change it."),
    },
    {
      heading: say("omompakaru.RULE_GOAL_TITLE"),
      example: "⭐⭐⭐⭐⭐ → 🎉",
      text: say("omompakaru.RULE_GOAL") + t("みじかい ゲームは 3もんだよ。", " A short game takes three."),
    },
  ];
}
