// The search tree: a row for each k, a column for each branch, and a cross for each pruned try.
/* global svg, update, part, cross, textWidth, pathTo, isDeadEnd, onRoom */
/* exported makeTree */

const TREE = { rows: 12, width: 610, row: 31, top: 18, crosses: 6, text: 13, letters: 14 };

/**
 * A state of the river is shown in full.
 * @param {Move} move
 */
function shortLabel({ label, side }) {
  const letters = [...label];
  if (side || letters.length <= TREE.letters) return label;
  return `${letters.slice(0, TREE.letters - 1).join("")}…`;
}

/**
 * The line down to a visit. A branch in a lane of its own turns off just under the parent.
 * @param {Point} parent
 * @param {Point} child
 * @param {string} look
 */
function treeEdge([parentX, parentY], [x, y], look) {
  const bend = 6 * Math.sign(x - parentX);
  const turn = `M${parentX} ${parentY}v10q0 5 ${bend} 5H${x - bend}q${bend} 0 ${bend} 5V${y}`;
  return svg("path", { class: `edge ${look}`, d: parentX === x ? `M${x} ${parentY}V${y}` : turn });
}

/**
 * @param {Visit} visit
 * @param {Frame} frame
 */
function nodeLook(visit, { time, end, move, fault }) {
  if (fault && visit === end && move?.kind === "solution") return "wrong";
  if (visit.solved <= time) return "solved";
  if (visit.left <= time) return isDeadEnd(visit) ? "dead" : "left";
  return visit === end ? "current" : "open";
}

/**
 * A visit: its label, a skiff if it has a side, and its pruned tries.
 * @param {Visit} visit
 * @param {Point} at
 * @param {number} half Half of the box's width.
 * @param {Frame} frame
 * @param {Labels} labels
 */
function treeNode(visit, at, half, frame, labels) {
  const { side = 0 } = visit.by;
  const look = nodeLook(visit, frame);
  const pruned = visit.tries.filter(
    ({ time, move }) => time <= frame.time && move.kind !== "accept",
  );
  const crosses =
    pruned.length > TREE.crosses
      ? [svg("text", { class: "pruned", x: half + 15 }, `×${pruned.length}`)]
      : pruned.map((_, n) => cross([half + 6 + (n % 3) * 7.5, n < 3 ? -4 : 4], 2.3, "pruned"));
  /** @type {Labels} */
  const marks = {
    solved: labels.solution,
    dead: labels.deadEnd,
    wrong: labels.wrong,
    current: frame.isHidden && frame.move ? `${side ? "" : shortLabel(frame.move)} ?`.trim() : "",
  };
  const skiff = `M${side * (half - 10) - 5} 2h10l-2 3h-6zm4-1v-7l5 7z`;
  return svg(
    "g",
    { class: `node ${look}`, transform: `translate(${at})` },
    svg("rect", { x: -half, y: -9, width: 2 * half, height: 18, rx: 9 }),
    svg("text", { class: "state", x: -6 * side }, shortLabel(visit.by)),
    ...(side ? [svg("path", { class: "skiff", d: skiff })] : []),
    ...crosses,
    ...(marks[look] ? [svg("text", { class: "mark", y: 18 }, marks[look])] : []),
  );
}

/**
 * Gives the function that draws the part of the tree around the end of the path.
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 * @param {Visit[]} visits
 */
function makeTree(panel, { labels, firstK, root }, visits) {
  const [depths, edges, nodes] = [svg("g", {}), svg("g", {}), svg("g", {})];
  const picture = svg("svg", { role: "img", "aria-label": labels.tree }, depths, edges, nodes);
  const area = part(panel, "div");
  area.append(picture);

  // A vector is mostly brackets and commas, which are narrow.
  const halfOf = (/** @type {Move} */ move) =>
    root.side ? 12 + 3.1 * move.label.length : 6 + 6.5 * textWidth(shortLabel(move));
  const moves = new Set(visits.slice(root.side ? 0 : 1).map((visit) => visit.by));
  const half = Math.max(12, ...[...moves].map(halfOf));
  const rootHalf = Math.max(half, halfOf(root));
  const deepest = Math.max(...visits.map(({ k }) => k));
  const allRows = Math.min(TREE.rows, Math.max(5, deepest - firstK + 2));
  const laneWidth = Math.max(2 * half + 31, 13 * textWidth(labels.deadEnd));
  const margin = 30 + rootHalf - half;
  const allLanes = Math.max(3, Math.floor(TREE.width / laneWidth));
  /** @type {Frame | undefined} */
  let latest;
  let [mostRows, mostLanes] = [allRows, allLanes];
  // A small panel shows less of the tree, rather than all of it too small to read.
  onRoom(area, (width, height, least) => {
    const scale = Math.max(least / TREE.text, Math.min(height / 386, 1.1));
    /** @type {(room: number, most: number) => number} */
    const within = (room, most) => Math.max(1, Math.min(most, Math.floor(room)));
    mostRows = within((height / scale - 14) / TREE.row, allRows);
    mostLanes = within((width / scale - margin) / laneWidth, allLanes);
    if (latest) draw(latest);
  });

  /** @param {Frame} frame */
  function draw(frame) {
    latest = frame;
    const { time, end } = frame;
    const grown = visits.filter((visit) => visit.entered <= time);
    const lanes = Math.min(mostLanes, Math.max(3, ...grown.map((visit) => visit.lane + 1)));
    const topK = Math.max(firstK, end.k - mostRows + 1);
    const inRows = grown.filter(({ k }) => k >= topK && k < topK + mostRows);
    // Where the lanes are too many, the first column holds what the path has in the earlier ones.
    const used = [...new Set(inRows.map(({ lane }) => lane))].sort((a, b) => a - b);
    const spine = Number(used.length > lanes);
    const recent = used.slice(Math.max(0, used.length - lanes + spine));
    const path = new Set(pathTo(frame.undone ?? end));
    const shown = inRows.filter((visit) => visit.lane >= recent[0] || path.has(visit));
    /** @param {Visit} visit One that is left out lies between the first two columns. */
    const column = (visit) => {
      const place = recent.indexOf(visit.lane);
      return place >= 0 ? place + spine : path.has(visit) ? 0 : 0.55;
    };
    const rowY = (/** @type {number} */ k) => TREE.top + (k - topK) * TREE.row;
    /** @type {(visit: Visit) => Point} */
    const at = (visit) => [29 + rootHalf + column(visit) * laneWidth, rowY(visit.k)];
    const edgeTo = (/** @type {Visit} */ visit) => {
      if (!visit.parent) return [];
      const way = visit.parent.by.side === -1 ? "returning" : "going";
      return treeEdge(at(visit.parent), at(visit), visit.left <= time ? "abandoned" : way);
    };
    const ks = Array.from({ length: mostRows }, (_, row) => topK + row).filter((k) => k <= deepest);
    update(
      depths,
      ks.map((k) => svg("text", { class: "depth", x: 13, y: rowY(k) }, `${k}`)),
    );
    update(edges, shown.flatMap(edgeTo));
    update(
      nodes,
      shown.map((visit) =>
        treeNode(visit, at(visit), visit.parent ? half : rootHalf, frame, labels),
      ),
    );
    const viewBox = `0 0 ${margin + lanes * laneWidth} ${14 + mostRows * TREE.row}`;
    if (picture.getAttribute("viewBox") !== viewBox) picture.setAttribute("viewBox", viewBox);
    part(panel, "p").textContent = shown.length < grown.length ? labels.windowed : "";
  }
  return draw;
}
