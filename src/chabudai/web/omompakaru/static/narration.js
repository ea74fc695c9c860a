// Omompakaru for the ear.

/** @import { Layout, Lines } from "../../static/types.js" */
/** @import { Clue, Round, Snapshot } from "./types.js" */
import { listed, t } from "../../static/language.js";
import { step } from "../../static/narrator.js";
import { nameOf } from "../../static/state.js";
import { legible } from "./board.js";
import { countdown, unread } from "./reading.js";

/**
 * @param {Snapshot} snapshot
 * @param {Layout} layout
 * @returns {Lines}
 */
export function narrate({ view, over, seat }, { prompt, calling }) {
  const past = unread(view);
  if (past === "clear") return [{ news: "end", text: prompt }];
  const round = past === null ? view.verdict : view.rounds[past];
  if (round) return tellReveal(round, prompt);
  if (over) return [{ news: "end", text: prompt }];
  const [topic, name] = [view.topic?.text, nameOf(seat ?? -1)];
  const isChallenge = view.phase === "thinking";
  return [
    { news: "topic", at: ".topic", text: t(`おだいは、${topic}！`, `The topic is: ${topic}!`) },
    ...view.clues.map((clue, index) => ({ news: `hint ${index}`, at: ".clue.latest", text: tellClue(clue) })),
    isChallenge && { news: "challenge", text: t("チャレンジ！", "Challenge!") },
    !calling && { text: prompt },
    step(".calling .card", `${name}の ばん！ カードを 1まい おしてね`, `Your turn, ${name}! Tap a card`),
    step(".held ~ .choices button", "どれかな？ おしてね", "Which is it? Tap one"),
    step(".held ~ * [data-offer=hint]", "ここを おして、こえで こたえてね", "Tap here, and answer aloud"),
    step(".choice[data-offer=word]", "ないしょで、えを ひとつ えらんでね", "Pick one picture, in secret"),
    step(
      "[data-offer=challenge]",
      "わかったら、ほのおで チャレンジ",
      "If you know, tap the fire to challenge",
    ),
    step("[data-offer=reveal]", "メガホンを おして、せーの！", "Tap the megaphone to reveal!"),
  ];
}

/** @param {Clue} clue */
function tellClue({ seat, card, answer }) {
  const name = nameOf(seat);
  return `${t(`${name}の ヒント。`, `${name}'s hint. `)}${card.text} ${answer?.text ?? ""}`;
}

/**
 * @param {Round} round
 * @param {string} prompt
 * @returns {Lines}
 */
function tellReveal({ groups, outcome }, prompt) {
  if (countdown()) return [{ news: "reveal", text: prompt }];
  return [
    ...groups.map((group) => {
      const [names, word] = [listed(group.map(({ seat }) => nameOf(seat))), legible(group[0]).text];
      return { news: "words", text: t(`${names}は、${word}`, `${names}: ${word}`) };
    }),
    { news: "outcome", text: outcome ? `${outcome.text} ${prompt}` : prompt },
    step("[data-offer=same]", "おなじなら、まる", "If they're the same, tap the ring"),
    step("[data-offer=different]", "ちがったら、ばつ", "If not, tap the cross"),
  ];
}
