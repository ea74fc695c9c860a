// Omompakaru for the ear, and for a first game.

/** @import { Layout, Lines } from "../../static/types.js" */
/** @import { Clue, Picture, Round, Snapshot, View } from "./types.js" */
import { say, step, t } from "../../static/language.js";
import { nameOf } from "../../static/state.js";
import { legible, tellAside } from "./board.js";
import { whyPlayingOnEnded } from "./ending.js";
import { countdown, missedHints, unread } from "./reading.js";

/**
 * @param {Snapshot} snapshot
 * @param {Layout} layout
 * @returns {Lines}
 */
export function narrate({ view, over, seat, players, my_seats: seats }, { prompt, asking }) {
  const past = unread(view);
  const round = past === null ? view.verdict : past !== "clear" && view.rounds[past];
  if (round) {
    const missed = missedHints(round, Number(past ?? view.rounds.length));
    return [
      ...(missed.length ? tellHints(round.topic, missed) : []),
      ...tellReveal(round, view.aloud, prompt),
    ];
  }
  const score = view.won > 0 && { news: "end", text: say("omompakaru.FINAL_SCORE", { count: view.won }) };
  const why = past === null && whyPlayingOnEnded(view);
  if (past === "clear" || over)
    return [why ? { news: "end", text: why } : null, { news: "end", text: prompt }, score];
  return [
    view.won >= view.goal && { news: "on", text: t("まだまだ つづくよ！", "We're playing on!") },
    ...tellHints(view.topic, view.clues),
    ...view.asides
      .filter(({ topic }) => topic === view.rounds.length)
      .map((aside) => ({ news: "aside", text: tellAside(aside) })),
    view.phase === "thinking" && {
      news: "challenge",
      text: t("こたえあわせの じかんだよ！", "Time to compare!"),
    },
    // The topic was told before the phone went round.
    asking && seats.length > 1 && view.topic && { text: view.topic.text },
    view.aloud &&
      view.pictures.length > 0 &&
      !view.clues.some((clue) => clue.seat === seat) && {
        text: t("えを ひとつ、こころの なかで えらんでね", "Pick one picture, in your head"),
      },
    { text: prompt, at: ".calling .card, .choice, [data-offer=hint]" },
    step("[data-offer=hint]", "ボタンを おして、こえで こたえてね", "Tap the button, and answer out loud"),
    players[seat ?? -1]?.child &&
      step(
        ".tray:not(:has(.choice)) .word-entry input",
        "おうちの ひとに こっそり いって、かいて もらってね",
        "Whisper it to a grown-up, who can type it for you",
      ),
    step(
      `${view.clues.length && hasHinted(view, seat) ? "" : ".primary"}[data-offer=challenge]`,
      "わかったら、ほのおで チャレンジ",
      "If you know, tap the fire to challenge",
    ),
    view.aloud &&
      hasHinted(view, seat) &&
      step(
        "[data-offer=challenge]",
        "あいずで、みんな いっしょに いうよ",
        "Then you all say it, on the count",
      ),
    !view.rounds.length &&
      step(".word-entry .speaker", "えの なまえは、ここで きけるよ", "Tap here to hear their names"),
    step("[data-offer=reveal]", "メガホンを おして、せーの！", "Tap the megaphone to reveal!"),
    view.clues.length > 0 &&
      step(
        ".tray:has([data-offer=reveal]) :is([data-opens=word], [data-looks])",
        "ヒントを きいて かえたく なったら、ここ",
        "If the hints changed your mind, tap here first",
      ),
  ];
}

/**
 * @param {Snapshot} snapshot
 * @returns {Lines}
 */
export function lessons({ view, seat }) {
  return [
    step(
      ".topic",
      "みんなで おなじ ものを おもいうかべたら かち！ こえには ださないでね",
      "You win if you all think of the same thing. Don't say it aloud!",
    ),
    step(
      ".held",
      "じぶんが きめた ものの ことを こたえると、みんなへの ヒントに なるよ",
      "Answer about your own secret. That is your hint to the others",
    ),
    hasHinted(view, seat) &&
      step(
        "[data-offer=challenge]",
        "みんな おなじだと おもったら チャレンジ。そろうと ほしが もらえるよ",
        "Challenge when you think you all agree. A match wins a star",
      ),
    hasHinted(view, seat) &&
      view.given.includes(seat ?? -1) &&
      step(
        "[data-opens=word]",
        "みんなの ヒントに あわせて、ここで かえても いいよ",
        "You may change your mind here, to fit the others' hints",
      ),
    view.rounds.length > 0 &&
      step(
        ".room:not(:has(.shown)) .score",
        "ハートは ライフ。なくなる まえに、ほしを ぜんぶ あつめよう",
        "Hearts are lives. Fill every star before they run out",
      ),
  ];
}

/**
 * @param {View} view
 * @param {number | null} seat
 */
function hasHinted(view, seat) {
  return [...view.rounds, view].some(({ clues }) => clues.some((clue) => clue.seat === seat));
}

/**
 * @param {Picture | null} topic
 * @param {Clue[]} clues
 */
function tellHints(topic, clues) {
  const hints = clues.map(({ seat, card, answer }, index) => ({
    news: "hint",
    at: index === clues.length - 1 ? ".clue.latest" : undefined,
    text: `${nameOf(seat)}${t("の ヒント。", "'s hint. ")}${card.text} ${answer?.text ?? ""}`,
  }));
  return [{ news: "topic", at: ".topic", text: `${t("おだいは、", "The topic: ")}${topic?.text}` }, ...hints];
}

/**
 * @param {Round} round
 * @param {boolean} isAloud
 * @param {string} prompt
 * @returns {Lines}
 */
function tellReveal({ groups, outcome }, isAloud, prompt) {
  // Where all speak on the count, the voice ends with the screen's.
  const beat = isAloud && countdown() > 1 ? t("いくよ！", "Ready?") : prompt;
  if (countdown()) return [{ news: "reveal", text: beat }];
  return [
    ...groups.map((group) => {
      const [names, word] = [
        group.map(({ seat }) => nameOf(seat)).join(t("と ", " and ")),
        legible(group[0]).text,
      ];
      return { news: "words", text: t(`${names}は、${word}`, `${names}: ${word}`) };
    }),
    outcome
      ? { news: "outcome", at: ".score", text: `${outcome.text} ${prompt}` }
      : {
          at: "[data-offer=same], [data-offer=different]",
          text: isAloud ? t("おなじ ことばだった？", "Was it the same word?") : prompt,
        },
    step("[data-offer=same]", "おなじなら、まる", "If they're the same, tap the ring"),
    step("[data-offer=different]", "ちがったら、ばつ", "If not, tap the cross"),
  ];
}
