// A lesson's page: its code in colour, its exercises, and its drawings on a phone.
/* global codeLine, askIn, keepLegible, recall, noteProgress */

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

for (const box of document.querySelectorAll(".output, .river-sheet > div, main table")) keepLegible(box);
