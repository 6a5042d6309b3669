// The path, and what has been tried at its end. For the river, also the course's choice[k], i and D.
/* global html, update, part, fill, pathTo */
/* exported makeStack */

/**
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 */
function makeStack(panel, { labels, decisions, decisionCount }) {
  const [mostChips, mostRows] = [6, 12];
  const isCourse = decisionCount !== undefined;
  /** @type {(look: string, ...cells: (string | number)[]) => HTMLElement} */
  const row = (look, ...cells) =>
    html("tr", look, ...cells.slice(0, heading.length).map((cell) => html("td", "", `${cell}`)));
  const heading = isCourse
    ? [["k"], ["S", html("sub", "", "k")], ["choice[k]"]]
    : [[labels.depth], [labels.choice]];
  part(panel, "tr").append(...heading.map((cell) => html("th", "", ...cell)));
  const number = (/** @type {Move | null | undefined} */ by) => (by ? (by.choice ?? "–") : 0);
  const nameOf = (/** @type {Move} */ move) => move.decision ?? move.label;

  /** @param {Frame} frame */
  return ({ time, end, from, move, undone, isHidden }) => {
    const path = pathTo(end);
    const shown = path.slice(path.length > mostRows ? 1 - mostRows : 0);
    const rows = shown.map(({ k, by }) =>
      row(k === end.k ? "current" : "", k, by.label, number(by)),
    );
    // The course writes choice only when it accepts a try.
    const taken = end.tries.filter((each) => each.time <= time && each.move.kind === "accept");
    if (isCourse)
      rows.push(row("bookmark", end.k + 1, labels.bookmark, number(taken.at(-1)?.move)));
    if (shown.length < path.length) {
      const cell = html("td", "aside", fill(labels.earlierRows, path.length - shown.length));
      cell.setAttribute("colspan", `${heading.length}`);
      rows.unshift(html("tr", "", cell));
    }
    update(part(panel, "tbody"), rows);

    // At a backtrack, i has just run past the end of D at the level that was left. The course's
    // loop ends at the goal, and so has no i with which to leave that.
    const isSpent = undone && undone.solved > time;
    const level = isSpent ? undone : from;
    const tried = level.tries.filter((each) => each.time <= time + Number(isHidden));
    const count = decisionCount ?? tried.length;
    const reached = Math.min((tried.at(-1)?.move.choice ?? 0) + 1, count);
    const known = decisions
      ?.slice(Math.max(0, reached - mostChips), Math.max(reached, mostChips))
      .map((name) => ({ name, last: tried.filter((each) => nameOf(each.move) === name).pop() }));
    const listed = known ?? tried.map((last) => ({ name: nameOf(last.move), last }));
    const chips = listed.slice(-mostChips).map(({ name, last }) => {
      const verdict = last?.move.kind === "accept" ? "passed" : "failed";
      const look = last ? (last.time > time ? "hidden" : verdict) : "";
      const isCurrent = last && last === tried.at(-1) && last.move === move;
      return html("li", `chip ${look} ${isCurrent ? "current" : ""}`, name);
    });
    const hasI = isCourse && move && (isSpent || !undone);
    part(panel, ".counter").textContent = hasI ? `i = ${isSpent ? count + 1 : number(move)}` : "";
    part(panel, "h2").textContent = fill(labels.level, level.k + Number(!isCourse));
    update(part(panel, "ol"), chips);
    part(panel, "p").textContent = count <= mostChips ? "" : fill(labels.partOfD, count);
  };
}
