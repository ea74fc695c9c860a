// The offers that end something for the others, or cannot be taken back. Whichever button has one asks first.

import { games } from "./games.js";
import { caption, listed, say, t } from "./language.js";
/** @import { Offer } from "./types.js" */
import { place } from "./place.js";
import { findOffer, nameOf, state } from "./state.js";

/**
 * @param {Offer} offer
 * @returns {{ emoji: string, label: string, consequence: string } | undefined}
 */
export function questionOf({ kind, seats = [], game: name, consequence: itsOwn }) {
  const [names, game] = [listed(seats.map(nameOf)), games.get(name)];
  const isLobby = state.snapshot?.stage === "lobby";
  /** @type {(emoji: string, label: string, consequence: string) => ReturnType<typeof questionOf>} */
  const question = (emoji, label, consequence) => ({ emoji, label, consequence });
  const dealing = findOffer("continue")
    ? t(
        "いまの ゲームは ここで おわって、みんなの あたらしい ゲームが はじまるよ",
        "This game ends here, and a new one starts for everyone.",
      )
    : t("おなじ メンバーで、あたらしい ゲームが はじまるよ", "A new game starts for the same players.");
  switch (kind) {
    case "again":
      return question("🔁", caption("SAME_AGAIN"), dealing);
    case "other_game":
      return game && question(game.emoji, game.title(), dealing);
    case "lobby":
      return question(
        "🪑",
        t("メンバー・ルール", "Players and rules"),
        t(
          "この ゲームを かたづけて、つぎの メンバーや ルールを きめるよ",
          "This game is put away, and you set up the next one.",
        ),
      );
    case "open":
      return game && isLobby
        ? question(game.emoji, game.title(), t("みんなの ゲームが かわるよ", "It changes for everyone."))
        : undefined;
    case "skip":
      return question(
        "⏭️",
        names ? t(`${names}を とばす`, `Skip ${names}`) : t("まだの ひとを とばす", "Skip the wait"),
        t("またずに さきへ すすむよ", "The game goes on without waiting."),
      );
    case "leave":
      return question(
        "👋",
        names ? t(`${names}を はずす`, `Remove ${names}`) : t("ぬける", "Leave"),
        names ? t("せきが ひとつ あくよ", "That frees the seat.") : itsOwn,
      );
    case "today_take_out":
      return question("🗑️", say("today.TAKE_OUT"), itsOwn);
    case "end":
      return question(
        "🛑",
        t("ゲームを おわる", "End the game"),
        t("みんなの ゲームが ここで おわるよ", "This ends it for everyone."),
      );
    case "forget":
      return question(
        "🗑️",
        t("わたしを わすれて", "Forget me"),
        place.hasChat
          ? t(
              "この ちゃぶだいから、きみと こどもの なまえ・こたえ・きろくを けして、この リンクも つかえなく するよ。もとには もどせないよ。ほかの グループからも けすには、わたしとの トークで「わすれて」と おくってね",
              'This erases your name, answers and records at this table only, and your children\'s, and voids this link. It cannot be undone. To be erased everywhere, send "forget me" in your own chat with me.',
            )
          : t(
              "この パソコンから、きみと こどもの なまえ・こたえ・きろくを けすよ。もとには もどせないよ",
              "This erases your name, answers and records from this computer, and your children's. It cannot be undone.",
            ),
      );
  }
}
