// One chat's transcript.
import { button, el, english } from "./dom.js";
import { drawFlex, shrinkToFit, tappable } from "./flex.js";
import { avatar, botAvatar } from "./people.js";

const NOTICES = {
  joined: ["が さんかしました", "joined"],
  left: ["が たいしゅつしました", "left"],
  unsent: ["が そうしんを とりけしました", "unsent a message"],
};
const TIME = new Intl.DateTimeFormat("ja", { timeStyle: "short", timeZone: "Asia/Tokyo" });
const DAY = new Intl.DateTimeFormat("ja", { month: "numeric", day: "numeric", weekday: "short", timeZone: "Asia/Tokyo" });

export class Log {
  node = Object.assign(el("div", "log"), { role: "log" });
  #rows = new Map();
  #day;
  #owner;

  constructor({ onTap, onUnsend }) {
    this.onTap = onTap;
    this.onUnsend = onUnsend;
  }

  add(entries, state) {
    let grew = false;
    for (const entry of entries) {
      const row = entry.via === "notice" ? notice(entry, state) : this.#message(entry, state);
      if (this.#rows.has(entry.id)) {
        this.#rows.get(entry.id).replaceWith(row);
      } else {
        const day = DAY.format(entry.at * 1000);
        if (day !== this.#day) this.node.append(el("p", "notice", (this.#day = day)));
        this.node.append(row);
        grew = true;
      }
      this.#rows.set(entry.id, row);
      this.#takeSide(row);
      shrinkToFit(row);
    }
    if (grew) this.scrollToEnd();
  }

  // The owner's messages go on the right, as on their own phone.
  showAs(personId) {
    this.#owner = personId;
    this.#rows.forEach((row) => this.#takeSide(row));
  }

  scrollToEnd() {
    this.node.scrollTop = this.node.scrollHeight;
  }

  #takeSide(row) {
    row.classList.toggle("mine", row.dataset.sender === this.#owner);
  }

  #message(entry, state) {
    const person = state.people.get(entry.sender);
    const onTap = (action) => this.onTap(entry.id, action);
    const name = el("div", "name", person?.name ?? state.bot);
    if (entry.via === "push") name.append(el("span", "tag", "プッシュ push"));
    if (entry.silent) name.append(Object.assign(el("span", "silent", "🔕"), { title: "つうちなし No notification" }));
    const aside = el("div", "aside", el("time", "", TIME.format(entry.at * 1000)));
    if (person) aside.prepend(button("unsend", () => this.onUnsend(entry.id, person.id), "とりけす ", english("Unsend")));
    const content = el("div", "content", draw(entry, onTap), entry.message.type !== "flex" && aside);
    const row = el("div", `row ${person ? "from-person" : "from-bot"}`, person ? avatar(person) : botAvatar(), name, content);
    row.dataset.sender = entry.sender ?? "bot";
    const items = entry.message.quickReply?.items.map(({ action }) => tappable(el("span", "", action.label), action, onTap));
    if (items) row.append(el("div", "quick-replies", ...items));
    return row;
  }
}

function draw({ message, runs }, onTap) {
  if (runs) return el("p", "speech", ...runs.map((run) => (run.mention ? el("span", "mention", run.text) : run.text)));
  if (message.type === "flex") return drawFlex(message.contents, onTap);
  return el("div", "sticker", message.type === "sticker" ? "🐻" : "🖼️");
}

function notice(entry, state) {
  const name = state.people.get(entry.sender)?.name ?? state.bot;
  const [japanese, inEnglish] = NOTICES[entry.message.type];
  return el("p", "notice", `${name}${japanese} `, english(inEnglish));
}
