// The search tree: a row for each k, a column for each branch, and a cross for each pruned try.
/* global svg, update, part, cross, notation, isDeadEnd */
/* exported makeTree */

const TREE = { rows: 12, lanes: 7, row: 31, lane: 69, top: 18, crosses: 6 };

/**
 * The line down to a visit. A branch in a lane of its own turns off just under the parent.
 * @param {Point} parent
 * @param {Point} child
 * @param {string} look
 */
function treeEdge([parentX, parentY], [x, y], look) {
  const turn = `M${Math.max(24, parentX)} ${parentY}v10q0 5 6 5H${x - 6}q6 0 6 5V${y}`;
  return svg("path", { class: `edge ${look}`, d: parentX === x ? `M${x} ${parentY}V${y}` : turn });
}

/**
 * @param {Visit} visit
 * @param {Frame} frame
 */
function nodeLook(visit, { time, end }) {
  if (visit.solved <= time) return "solved";
  if (visit.left <= time) return isDeadEnd(visit) ? "dead" : "left";
  return visit === end ? "current" : "open";
}

/**
 * A visit with its pruned tries. A state that is too long for the box goes by its symbol.
 * @param {Visit} visit
 * @param {Point} at
 * @param {Frame} frame
 * @param {Labels} labels
 */
function treeNode(visit, at, frame, labels) {
  const counts = notation(visit.state.east);
  const symbol = `S${visit.k}`.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  const name = counts.length <= 7 ? counts : symbol;
  const look = nodeLook(visit, frame);
  const pruned = visit.tries.filter(
    ({ time, move }) => time <= frame.time && move.kind !== "accept",
  );
  const crosses =
    pruned.length > TREE.crosses
      ? [svg("text", { class: "pruned", x: 34 }, `×${pruned.length}`)]
      : pruned.map((_, n) => cross([27 + (n % 3) * 7.5, n < 3 ? -4 : 4], 2.3, "pruned"));
  /** @type {Labels} */
  const marks = {
    solved: labels.solution,
    dead: labels.deadEnd,
    current: frame.isHidden ? "?" : "",
  };
  return svg(
    "g",
    { class: `node ${look}`, transform: `translate(${at})` },
    svg("title", {}, counts),
    svg("rect", { x: -21, y: -9, width: 42, height: 18, rx: 9 }),
    svg("text", { "font-size": name.length > 5 ? 10.5 : 13 }, name),
    ...crosses,
    ...(marks[look] ? [svg("text", { class: "mark", y: 17 }, marks[look])] : []),
  );
}

/**
 * Gives the function that draws the part of the tree around the end of the path.
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 * @param {Visit[]} visits
 */
function makeTree(panel, { labels, firstK }, visits) {
  const [depths, edges, nodes] = [svg("g", {}), svg("g", {}), svg("g", {})];
  const picture = svg("svg", { role: "img", "aria-label": labels.tree }, depths, edges, nodes);
  panel.prepend(picture);

  /** @param {Frame} frame */
  return (frame) => {
    const { time, end } = frame;
    const grown = visits.filter((visit) => visit.entered <= time);
    const lanes = Math.min(TREE.lanes, Math.max(3, ...grown.map((visit) => visit.lane + 1)));
    const topK = Math.max(firstK, end.k - TREE.rows + 1);
    const firstLane = Math.max(0, end.lane - lanes + 1);
    const shown = grown.filter(
      ({ k, lane }) =>
        k >= topK && k < topK + TREE.rows && lane >= firstLane && lane < firstLane + lanes,
    );
    const rowY = (/** @type {number} */ k) => TREE.top + (k - topK) * TREE.row;
    /** @type {(visit: Visit) => Point} */
    const at = ({ k, lane }) => [50 + (lane - firstLane) * TREE.lane, rowY(k)];
    const edgeTo = (/** @type {Visit} */ visit) => {
      if (!visit.parent) return [];
      const way = visit.parent.state.boat === "east" ? "going" : "returning";
      return treeEdge(at(visit.parent), at(visit), visit.left <= time ? "abandoned" : way);
    };
    const ks = Array.from({ length: TREE.rows }, (_, row) => topK + row);
    update(
      depths,
      ks.map((k) => svg("text", { class: "depth", x: 13, y: rowY(k) }, `${k}`)),
    );
    update(edges, shown.flatMap(edgeTo));
    update(
      nodes,
      shown.map((visit) => treeNode(visit, at(visit), frame, labels)),
    );
    const viewBox = `0 0 ${30 + lanes * TREE.lane} 386`;
    if (picture.getAttribute("viewBox") !== viewBox) picture.setAttribute("viewBox", viewBox);
    part(panel, "p").textContent = shown.length < grown.length ? labels.windowed : "";
  };
}
