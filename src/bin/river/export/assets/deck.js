/* global Reveal, RevealHighlight, RevealNotes */
"use strict";

/** Whether the key that is being held down has turned its slide. */
let hasSkipped = false;

/**
 * A clicker's press goes to a player on the slide, and turns the slide once that has no more to
 * show. What the slide holds back comes after the player's steps. Held down, it turns one slide.
 * @param {1 | -1} by
 * @param {KeyboardEvent} key
 */
function click(by, key) {
  hasSkipped &&= key.repeat;
  if (hasSkipped || Reveal.isPaused()) return;
  const slide = Reveal.getCurrentSlide();
  const players = [...slide.querySelectorAll(".river-player")].filter((player) => {
    const shown = [...slide.querySelectorAll(".fragment.visible")];
    const isLatest = shown.length === 0 || shown.some((step) => step.contains(player));
    return !Reveal.isOverview() && isLatest && !player.closest(".fragment:not(.visible)");
  });
  const takes = (/** @type {Element} */ player) =>
    !player.dispatchEvent(new CustomEvent("river-step", { detail: by, cancelable: true }));
  if (!key.repeat && (by > 0 ? players : players.reverse()).some(takes)) return;
  if (by > 0) Reveal.next({ skipFragments: key.repeat });
  else Reveal.prev({ skipFragments: key.repeat });
  hasSkipped = slide !== Reveal.getCurrentSlide();
}

/**
 * Keeps the players and games in step between the projector's window and the copies of the deck in
 * the speaker's. Pages opened from a disk have no common origin, so they go by who opened whom.
 */
function mirrorWidgets() {
  const widgets = [...document.querySelectorAll(".river-player, .river-game")];
  /** @type {Window | null} */
  const projector = window.parent === window ? null : window.parent.opener;
  /** @type {Set<Window>} */
  const peers = new Set(projector ? [projector] : []);
  /** @type {Map<number, string>} The latest message about each widget. */
  const latest = new Map();
  /** @type {(index: number, message: string, from?: Window) => void} */
  const spread = (index, message, from) => {
    latest.set(index, message);
    for (const peer of peers) if (peer !== from) peer.postMessage(message, "*");
  };

  widgets.forEach((widget, index) =>
    widget.addEventListener("river-change", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      spread(index, JSON.stringify({ river: index, detail }));
    }),
  );
  addEventListener("message", ({ data, source }) => {
    const sender = /** @type {Window | null} */ (source);
    const isPeer = sender && (sender === projector || sender.parent?.opener === window);
    if (!isPeer || typeof data !== "string" || !data.startsWith('{"river"')) return;
    const { river: index, detail } = JSON.parse(data);
    peers.add(sender);
    if (!detail) return latest.forEach((message) => sender.postMessage(message, "*"));
    widgets[index]?.dispatchEvent(new CustomEvent("river-adopt", { detail }));
    spread(index, data, sender);
  });
  projector?.postMessage('{"river":null}', "*");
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
  // Without a default, in seconds, the speaker's pacing clock ignores each slide's own minutes.
  defaultTiming: 60,
  // Page Up and Page Down.
  keyboard: { 33: click.bind(null, -1), 34: click.bind(null, 1) },
  plugins: [RevealHighlight, ...(typeof RevealNotes === "undefined" ? [] : [RevealNotes])],
});
mirrorWidgets();

// A search that is playing must not run on behind a blank screen.
Reveal.on("paused", () => {
  for (const player of document.querySelectorAll(".river-player")) {
    player.dispatchEvent(new Event("river-pause"));
  }
});

// Otherwise a player on the slide just left would go on taking the keys.
Reveal.on("slidechanged", () => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
