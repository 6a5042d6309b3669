// Shows on the front page how far the student has got.
/* global recall, remember */

const [, page, done, all] = location.hash.match(/^#(.+)\/(\d+)\/(\d+)$/) ?? [];
if (page) {
  remember(`progress/${page}`, { done: Number(done), all: Number(all) });
  history.replaceState(null, "", location.pathname);
}

// This also follows the browser's Back button, which runs no script again.
addEventListener("pageshow", () => {
  for (const link of document.links) {
    const [badge, name] = [link.querySelector(".progress"), link.pathname.split("/").pop()];
    const { done, all } = recall(`progress/${name}`);
    if (badge && all) badge.textContent = `${done === all ? "✓ " : ""}${done} / ${all}`;
  }
});
