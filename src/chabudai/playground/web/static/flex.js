// Draws a Flex message. LINE publishes keywords, not pixels: these are the pixels of its web rendering.
import { el, styled } from "./dom.js";

const FONT = { xxs: 11, xs: 13, sm: 14, md: 16, lg: 19, xl: 22, xxl: 29, "3xl": 35, "4xl": 48, "5xl": 74 };
const IMAGE = { xxs: 40, xs: 60, sm: 80, md: 100, lg: 120, xl: 140, xxl: 160, "3xl": 180, "4xl": 200, "5xl": 220 };
const GAP = { none: 0, xs: 2, sm: 4, md: 8, lg: 12, xl: 16, xxl: 20 };
const BORDER = { none: 0, light: 0.5, normal: 1, medium: 2, "semi-bold": 3, bold: 4 };
const WEIGHT = { regular: "400", bold: "700" };
const GRAVITY = { top: "flex-start", center: "center", bottom: "flex-end" };
const SMALLEST_FONT = 4;

const length = (keywords, value) => (value in keywords ? `${keywords[value]}px` : value);

export function drawFlex(container, onTap) {
  if (container.type === "bubble") return bubble(container, onTap);
  return el("div", "fx-carousel", ...container.contents.map((each) => bubble(each, onTap)));
}

// Needs a layout, so call it once the message is on the page.
export function shrinkToFit(root) {
  for (const label of root.querySelectorAll(".fx-shrink")) {
    const parts = [label, ...label.children];
    const sizes = parts.map((part) => parseFloat(getComputedStyle(part).fontSize));
    for (let size = sizes[0] - 0.5; overflows(label) && size >= SMALLEST_FONT; size -= 0.5) {
      parts.forEach((part, index) => (part.style.fontSize = `${(sizes[index] * size) / sizes[0]}px`));
    }
  }
}

// scrollWidth is rounded, and a fraction of a pixel is enough to bring the ellipsis.
function overflows(label) {
  const contents = document.createRange();
  contents.selectNodeContents(label);
  return contents.getBoundingClientRect().width > label.getBoundingClientRect().width + 0.01;
}

export function tappable(node, action, onTap) {
  if (!action) return node;
  node.role = "button";
  node.tabIndex = 0;
  node.dataset.action = action.text ?? action.data ?? action.uri ?? action.type;
  const fire = (event) => {
    event.preventDefault();
    event.stopPropagation();
    onTap(action);
  };
  node.addEventListener("click", fire);
  node.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && fire(event));
  return node;
}

function bubble(spec, onTap) {
  const node = el("div", `fx-bubble fx-${spec.size ?? "mega"}`);
  node.dir = spec.direction ?? "ltr";
  for (const name of ["header", "hero", "body", "footer"]) {
    if (!spec[name]) continue;
    const style = spec.styles?.[name] ?? {};
    const block = el("div", `fx-block fx-${name}`, component(spec[name], onTap));
    if (style.separator && node.firstChild) {
      block.style.borderTop = `1px solid ${style.separatorColor ?? "var(--fx-rule)"}`;
    }
    node.append(styled(block, { backgroundColor: style.backgroundColor }));
  }
  return tappable(node, spec.action, onTap);
}

function component(spec, onTap) {
  const node = styled(DRAW[spec.type](spec, onTap), {
    position: spec.position,
    top: length(GAP, spec.offsetTop),
    bottom: length(GAP, spec.offsetBottom),
    insetInlineStart: length(GAP, spec.offsetStart),
    insetInlineEnd: length(GAP, spec.offsetEnd),
  });
  return spec.type === "button" ? node : tappable(node, spec.action, onTap);
}

