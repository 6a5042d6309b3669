// A lesson's page: its code in colour, its exercises, and its drawings on a phone.
/* global codeLine, askIn, recall, noteProgress */

for (const code of document.querySelectorAll("code.language-rust")) {
  const lines = (code.textContent ?? "").trimEnd().split("\n");
  code.replaceChildren(...lines.map((line) => codeLine(`${line}\n`)));
}

/** @type {HTMLElement[]} */
const exercises = Array.from(document.querySelectorAll("[data-exercise]"));
const keyOf = (/** @type {HTMLElement} */ section) => `lessons/${section.dataset.exercise}`;
// An exercise stays done when the student goes on to see what the wrong lines do.
const countDone = () =>
  noteProgress(exercises.filter((it) => recall(keyOf(it)).wasRight).length, exercises.length);
for (const section of exercises) askIn(section, keyOf(section), countDone);
countDone();

// On a phone a drawing keeps the size at which its words can be read, and scrolls if it must.
addEventListener("load", () => {
  for (const image of document.images) {
    if (!image.src.startsWith("data:image/svg") || !image.closest(".output")) continue;
    // Its smallest words are 15 px, which this makes 12.
    image.style.setProperty("--legible", `${Math.ceil(0.8 * image.naturalWidth)}px`);
  }
  // A phone shows no scroll bar, so the page says where more than a margin is out of sight.
  const watcher = new ResizeObserver((entries) => {
    requestAnimationFrame(() => {
      for (const { target } of entries) {
        target.classList.toggle("wide", target.scrollWidth > target.clientWidth + 32);
      }
    });
  });
  for (const box of document.querySelectorAll(".output, .river-sheet > div, main table")) {
    watcher.observe(box);
  }
});
