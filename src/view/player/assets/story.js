// What the player says about a step: the sentences, any tests and the counts.
/* global html, update, part */
/* exported narrate */

/**
 * What is wrong with a student's search, or that nothing is, comes before what it did.
 * @param {Frame} frame
 * @param {PlayerData} data
 */
function sentences({ question, move, time, isHidden, fault }, data) {
  const { labels, opening, ruling, events } = data;
  if (isHidden) return [html("p", "question", question), html("p", "verdict hidden", labels.guess)];
  const verdict = move?.verdict ?? opening[1];
  const headline = fault ?? (ruling?.at.includes(time) && ruling.headline);
  if (!headline) {
    return [html("p", "question", question), html("p", `verdict ${move?.kind ?? ""}`, verdict)];
  }
  const deed = move || events.length === 0 ? verdict : labels.watch;
  return [
    html("p", `verdict ${!fault && ruling?.isRight ? "right" : "wrong"}`, headline),
    html("p", "deed", fault ? labels.deed : "", question.replace(/\.$/, ". "), deed),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {Frame} frame
 * @param {PlayerData} data
 */
function narrate(root, frame, data) {
  const [{ move, time, tally, isHidden }, { labels, ending, events, tests = [] }] = [frame, data];
  part(root, ".sentence").replaceChildren(
    ...sentences(frame, data),
    ...(time === events.length && ending ? [html("p", "ending", ending)] : []),
  );
  const chips = tests.map(([holds, fails], index) => {
    const outcome = ["failed", "passed"][Number(move?.tests?.[index])] ?? "skipped";
    const result = isHidden ? "hidden" : outcome;
    const chip = html("li", `chip ${result}`, labels[result === "failed" ? fails : holds]);
    chip.title = labels[result];
    chip.setAttribute("aria-label", `${labels[holds]}: ${labels[result]}`);
    return chip;
  });
  update(part(root, ".tests"), chips);
  part(root, ".tests").classList.toggle("idle", !isHidden && !move?.tests?.length);
  const counts = Object.entries({ ...tally, tries: tally.tries + Number(isHidden) });
  update(
    part(root, ".counts"),
    counts.map(([name, count]) => html("li", name, `${labels[name]} `, html("b", "", `${count}`))),
  );
}
