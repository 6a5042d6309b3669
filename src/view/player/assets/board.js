// The player of any search, with the board that it shows, if it shows one.
/* global start, svg, update, textWidth, pathTo, addPicture, runPlayer */

/** The side of a cell, and the least side of the picture, which keeps a small board small. */
const BOARD = { cell: 40, least: 230 };

/**
 * The cells that a choice has filled, or else those that it has rewritten, each as "row,column".
 * Without a board from before it, they are known only if there is just one.
 * @param {string[][] | undefined} before
 * @param {string[][]} after
 */
function chosenCells(before, after = []) {
  const changed = after.flatMap((row, r) =>
    row.flatMap((text, c) => {
      const old = before?.[r]?.[c] ?? "";
      return !text || text === old ? [] : [{ place: `${r},${c}`, isFilled: !old }];
    }),
  );
  const filled = changed.filter((cell) => cell.isFilled);
  const cells = filled.length > 0 ? filled : changed;
  return before || cells.length === 1 ? cells.map((cell) => cell.place) : [];
}

/**
 * A cell, with its top left corner at the origin. One that holds `#` is solid.
 * @param {string} text
 * @param {boolean} isShaded
 * @param {string | undefined} mark
 */
function boardCell(text, isShaded, mark) {
  const { cell } = BOARD;
  /** @type {(look: string, inset: number) => SVGElement} */
  const square = (look, inset) =>
    svg("rect", {
      class: look,
      x: inset,
      y: inset,
      width: cell - 2 * inset,
      height: cell - 2 * inset,
    });
  const size = Math.min(27, (cell - 5) / textWidth(text));
  return [
    square(text === "#" && !mark ? "solid" : isShaded ? "shaded" : "", 0),
    ...(mark ? [square(`mark ${mark}`, 1.5)] : []),
    ...(text && (text !== "#" || mark)
      ? [svg("text", { x: cell / 2, y: cell / 2, "font-size": size }, text)]
      : []),
  ];
}

/**
 * @param {HTMLElement} panel
 * @param {BoardData} data
 * @param {Moment[]} moments
 * @returns {(frame: Frame) => void}
 */
function makeBoard(panel, { labels, rows, boards, shows }, moments) {
  const [indices, cells] = [svg("g", { class: "indices" }), svg("g", {})];
  const picture = svg("svg", { role: "img" }, indices, cells);
  panel.append(picture);
  const texts = rows.map((row) => row.split("\t"));
  /** @type {number | null} */
  let latest = null;
  const byTime = moments.map((_, time) => (latest = time in shows ? shows[time] : latest));
  const boardAt = (/** @type {number} */ time) => boards[byTime[time] ?? -1]?.map((n) => texts[n]);

  // The frame holds every board, so that nothing moves when one grows.
  const height = Math.max(...boards.map((board) => board.length));
  const width = Math.max(...texts.map((row) => row.length));
  const { cell, least } = BOARD;
  panel.style.flexBasis = `${Math.min(28, Math.max(15, 3 * width))}em`;
  const [across, down] = [width, height].map((count) => (count + 0.7) * cell + 2);
  const [left, top] = [across, down].map((side) => -0.7 * cell - Math.max(0, least - side) / 2);
  const box = [left, top, Math.max(across, least), Math.max(down, least)];
  picture.setAttribute("viewBox", box.join(" "));
  /** @type {(n: number, x: number, y: number) => SVGElement} */
  const index = (n, x, y) =>
    svg("text", { class: "index", x: x * cell, y: y * cell, "font-size": 20 }, `${n}`);
  for (let r = 0; r < height; r++) indices.append(index(r, -0.35, r + 0.5));
  for (let c = 0; c < width; c++) indices.append(index(c, c + 0.5, -0.35));

  /** @type {Map<Visit, string[]>} */
  const chosen = new Map();
  /** @type {(visit: Visit, mark: string) => [string, string][]} */
  const cellsOf = (visit, mark) => {
    const { entered } = visit;
    if (!chosen.has(visit)) chosen.set(visit, chosenCells(boardAt(entered - 1), boardAt(entered)));
    return (chosen.get(visit) ?? []).map((place) => [place, mark]);
  };

  return ({ time, end, undone, move, fault }) => {
    const board = boardAt(time) ?? [];
    const isWrong = fault && move?.kind !== "refuse";
    const mark = undone ? "emptied" : isWrong ? "wrong" : end.solved <= time ? "solved" : "latest";
    const marks = new Map([
      ...pathTo(end).flatMap((visit) => cellsOf(visit, end.solved <= time ? "trail won" : "trail")),
      ...cellsOf(undone ?? end, mark),
    ]);
    const places = Array.from({ length: width * height }, (_, n) => [
      Math.floor(n / width),
      n % width,
    ]);
    update(
      cells,
      places.map(([r, c]) =>
        svg(
          "g",
          { transform: `translate(${c * cell} ${r * cell})` },
          ...boardCell(board[r]?.[c] ?? "", (r + c) % 2 === 1, marks.get(`${r},${c}`)),
        ),
      ),
    );
    const words = board.map((row) => row.map((text) => text || ".").join(" ")).join(" / ");
    picture.setAttribute("aria-label", `${labels.board}: ${words}`);
  };
}

start("river-player", (root, /** @type {BoardData} */ data) => {
  const widths = { code: 26, tree: 12, stack: 13, board: 12 };
  // Where there is room for only one panel, the tree comes before the code.
  const panels = [...data.panels].reverse();
  runPlayer(root, { ...data, panels }, widths, ({ moments }) => {
    /** @type {Pictures<Move>} */
    const pictures = {};
    if (data.boards.length > 0) {
      pictures.board = makeBoard(addPicture(root, "board", data.labels.board), data, moments);
    }
    return pictures;
  });
});
