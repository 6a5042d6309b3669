// Which panels are shown. Their text never shrinks: those that lack the room wait their turn.
/* global html, part, sum */
/* exported addPicture, makeSeating */

/**
 * Adds a panel and its button for a picture. Those added later come first.
 * @param {HTMLElement} root
 * @param {string} name
 * @param {string} label
 */
function addPicture(root, name, label) {
  const [panel, button] = [html("div", `${name} panel`), html("button", "picture", label)];
  button.dataset.do = name;
  part(root, ".stage").prepend(panel);
  part(root, ".views").prepend(button);
  return panel;
}

/**
 * Gives the function that shows as many of the panels asked for as fit, and says which.
 * @param {HTMLElement} root
 * @param {PlayerData} data
 * @param {string[]} pictures The panels that fill what room is left, the most needed first.
 * @param {Record<string, number>} easy The width at which each panel reads well, in ems.
 * @returns {(asked: string[], look: Look, room: number) => string[]} `room` is in ems.
 */
function makeSeating(root, { root: start, code, panels }, pictures, easy) {
  const state = 0.55 * start.label.length;
  // The sentence that stands in for a program needs little room.
  const note = typeof code === "string" && { code: 13 };
  /** @type {Record<string, number>} The width below which a panel cannot be read. */
  const least = { code: 24, tree: 7 + state, stack: 11 + state, ...note };
  const widths = { ...easy, ...note };
  for (const name in least) {
    part(root, `.${name}.panel`).style.minWidth = `min(100%, ${least[name]}em)`;
  }

  /** @type {(asked: string[], room: number) => string[]} */
  function sideBySide(asked, room) {
    /** @type {(names: string[], ems: Record<string, number>) => boolean} */
    const fits = (names, ems) => sum(names.map((name) => ems[name] + 0.5)) <= room + 0.5;
    const open = asked
      .filter((name) => name in least)
      .filter((_, n, all) => n === 0 || fits(all.slice(0, n + 1), least));
    const beside = pictures.filter(
      (_, n) => !open.length || fits([...open, ...pictures.slice(0, n + 1)], widths),
    );
    return open.length + beside.length > 0 ? [...open, ...beside] : ["tree"];
  }

  return (asked, look, room) => {
    const shown = look === "phone" ? [asked[0] ?? pictures[0] ?? "tree"] : sideBySide(asked, room);
    for (const name of [...pictures, ...Object.keys(least)]) {
      part(root, `.${name}.panel`).hidden = !shown.includes(name);
      part(root, `[data-do=${name}]`).setAttribute("aria-pressed", `${shown.includes(name)}`);
    }
    // A slide's own panels that lack the room keep their buttons in view.
    root.classList.toggle("crowded", sideBySide(panels, room).length < panels.length);
    return shown;
  };
}
