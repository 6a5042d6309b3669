/* global Reveal, RevealHighlight, RevealNotes */
"use strict";

/**
 * A player or a game that has the focus keeps its keys, but for the two that a clicker sends.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheDeck(event) {
  const inLive = event.target instanceof Element && event.target.closest(".live") !== null;
  return !inLive || event.key === "PageUp" || event.key === "PageDown";
}

Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0,
  center: false,
  hash: true,
  slideNumber: "c/t",
  transition: "none",
  controlsTutorial: false,
  pdfSeparateFragments: false,
  scrollActivationWidth: null,
  keyboardCondition: isForTheDeck,
  plugins: [RevealHighlight, ...(typeof RevealNotes === "undefined" ? [] : [RevealNotes])],
});

// Otherwise a player on the slide just left would go on taking the keys.
Reveal.on("slidechanged", () => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
