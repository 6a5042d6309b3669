// The course's s[k], choice[k] and i, and D with what has been tried at this level.
/* global html, update, part, notation, fill, pathTo */
/* exported makeStack */

/**
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 */
function makeStack(panel, { labels, decisions, decisionCount }) {
  const [mostLoads, mostRows] = [6, 12];
  /** @type {(look: string, ...cells: (string | number)[]) => HTMLElement} */
  const row = (look, ...cells) =>
    html("tr", look, ...cells.map((cell) => html("td", "", `${cell}`)));

  /** @param {Frame} frame */
  return ({ time, end, from, move, undone, isHidden }) => {
    const path = pathTo(end);
    const shown = path.slice(path.length > mostRows ? 1 - mostRows : 0);
    const number = (/** @type {Move | null | undefined} */ by) => (by ? (by.choice ?? "–") : 0);
    const rows = shown.map(({ k, state, by }) =>
      row(k === end.k ? "current" : "", k, notation(state.east), number(by)),
    );
    // The course writes choice only when it accepts a try.
    const taken = end.tries.filter((each) => each.time <= time && each.move.kind === "accept");
    rows.push(row("bookmark", end.k + 1, labels.bookmark, number(taken.at(-1)?.move)));
    if (shown.length < path.length) {
      const cell = html("td", "aside", fill(labels.earlierRows, path.length - shown.length));
      cell.setAttribute("colspan", "3");
      rows.unshift(html("tr", "", cell));
    }
    update(part(panel, "tbody"), rows);

    // At a backtrack, i has just run past the end of D at the level that was left. The course's
    // loop ends at the goal, and so has no i with which to leave that.
    const isSpent = undone && undone.solved > time;
    const level = isSpent ? undone : from;
    const tried = level.tries.filter((each) => each.time <= time + Number(isHidden));
    const reached = Math.min((tried.at(-1)?.move.choice ?? 0) + 1, decisionCount);
    const known =
      decisions?.slice(0, Math.max(reached, mostLoads)) ?? tried.map((each) => each.move.load);
    const loads = known.slice(-mostLoads);
    const chips = loads.map((load) => {
      const last = tried.filter((each) => `${each.move.load}` === `${load}`).pop();
      const look = !last
        ? ""
        : last.time > time
          ? "hidden"
          : last.move.kind === "accept"
            ? "passed"
            : "failed";
      const isCurrent = last && last === tried.at(-1) && last.move === move;
      return html("li", `chip ${look} ${isCurrent ? "current" : ""}`, notation(load));
    });
    const i = isSpent ? decisionCount + 1 : number(move);
    part(panel, ".counter").textContent = move && (isSpent || !undone) ? `i = ${i}` : "";
    part(panel, "h2").textContent = fill(labels.level, level.k);
    update(part(panel, "ol"), chips);
    part(panel, "p").textContent =
      decisionCount <= mostLoads ? "" : fill(labels.partOfD, decisionCount);
  };
}
