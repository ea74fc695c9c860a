import { el, styled } from "./dom.js";

const FACES = ["👩", "👨", "👵", "👴", "👧", "👦", "🧑", "🧒"];
const TINTS = ["#ffd9df", "#cfe6ff", "#e7dcff", "#d6f0d2", "#ffe9b8", "#ccf0ee"];

export function avatar(person) {
  const face = el("span", "avatar", FACES[person.number % FACES.length]);
  face.ariaHidden = "true";
  return styled(face, { background: TINTS[person.number % TINTS.length] });
}

export function botAvatar() {
  return Object.assign(el("img", "avatar"), { src: "/static/chabudai.svg", alt: "" });
}
