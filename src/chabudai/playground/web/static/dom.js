// Children that are strings become text nodes, so nothing that people type is ever parsed as HTML.
export function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function english(text) {
  return Object.assign(el("small", "", text), { lang: "en" });
}

export function button(className, onClick, ...children) {
  const node = el("button", className, ...children);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

export function styled(node, styles) {
  for (const [name, value] of Object.entries(styles)) {
    if (value !== undefined) node.style[name] = value;
  }
  return node;
}