function box(spec, onTap) {
  const node = styled(el("div", `fx-box fx-${spec.layout}`), {
    width: spec.width,
    height: spec.height,
    maxWidth: spec.maxWidth,
    maxHeight: spec.maxHeight,
    padding: length(GAP, spec.paddingAll),
    paddingTop: length(GAP, spec.paddingTop),
    paddingBottom: length(GAP, spec.paddingBottom),
    paddingInlineStart: length(GAP, spec.paddingStart),
    paddingInlineEnd: length(GAP, spec.paddingEnd),
    backgroundColor: spec.backgroundColor,
    backgroundImage: spec.background && gradient(spec.background),
    borderColor: spec.borderColor,
    borderWidth: length(BORDER, spec.borderWidth),
    borderRadius: length(GAP, spec.cornerRadius),
    justifyContent: spec.justifyContent,
    alignItems: spec.alignItems,
  });
  spec.contents.forEach((child, index) => node.append(place(component(child, onTap), child, spec, index)));
  return node;
}

function place(node, child, parent, index) {
  if (child.position === "absolute") return node;
  const vertical = parent.layout === "vertical";
  const fixed = ["separator", "icon"].includes(child.type) || (vertical ? child.height : child.width);
  const share = fixed ? 0 : (child.flex ?? (vertical && child.type !== "filler" ? 0 : 1));
  const spacing = index > 0 && child.type !== "filler" ? parent.spacing : undefined;
  return styled(node, {
    flex: share ? `${share} 0 ${vertical ? "auto" : "0px"}` : "none",
    [vertical ? "marginTop" : "marginInlineStart"]: length(GAP, child.margin ?? spacing),
  });
}

function gradient({ angle, startColor, centerColor, centerPosition = "50%", endColor }) {
  const stops = [startColor, centerColor && `${centerColor} ${centerPosition}`, endColor];
  return `linear-gradient(${angle}, ${stops.filter(Boolean).join(", ")})`;
}

function font(node, spec) {
  return styled(node, {
    fontSize: length(FONT, spec.size),
    fontWeight: WEIGHT[spec.weight],
    fontStyle: spec.style,
    color: spec.color,
    textDecoration: spec.decoration,
  });
}

function text(spec) {
  const spans = spec.contents?.map((span) => font(el("span", "", span.text), span));
  const label = font(el("p", spec.wrap ? "fx-wrap" : "fx-line", ...(spans?.length ? spans : [spec.text])), spec);
  label.classList.toggle("fx-shrink", spec.adjustMode === "shrink-to-fit" && !spec.wrap);
  styled(label, { textAlign: spec.align, lineHeight: spec.lineSpacing && `calc(1.4em + ${spec.lineSpacing})` });
  if (spec.wrap && spec.maxLines) {
    styled(label, { display: "-webkit-box", webkitBoxOrient: "vertical", webkitLineClamp: spec.maxLines });
  }
  return styled(el("div", "fx-item", label), { justifyContent: GRAVITY[spec.gravity] });
}

function button(spec, onTap) {
  const style = spec.style ?? "link";
  const label = el("p", "fx-line", spec.action.label);
  label.classList.toggle("fx-shrink", spec.adjustMode === "shrink-to-fit");
  const face = el("div", `fx-button fx-${style} fx-height-${spec.height ?? "md"}`, label);
  styled(face, { [style === "link" ? "color" : "backgroundColor"]: spec.color });
  return styled(el("div", "fx-item", tappable(face, spec.action, onTap)), { justifyContent: GRAVITY[spec.gravity] });
}

// The page fetches nothing from outside, so a picture is a grey patch of the right size.
function picture(spec, width) {
  return styled(el("div", "fx-picture"), { width, aspectRatio: (spec.aspectRatio ?? "1:1").replace(":", "/") });
}

function image(spec) {
  const width = spec.size === "full" ? "100%" : length(IMAGE, spec.size ?? "md");
  return styled(el("div", "fx-item", picture(spec, width)), {
    alignItems: spec.align ?? "center",
    justifyContent: GRAVITY[spec.gravity],
    backgroundColor: spec.backgroundColor,
  });
}

const DRAW = {
  box,
  text,
  button,
  image,
  icon: (spec) => styled(picture(spec), { height: length(FONT, spec.size ?? "md") }),
  separator: (spec) => styled(el("div", "fx-separator"), { backgroundColor: spec.color }),
  filler: () => el("div"),
};
