// The course's arrays s[k] and choice[k], and D with what has been tried at this level.
/* global html, update, part, notation, fill, pathTo */
/* exported makeStack */

/**
 * @param {HTMLElement} panel
 * @param {PlayerData} data
 */
function makeStack(panel, { labels, decisions, decisionCount, scene }) {
  // The panel keeps its height, so that the buttons below it stay under the pointer.
  const mostLoads = 6;
  const isSmall = scene.groups.length <= 2 && decisionCount <= mostLoads;
  const mostRows = isSmall ? 12 : 6;

  /** @param {Frame} frame */
  return ({ time, end, from, move, isHidden }) => {
    const path = pathTo(end);
    const shown = path.slice(path.length > mostRows ? 1 - mostRows : 0);
    const rows = shown.map(({ k, state, by }) => {
      const cells = [k, notation(state.east), by ? (by.choice ?? "–") : 0];
      return html(
        "tr",
        k === end.k ? "current" : "",
        ...cells.map((cell) => html("td", "", `${cell}`)),
      );
    });
    if (shown.length < path.length) {
      const cell = html("td", "aside", fill(labels.earlierRows, path.length - shown.length));
      cell.setAttribute("colspan", "3");
      rows.unshift(html("tr", "", cell));
    }
    update(part(panel, "tbody"), rows);

    const tried = from.tries.filter((each) => each.time <= time + Number(isHidden));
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
    part(panel, "h2").textContent = fill(labels.level, from.k);
    update(part(panel, "ol"), chips);
    part(panel, "p").textContent =
      decisionCount <= mostLoads ? "" : fill(labels.partOfD, decisionCount);
  };
}
