// Nothing is squeezed to fit. What is too long for the screen scrolls as a whole, and says that there is more.

/** The tray stays in sight while it leaves the table this much of the screen. */
const LEAST_FOR_THE_TABLE = 0.4;
const SLACK = 16;

/** @param {HTMLElement} page */
export function fitTray(page) {
  const [tray, foot] = [".tray", ".foot"].map((part) => page.querySelector(part)?.clientHeight ?? 0);
  const isBeside = (page.querySelector(".tray")?.clientWidth ?? 0) < page.clientWidth / 2;
  const isDocked = tray + foot <= page.clientHeight * (isBeside ? 1 : 1 - LEAST_FOR_THE_TABLE);
  page.classList.toggle("docked", isDocked);
  page.style.setProperty("--foot", `${foot}px`);
  page.style.setProperty("--dock", `${isBeside ? 0 : foot + (isDocked ? tray : 0)}px`);
}

export function markScrolling() {
  for (const part of document.querySelectorAll("#page, .sheet-body")) {
    part.classList.toggle("more-above", part.scrollTop > SLACK);
    part.classList.toggle("more-below", part.scrollHeight - part.clientHeight - part.scrollTop > SLACK);
  }
}
