// The search tree: a row for each k, a column for each branch, and a cross for each pruned try.
/* global svg, update, part, cross, notation, isDeadEnd, onRoom */
/* exported makeTree */

const TREE = { rows: 12, lanes: 7, row: 31, top: 18, crosses: 6, text: 13 };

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
 * A visit: its counts, the boat on the side of its bank, and its pruned tries.
 * @param {Visit} visit
 * @param {Point} at
 * @param {number} half Half of the box's width.
 * @param {Frame} frame
 * @param {Labels} labels
 */
function treeNode(visit, at, half, frame, labels) {
  const side = visit.state.boat === "east" ? 1 : -1;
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
    current: frame.isHidden ? "?" : "",
  };
  return svg(
    "g",
    { class: `node ${look}`, transform: `translate(${at})` },
    svg("rect", { x: -half, y: -9, width: 2 * half, height: 18, rx: 9 }),
    svg("text", { class: "state", x: -6 * side }, notation(visit.state.east)),
    svg("path", { class: "skiff", d: `M${side * (half - 10) - 5} 2h10l-2 3h-6zm4-1v-7l5 7z` }),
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
function makeTree(panel, { labels, firstK }, visits) {
  const [depths, edges, nodes] = [svg("g", {}), svg("g", {}), svg("g", {})];
  const picture = svg("svg", { role: "img", "aria-label": labels.tree }, depths, edges, nodes);
  const area = part(panel, "div");
  area.append(picture);

  const half = 12 + 3.1 * Math.max(...visits.map(({ state }) => notation(state.east).length));
  const laneWidth = 2 * half + 31;
  /** @type {Frame | undefined} */
  let latest;
  let [mostRows, mostLanes] = [TREE.rows, TREE.lanes];
  // A small panel shows less of the tree, rather than all of it too small to read.
  onRoom(area, (width, height, least) => {
    const scale = Math.max(least / TREE.text, Math.min(height / 386, 1.1));
    /** @type {(room: number, most: number) => number} */
    const within = (room, most) => Math.max(1, Math.min(most, Math.floor(room)));
    mostRows = within((height / scale - 14) / TREE.row, TREE.rows);
    mostLanes = within((width / scale - 30) / laneWidth, TREE.lanes);
    if (latest) draw(latest);
  });

  /** @param {Frame} frame */
  function draw(frame) {
    latest = frame;
    const { time, end } = frame;
    const grown = visits.filter((visit) => visit.entered <= time);
    const lanes = Math.min(mostLanes, Math.max(3, ...grown.map((visit) => visit.lane + 1)));
    const topK = Math.max(firstK, end.k - mostRows + 1);
    const firstLane = Math.max(0, end.lane - lanes + 1);
    const shown = grown.filter(
      ({ k, lane }) =>
        k >= topK && k < topK + mostRows && lane >= firstLane && lane < firstLane + lanes,
    );
    const rowY = (/** @type {number} */ k) => TREE.top + (k - topK) * TREE.row;
    /** @type {(visit: Visit) => Point} */
    const at = ({ k, lane }) => [29 + half + (lane - firstLane) * laneWidth, rowY(k)];
    const edgeTo = (/** @type {Visit} */ visit) => {
      if (!visit.parent) return [];
      const way = visit.parent.state.boat === "east" ? "going" : "returning";
      return treeEdge(at(visit.parent), at(visit), visit.left <= time ? "abandoned" : way);
    };
    const ks = Array.from({ length: mostRows }, (_, row) => topK + row);
    update(
      depths,
      ks.map((k) => svg("text", { class: "depth", x: 13, y: rowY(k) }, `${k}`)),
    );
    update(edges, shown.flatMap(edgeTo));
    update(
      nodes,
      shown.map((visit) => treeNode(visit, at(visit), half, frame, labels)),
    );
    const viewBox = `0 0 ${30 + lanes * laneWidth} ${14 + mostRows * TREE.row}`;
    if (picture.getAttribute("viewBox") !== viewBox) picture.setAttribute("viewBox", viewBox);
    part(panel, "p").textContent = shown.length < grown.length ? labels.windowed : "";
  }
  return draw;
}
