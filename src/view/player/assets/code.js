// The program beside the picture: the lines of this step lit, its values, and the calls that wait.
/* global html, update, part, fill */
/* exported makeCode */

/** What each colour of Rust's syntax covers. The first that matches wins. */
const SYNTAX = {
  comment: /\/\/.*/,
  string: /"(?:\\.|[^"\\])*"/,
  keyword: /\b(?:as|break|const|continue|else|fn|for|if|in|let|loop|match|mut|return|while)\b/,
  number: /\b(?:\d\w*|true|false)\b/,
  type: /\b(?:[A-Z]\w*|bool|[iu](?:32|64|size))\b/,
};
const TOKEN = new RegExp(
  Object.values(SYNTAX)
    .map(({ source }) => `(${source})`)
    .join("|"),
);

/** @param {string} line */
function coloured(line) {
  // A split gives the plain text before each token, and then a piece for each colour.
  const looks = ["", ...Object.keys(SYNTAX)];
  return line.split(TOKEN).flatMap((piece, index) => {
    const look = looks[index % looks.length];
    return piece ? [look ? html("span", look, piece) : piece] : [];
  });
}

/**
 * Scrolls to the lines from `first` to `last`, unless they are in view. If they are too far apart,
 * it scrolls to `chief`.
 * @param {HTMLElement} list
 * @param {HTMLElement} first
 * @param {HTMLElement} last
 * @param {HTMLElement} chief
 */
function bringIntoView(list, first, last, chief) {
  const { scrollTop, clientHeight } = list;
  const fits = last.offsetTop + last.offsetHeight - first.offsetTop <= clientHeight;
  const [upper, lower] = fits ? [first, last] : [chief, chief];
  const [top, bottom] = [upper.offsetTop, lower.offsetTop + lower.offsetHeight];
  const margin = clientHeight * (fits ? 0.1 : 0.3);
  if (top < scrollTop + margin || bottom > scrollTop + clientHeight - margin) {
    list.scrollTop = (top + bottom - clientHeight) / 2;
  }
}

/**
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 * @returns {(frame: Frame) => void}
 */
function makeCode(panel, { code, labels }) {
  if (typeof code === "string") {
    panel.replaceChildren(html("p", "absent", code));
    return () => {};
  }
  const program = part(panel, ".program");
  const lines = code.lines.map(([number, text]) => {
    const line = html("li", "", ...coloured(text));
    line.dataset.number = `${number ?? ""}`;
    return line;
  });
  program.append(...lines);
  part(panel, ".watch").hidden = code.texts.length === 0;
  /** @type {HTMLElement[]} */
  let lit = [];

  return ({ time, isHidden }) => {
    const index = isHidden ? code.events[time]?.[0] : code.events[time - 1]?.[1];
    const view = code.views[index] ?? { lit: [], values: [], calls: [] };
    const items = (/** @type {number[]} */ list) => list.map((n) => html("li", "", code.texts[n]));
    update(part(panel, ".values"), items(view.values));
    update(part(panel, ".calls"), items(view.calls).reverse());
    part(panel, "h2").textContent = view.calls.length ? fill(labels.calls, view.calls.length) : "";

    for (const line of lit) {
      line.className = "";
      line.removeAttribute("style");
    }
    lit = view.lit.map((n) => lines[n]);
    if (lit.length === 0) return;
    const inOrder = lines.filter((line) => lit.includes(line));
    // A lit line sticks to the panel's edge, and so must be measured before it is lit.
    bringIntoView(program, inOrder[0], inOrder[lit.length - 1], lit[0]);
    inOrder.forEach((line, above) => {
      line.className = "lit";
      line.setAttribute("style", `--above:${above};--below:${lit.length - 1 - above}`);
    });
  };
}
