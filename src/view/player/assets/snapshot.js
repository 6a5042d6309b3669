// Saves what a widget shows as a PNG, without its controls.
/* global html, svg, part, hostOf, pngOf */
/* exported saveSnapshot */

/**
 * A copy of the widget with its own style sheet, which an SVG can hold.
 * @param {HTMLElement} root
 */
function stillCopy(root) {
  const copy = /** @type {HTMLElement} */ (root.cloneNode(true));
  // A copy is not scrolled, so what was scrolled away is pushed out of its box.
  const twins = copy.querySelectorAll("*");
  root.querySelectorAll("*").forEach(({ scrollTop }, index) => {
    const first = twins[index].firstElementChild;
    if (scrollTop > 0 && first instanceof HTMLElement) first.style.marginTop = `${-scrollTop}px`;
  });
  const [stage, story] = [part(root, ".stage"), part(root, ".story")];
  const text = getComputedStyle(story).getPropertyValue("--text");
  copy.replaceChildren(part(copy, ".stage"), part(copy, ".story"));
  copy.style.cssText = "height:100%;max-width:none;border-color:#fff;border-radius:0";
  part(copy, ".stage").style.cssText = `flex:none;height:${stage.offsetHeight}px`;
  part(copy, ".story").style.cssText = `max-height:none;--text:${text}`;
  const sheet = part(/** @type {ShadowRoot} */ (root.getRootNode()), "style").textContent ?? "";
  const rules = `${sheet.replaceAll(":host", ".host")}.host *{scrollbar-width:none}`;
  const host = html("div", "host", html("style", "", rules), copy);
  host.lang = hostOf(root).lang;
  return { host, height: stage.offsetHeight + story.scrollHeight + 24 };
}

/**
 * @param {HTMLElement} root
 * @param {string} name The file's.
 */
async function saveSnapshot(root, name) {
  const { host, height } = stillCopy(root);
  const size = { width: hostOf(root).offsetWidth, height };
  const picture = svg("svg", size, svg("foreignObject", size, host));
  const text = encodeURIComponent(new XMLSerializer().serializeToString(picture));
  const link = document.createElement("a");
  link.href = await pngOf(`data:image/svg+xml,${text}`);
  link.download = name;
  link.click();
}
