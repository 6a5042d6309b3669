// The program beside the picture: the lines of this step lit, its values, and the calls that wait.
/* global html, update, part, fill, sum, coloured */
/* exported makeCode */

/**
 * Scrolls to the `lit` lines. If they are too far apart, it folds away what lies between them.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} lines
 * @param {number[]} lit
 */
function bringIntoView(list, lines, lit) {
  const [first, last] = [Math.min(...lit), Math.max(...lit)];
  const ends = () => [lines[first].offsetTop, lines[last].offsetTop + lines[last].offsetHeight];
  const { scrollTop, clientHeight } = list;
  if (ends()[1] - ends()[0] > clientHeight) {
    for (let n = first; n < last; n++) lines[n].hidden = !lit.includes(n);
  }
  const [[top, bottom], margin] = [ends(), clientHeight / 10];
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
  const words = code.isPlain ? (/** @type {string} */ text) => [text] : coloured;
  const lines = code.lines.map(([number, text]) => {
    const indent = text.slice(0, text.length - text.trimStart().length);
    const line = html("li", "", html("span", "indent", indent), ...words(text.trimStart()));
    line.style.setProperty("--indent", `${indent.length}`);
    line.dataset.number = `${number ?? ""}`;
    return line;
  });
  program.append(...lines);
  part(panel, ".watch").hidden = code.texts.length === 0;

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

    lines.forEach((line, n) => {
      line.hidden = false;
      line.className = view.lit.includes(n) ? "lit" : "";
    });
    if (isFolded) fold(program, lines, [view.lit, ...lights(time, until), ...lights(at, time)]);
    else if (view.lit.length > 0) bringIntoView(program, lines, view.lit);
  };
}
