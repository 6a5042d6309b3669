// On a phone a drawing keeps the size at which its words can be read, and scrolls if it must.
/* exported keepLegible */

// A phone shows no scroll bar, so the page says where more than a margin is out of sight.
const widthWatcher = new ResizeObserver((entries) => {
  requestAnimationFrame(() => {
    for (const { target } of entries) {
      target.classList.toggle("wide", target.scrollWidth > target.clientWidth + 32);
    }
  });
});

/** @param {Element} box What scrolls. */
async function keepLegible(box) {
  for (const image of box.querySelectorAll("img")) {
    if (!image.src.startsWith("data:image/svg")) continue;
    if (!image.complete) await new Promise((loaded) => image.addEventListener("load", loaded));
    // Its smallest words are 15 px, which this makes 12.
    image.style.setProperty("--legible", `${Math.floor(0.8 * image.naturalWidth)}px`);
  }
  widthWatcher.observe(box);
}
