// The grid of states, with the first group across and the second up.
/* global svg, update, notation, textWidth, cross, onRoom */
/* exported makeGrid */

const CENTRE = { x: 204, y: 192 };
/** On a grid that is too fine for numbers, only this many of the latest crossings stand out. */
const VIVID_CROSSINGS = 8;

/**
 * An arrow, bowed to its left where it might hide a point or the way back.
 * @param {Point} from
 * @param {Point} to
 * @param {number} gap How far short of each point it stops.
 * @param {number} disc The radius of the disc that bears its number.
 * @param {ArrowStyle} style
 */
function arrow(from, to, gap, disc, { look, label, isStraight }) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (!(length > 0)) return svg("g", {});
  // A number must stay on its own side, clear of the number on the way back.
  const leastBow = label ? (2 * disc + 2) / length : 0;
  const bow = isStraight ? 0 : Math.max(leastBow, Math.min(0.3, 0.14 + length / 1500));
  const control = [from[0] + dx / 2 + dy * bow, from[1] + dy / 2 - dx * bow];
  const toControl = (/** @type {Point} */ [x, y], /** @type {number} */ distance) => {
    const share = distance / Math.hypot(control[0] - x, control[1] - y);
    return [x + (control[0] - x) * share, y + (control[1] - y) * share];
  };
  const head = Math.min(12, length / 3);
  const [tip, neck] = [toControl(to, gap), toControl(to, gap + head)];
  const [wingX, wingY] = [(tip[1] - neck[1]) * 0.45, (neck[0] - tip[0]) * 0.45];
  const wings = `${neck[0] + wingX},${neck[1] + wingY} ${neck[0] - wingX},${neck[1] - wingY}`;
  const group = svg(
    "g",
    { class: `arrow ${look}` },
    svg("path", { d: `M${toControl(from, gap)}Q${control} ${neck}` }),
    svg("polygon", { points: `${tip} ${wings}` }),
  );
  if (label) {
    const [x, y] = [from[0] + dx * 0.47 + (dy * bow) / 2, from[1] + dy * 0.47 - (dx * bow) / 2];
    group.append(svg("circle", { cx: x, cy: y, r: disc }), svg("text", { x, y }, label));
  }
  return group;
}

/** @type {(look: string, x: number, y: number, words: string) => SVGElement} */
const gridText = (look, x, y, words) => svg("text", { class: look, x, y }, words);

/**
 * All of the grid that never changes: its lines, its axes and the set S.
 * @param {Scene} scene
 * @param {Paper} grid
 * @param {(east: Vector) => Point} at
 * @param {number} dot The radius of a safe point.
 */
function graphPaper({ groups }, grid, at, dot) {
  const [across, up] = groups.map((group) => group.count);
  const short = (/** @type {string} */ name) =>
    [...name].length > 14 ? `${[...name].slice(0, 13).join("")}…` : name;

  const paper = svg("g", {});
  const [right, top] = at([across, up]);
  const [left, bottom] = at([0, 0]);
  const every = Math.max(across, up) > 10 ? 5 : 1;
  for (let r = 0; r <= across; r++) {
    const [x] = at([r, 0]);
    paper.append(svg("path", { class: "rule", d: `M${x} ${bottom}V${top}` }));
    if (r % every === 0) paper.append(gridText("tick", x, bottom + 22, `${r}`));
  }
  for (let g = 0; g <= up; g++) {
    const [, y] = at([0, g]);
    paper.append(svg("path", { class: "rule", d: `M${left} ${y}H${right}` }));
    if (g % every === 0) paper.append(gridText("tick", left - 22, y, `${g}`));
  }
  const safe = new Set(grid.safe.map(notation));
  // Two paths paint much faster than hundreds of elements.
  let [dots, crosses] = ["", ""];
  for (let r = 0; r <= across; r++) {
    for (let g = 0; g <= up; g++) {
      if (safe.has(notation([r, g]))) dots += `M${at([r, g])}h0`;
      else crosses += cross(at([r, g]), dot * 0.7, "").getAttribute("d");
    }
  }
  paper.append(
    svg("path", { class: "dots", d: dots, "stroke-width": 2 * dot }),
    svg("path", { class: "cross faint", d: crosses }),
  );
  const upright = gridText("axis", 0, 0, short(grid.axes[1]));
  upright.setAttribute("transform", `translate(${left - 62} ${(top + bottom) / 2}) rotate(-90)`);
  paper.append(gridText("axis", (left + right) / 2, bottom + 56, short(grid.axes[0])), upright);
  return paper;
}

/**
 * One arrow for each segment, from the bottom up: abandoned, on the path, under way.
 * @param {GridView} view
 * @param {boolean} isNumbered
 */
