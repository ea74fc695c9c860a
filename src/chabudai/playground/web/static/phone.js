// One person's phone, open at their 1:1 chat with the bot.
import { Composer } from "./composer.js";
import { el, english, fromTemplate } from "./dom.js";
import { Log } from "./log.js";
import { avatar } from "./people.js";

export class Phone {
  node = fromTemplate("phone");

  constructor(person, send) {
    const act = (command) => send({ person: person.id, chat: person.id, ...command });
    this.log = new Log({
      onTap: (entry, action) => act({ do: "tap", entry, action }),
      onUnsend: (entry) => act({ do: "unsend", entry }),
    });
    this.log.showAs(person.id);
    this.composer = new Composer({ onSay: (text) => act({ do: "say", text }), onSticker: () => act({ do: "sticker" }) });
    this.node.dataset.person = person.name;
    this.node.querySelector("h2").append(avatar(person), el("span", "", `${person.name}の スマホ`, english("Private chat")));
    this.node.querySelector(".befriend").addEventListener("click", () => act({ do: "befriend" }));
    this.node.querySelector(".block").addEventListener("click", () => act({ do: "block" }));
    this.node.querySelector(".empty").before(this.log.node);
    this.node.querySelector(".screen").append(this.composer.node);
  }

  update(person, state) {
    const blocked = person.friendship === "blocked";
    this.node.querySelector(".befriend").hidden = person.friendship === "friend";
    this.node.querySelector(".block").hidden = person.friendship !== "friend";
    this.composer.describe(blocked ? "ブロックちゅう Blocked" : "ひみつで おくる In private", !blocked);
    this.log.add(state.chats.get(person.id).entries, state);
  }

  open(draft) {
    this.node.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.node.animate({ boxShadow: ["0 0 0 10px #f7931e", "0 0 0 0 #f7931e00"] }, 900);
    if (draft !== null) this.composer.prefill(draft);
  }
}
