// The program beside the picture: the lines of this step lit, its values, and the calls that wait.
/* global html, update, part, fill, sum */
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
 * Folds away as many lines as it takes for the rest to fit the list.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} lines
 * @param {number[][]} wanted Groups of lines, the most needed first. Their neighbours fill up.
 */
function fold(list, lines, wanted) {
  const heights = lines.map((line) => line.offsetHeight);
  const kept = new Set(wanted[0]);
  const keep = (/** @type {number[]} */ group) => {
    const fits = sum([...new Set([...kept, ...group])].map((n) => heights[n])) < list.clientHeight;
    if (fits) for (const n of group) kept.add(n);
    return fits;
  };
  wanted.forEach(keep);
  // Then the line that opens the block of each, from the inside out.
  const indent = (/** @type {number} */ n) => lines[n].firstChild?.textContent?.length ?? 0;
  for (const n of kept) {
    const openers = [...lines.keys()].filter((m) => m < n && indent(m) < indent(n));
    keep(openers.filter((m) => lines[m].textContent).slice(-1));
  }
  const distances = lines.map((_, n) => Math.min(n + 99, ...[...kept].map((k) => Math.abs(k - n))));
  [...lines.keys()].sort((a, b) => distances[a] - distances[b]).every((n) => keep([n]));
  lines.forEach((line, n) => (line.hidden = !kept.has(n)));
}

/**
 * Gives the function that shows a frame. If that `isFolded`, the lines that are lit from the
 * player's opening up to event `until` stay in view, so that a class can be asked about them.
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 * @param {number} until
 * @returns {(frame: Frame, isFolded: boolean) => void}
 */
function makeCode(panel, { code, labels, at }, until) {
  if (typeof code === "string") {
    panel.replaceChildren(html("p", "absent", code));
    return () => {};
  }
  const program = part(panel, ".program");
  const lines = code.lines.map(([number, text]) => {
    const indent = text.slice(0, text.length - text.trimStart().length);
    const line = html("li", "", html("span", "indent", indent), ...coloured(text.trimStart()));
    line.style.setProperty("--indent", `${indent.length}`);
    line.dataset.number = `${number ?? ""}`;
    return line;
  });
  program.append(...lines);
  part(panel, ".watch").hidden = code.texts.length === 0;
  /** @type {HTMLElement[]} */
  let lit = [];

  const litAt = (/** @type {number} */ time) => code.views[code.events[time - 1]?.[1]]?.lit ?? [];
  const lights = (/** @type {number} */ from, /** @type {number} */ to) => [
    ...new Set(Array.from({ length: to + 1 - from }, (_, n) => litAt(from + n))),
  ];

  return ({ time, isHidden }, isFolded) => {
    const index = isHidden ? code.events[time]?.[0] : code.events[time - 1]?.[1];
    const view = code.views[index] ?? { lit: [], values: [], calls: [] };
    const items = (/** @type {number[]} */ list) => list.map((n) => html("li", "", code.texts[n]));
    update(part(panel, ".values"), items(view.values));
    update(part(panel, ".calls"), items(view.calls).reverse());
    part(panel, "h2").textContent = view.calls.length ? fill(labels.calls, view.calls.length) : "";

    for (const line of lit) {
      line.className = "";
      line.style.top = line.style.bottom = "";
    }
    for (const line of lines) line.hidden = false;
    lit = view.lit.map((n) => lines[n]);
    const inOrder = lines.filter((line) => lit.includes(line));
    const heights = inOrder.map((line) => line.offsetHeight);
    // A lit line sticks to the panel's edge, and so must be measured before it is lit.
    if (isFolded) fold(program, lines, [view.lit, ...lights(time, until), ...lights(at, time)]);
    else if (lit.length > 0) bringIntoView(program, inOrder[0], inOrder[lit.length - 1], lit[0]);
    inOrder.forEach((line, n) => {
      line.className = "lit";
      line.style.top = `${sum(heights.slice(0, n))}px`;
      line.style.bottom = `${sum(heights.slice(n + 1))}px`;
    });
  };
}