function arrowsOf({ path, firstK, abandoned = [], attempt }, isNumbered) {
  // A search without a repeat check goes over the same segment thousands of times.
  /** @type {Map<string, Crossing & ArrowStyle>} */
  const arrows = new Map();
  const key = (/** @type {Crossing} */ { from, to }) => `${from.east} ${to.east}`;
  for (const crossing of abandoned) arrows.set(key(crossing), { ...crossing, look: "abandoned" });
  const crossings = path.slice(1).map((to, index) => ({ from: path[index], to }));
  const onPath = new Set(crossings.map(key));
  crossings.forEach(({ from, to }, index) => {
    const isFaded = !isNumbered && index < path.length - 1 - VIVID_CROSSINGS;
    const look = `${from.boat === "east" ? "going" : "returning"} ${isFaded ? "faded" : ""}`;
    const label = isNumbered && index < 99 ? `${firstK + index}` : "";
    const isShort = from.east.every((count, group) => Math.abs(count - to.east[group]) <= 1);
    const isStraight = isShort && !onPath.has(key({ from: to, to: from }));
    arrows.delete(key({ from, to }));
    arrows.set(key({ from, to }), { from, to, look, label, isStraight });
  });
  if (attempt && arrows.get(key(attempt))?.look === "abandoned") arrows.delete(key(attempt));
  return [...arrows.values(), ...(attempt ? [{ ...attempt, label: "" }] : [])];
}

/**
 * The word at an attempt's end: on the side away from its arrow, as far as the edges allow.
 * @param {Point} end
 * @param {number} fromY
 * @param {string} label
 * @param {number} disc The radius of the numbers' discs, which grows with the text.
 * @returns {Word}
 */
function landingWord([x, y], fromY, label, disc) {
  const [reach, rise] = [8 + textWidth(label) * Math.max(7.5, 0.6 * disc), 12 + disc];
  const beside = [(reach + 8) * (x < 200 ? 1 : -1), 0];
  const [dx, dy] = y < 30 ? beside : [0, y > fromY && y < 355 ? rise : -rise];
  return [Math.max(reach, Math.min(400 - reach, x + dx)), y + dy, label];
}

/** @type {(one: Word, other: Word) => boolean} */
const collide = ([x, y, text], [otherX, otherY, otherText]) =>
  Math.abs(y - otherY) < 20 && Math.abs(x - otherX) < 4 + textWidth(text + otherText) * 8;

/**
 * Builds the grid in `panel`, and gives the function that shows a view in it.
 * @param {HTMLElement} panel
 * @param {Scene} scene
 * @param {Labels} labels
 * @returns {(view: GridView) => void}
 */
function makeGrid(panel, scene, labels) {
  const { grid, groups } = scene;
  if (!grid) {
    panel.hidden = true;
    return () => {};
  }
  const [across, up] = groups.map((group) => group.count);
  const dot = Math.min(6, grid.cell / 4.5);
  /** @type {(axis: number, count: number) => number} */
  const along = (axis, count) =>
    grid.offsets[axis][Math.max(-2, Math.min(count, groups[axis].count + 2)) + 2];
  const [left, bottom] = [CENTRE.x - along(0, across) / 2, CENTRE.y + along(1, up) / 2];
  /** @type {(east: Vector) => Point} */
  const at = ([r = 0, g = 0]) => [left + along(0, r), bottom - along(1, g)];
  const [startX, startY] = at(scene.start.east);
  /** @type {Word[]} */
  const ends = [
    [startX + 30, startY - 18, labels.start],
    [at(scene.goal.east)[0] - 32, bottom + 24, labels.goal],
  ];
  const [names, ink] = [svg("g", {}), svg("g", {})];
  panel.prepend(
    svg(
      "svg",
      { viewBox: "0 0 400 390", role: "img", "aria-label": labels.grid },
      graphPaper(scene, grid, at, dot),
      names,
      ink,
    ),
  );

  /** @type {GridView | undefined} */
  let latest;
  let disc = 9.5;
  // Where the grid is drawn small, its words and numbers are not.
  onRoom(panel, (width, height, least) => {
    const text = Math.max(12, least / Math.min(width / 400, height / 390));
    panel.style.setProperty("--floor", `${text}px`);
    disc = 0.5 + 0.75 * text;
    if (latest) draw(latest);
  });

  /** @param {GridView} view */
  const draw = (view) => {
    const { path, attempt } = (latest = view);
    // In smaller cells the numbers would hide each other.
    const lines = arrowsOf(view, grid.cell > 4.4 * disc);
    const here = path[path.length - 1];
    const [x, y] = at(here.east);
    const side = here.boat === "east" ? 1 : -1;
    const marks = [
      svg("circle", {
        class: "here",
        cx: x,
        cy: y,
        r: dot + 7,
        "data-state": `${notation(here.east)} ${here.boat}`,
      }),
      ...lines.map((line) => arrow(at(line.from.east), at(line.to.east), dot * 1.7, disc, line)),
      svg("path", {
        class: "skiff",
        d: `M${x + side * (dot + 15) - 10} ${y + side * (dot + 11) + 2}h20l-4 7h-12zm10-2v-12l7 12z`,
      }),
    ];
    let clear = ends;
    if (attempt) {
      const end = at((attempt.look === "undone" ? attempt.from : attempt.to).east);
      if (attempt.look === "refused") marks.push(cross(end, 7, "refused"));
      const word = landingWord(end, y, attempt.label, disc);
      marks.push(gridText(`landing ${attempt.look}`, ...word));
      clear = ends.filter((name) => !collide(name, word));
    }
    update(
      names,
      clear.map((name) => gridText("end", ...name)),
    );
    update(ink, marks);
  };
  return draw;
}
