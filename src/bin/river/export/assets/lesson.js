/* global RevealHighlight */
"use strict";

for (const code of document.querySelectorAll("code.language-rust")) {
  const { hljs } = RevealHighlight();
  // Each line is a block, so that one that wraps can hang past its own indentation.
  const lines = (code.textContent ?? "").split(/(?<=\n)/).map((text) => {
    const line = Object.assign(document.createElement("span"), { className: "line" });
    line.innerHTML = hljs.highlight(text, { language: "rust" }).value;
    line.style.setProperty("--indent", `${text.search(/[^ ]|$/)}`);
    return line;
  });
  code.replaceChildren(...lines);
}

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
