// The player of a river's trace: its states as a tree's labels, and the grid and the river beside it.
/* global start, notation, makeGrid, makeRiver, addPicture, runPlayer, pathTo, isTry, isDeadEnd */

/** Each test, by its name while it holds and its name when it fails. */
const TESTS = [
  ["bounds", "out_of_bounds"],
  ["safety", "unsafe"],
  ["novelty", "repeat"],
];

/**
 * @param {Frame<RiverMove>} frame
 * @param {Visit<RiverMove>[]} branches One visit for each segment that is ever abandoned, the earliest.
 * @param {RiverData} data
 * @returns {GridView}
 */
function gridView({ move, from, end, undone, time, isHidden, fault }, branches, data) {
  const { firstK, labels } = data;
  const abandoned = branches
    .filter((visit) => visit.left <= time && visit !== undone)
    .map((visit) => ({ from: (visit.parent ?? visit).by.to, to: visit.by.to }));
  const view = { path: pathTo(end).map((visit) => visit.by.to), firstK, abandoned };
  if (fault && move?.kind === "accept") {
    const look = /** @type {const} */ ("refused");
    const attempt = { from: from.by.to, to: move.to, look, label: labels.wrong };
    return { ...view, path: view.path.slice(0, -1), attempt };
  }
  if (!move || (!isHidden && (move.kind === "accept" || move.kind === "solution"))) return view;
  if (undone) {
    const label = isDeadEnd(undone) && !fault ? labels.deadEnd : labels.backtrack;
    return { ...view, attempt: { from: move.to, to: from.by.to, look: "undone", label } };
  }
  const label = isHidden ? `${notation(move.to.east)} ?` : labels[fault ? "wrong" : move.kind];
  return {
    ...view,
    attempt: { from: from.by.to, to: move.to, look: isHidden ? "pending" : "refused", label },
  };
}

/**
 * @param {Frame<RiverMove>} frame
 * @returns {RiverView}
 */
function riverView({ move, from, end, isHidden }) {
  if (!move || !isTry(move)) return { state: end.by.to, boat: end.by.to.boat, aboard: [] };
  if (isHidden) return { state: from.by.to, boat: "river", aboard: move.load, isPending: true };
  if (move.kind === "out_of_bounds")
    return { state: from.by.to, boat: from.by.to.boat, aboard: move.load };
  // A student's search may land where its load cannot have taken it.
  const aboard = move.objection && !move.tests?.length ? [] : move.load;
  return { state: move.to, boat: move.to.boat, aboard, danger: move.danger };
}

/**
 * @param {HTMLElement} root
 * @param {RiverData} data
 * @param {Visit<RiverMove>[]} visits
 * @returns {Pictures<RiverMove>}
 */
function riverPictures(root, data, visits) {
  const { scene, labels } = data;
  const byLeaving = visits.filter((visit) => visit.left < Infinity).sort((a, b) => b.left - a.left);
  const branches = [
    ...new Map(byLeaving.map((v) => [`${v.parent?.by.to.east} ${v.by.to.east}`, v])).values(),
  ];
  const drawRiver = makeRiver(addPicture(root, "river", labels.toRiver), scene, labels);
  /** @type {Pictures<RiverMove>} */
  const pictures = {};
  if (scene.grid) {
    const drawGrid = makeGrid(addPicture(root, "grid", labels.toGrid), scene, labels);
    pictures.grid = (frame) => drawGrid(gridView(frame, branches, data));
  }
  pictures.river = (frame, motion) => {
    const from = motion?.isReveal ? "river" : frame.from.by.to.boat;
    drawRiver({ ...riverView(frame), voyage: motion && { from, duration: motion.duration } });
  };
  return pictures;
}

start("river-player", (root, /** @type {RiverData} */ data) => {
  for (const move of [data.root, ...data.moves]) {
    move.label = notation(move.to.east);
    move.decision = notation(move.load);
    move.side = move.to.boat === "east" ? 1 : -1;
  }
  const widths = { code: 50, tree: 33, stack: 14, grid: 17, river: 19 };
  runPlayer(root, { ...data, tests: TESTS }, widths, ({ visits }) =>
    riverPictures(root, data, visits),
  );
});
