// The text box at the foot of a chat.
import { fromTemplate } from "./dom.js";

// Safari ends the composition before it sends the Enter that confirms it, and marks that key only so.
const IME_KEY_CODE = 229;

export class Composer {
  node = fromTemplate("composer");
  box = this.node.querySelector("textarea");

  constructor({ onSay, onSticker }) {
    this.node.querySelector(".sticker-key").addEventListener("click", onSticker);
    this.node.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.box.value.trim()) return;
      onSay(this.box.value);
      this.box.value = "";
    });
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY_CODE) return;
      event.preventDefault();
      this.node.requestSubmit();
    });
  }

  describe(placeholder, enabled) {
    this.box.placeholder = this.box.ariaLabel = placeholder;
    for (const control of this.node.elements) control.disabled = !enabled;
  }

  prefill(draft) {
    this.box.value = draft;
    this.box.focus();
  }
}
