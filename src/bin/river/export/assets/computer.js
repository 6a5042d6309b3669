// "Be the computer": one question after another, while the grid, the stack and the rows fill in.
/* global ANSWERS, html, part, worded, recall, ask, isRight, replyTo, showReply */
/* exported stepsOf, beTheComputer */

/**
 * Every question of a table, with its row and the key under which its answers are kept.
 * @param {Table} table
 * @param {string} key
 */
function stepsOf({ rows }, key) {
  const steps = rows.flatMap((own, row) => own.map((n) => ({ row, question: ANSWERS.questions[n] })));
  return steps.map((step, n) => ({ ...step, key: `${key}/${n}` }));
}

/**
 * Shows the search as it stands after so many rows.
 * @param {HTMLElement} section
 * @param {Table} table
 * @param {number} done
 */
function showRows(section, { views }, done) {
  const { shown } = ANSWERS.own;
  const cells = (/** @type {unknown[]} */ list) => list.map((it) => html("td", "", `${it ?? ""}`));
  const picture = /** @type {number[]} */ (shown[views[done][0]]).map((n) => ANSWERS.pieces[n]);
  const address = `data:image/svg+xml,${encodeURIComponent(picture.join("\n"))}`;
  part(section, "img").setAttribute("src", address);

  const [path, bookmark] = /** @type {[unknown[][], number]} */ (shown[views[done][1]]);
  const columns = [...path, [null, null, bookmark]].map((column, n) => [n + 1, ...column]);
  section.querySelectorAll(".stack tr").forEach((row, n) => {
    row.replaceChildren(row.children[0], ...cells(columns.map((column) => column[n])));
  });
  const lines = views.slice(1, done + 1).map((view) => /** @type {unknown[]} */ (shown[view[2]]));
  const rows = lines.map((line, n) => html("tr", "", ...cells([n + 1, ...line])));
  part(section, ".log tbody").replaceChildren(...rows);
  part(section, ".log").hidden = done === 0;
  // On a phone the end of that table is out of sight.
  const [, , i, , , verdict] = (lines.at(-1) ?? []).map(String);
  const all = views.length - 1;
  const place = worded(done ? "after" : "row", done + 1, all, i, verdict);
  part(section, ".place").textContent = done < all ? place : worded("finished", all);
}

/**
 * @param {HTMLElement} section
 * @param {Table} table
 * @param {string} key
 * @param {() => void} onAnswer
 */
function beTheComputer(section, table, key, onAnswer) {
  const [steps, rows] = [stepsOf(table, key), table.rows.length];
  const pending = () => steps.find((step) => !isRight(step.question, step.key));

  function pose() {
    const step = pending();
    showRows(section, table, step?.row ?? rows);
    if (!step) return part(section, ".ask").replaceChildren();
    ask(section, step.question, step.key, () => {
      onAnswer();
      if (pending() === step) return;
      // The keyboard goes on to the next question, but a phone's must not spring up over it.
      const hasKeyboard = section.querySelector(":focus-visible") !== null;
      pose();
      const next = part(section, hasKeyboard ? ".ask input, .options button" : ".options button");
      next?.focus({ preventScroll: true });
      // The second tap of a double tap must not answer the next question.
      section.classList.add("turning");
      setTimeout(() => section.classList.remove("turning"), 300);
    });
  }

  // Nor must a key that is held down.
  section.onkeydown = (event) => !(event.repeat && event.key === "Enter");
  pose();
  const latest = steps.filter((step) => recall(step.key).last).pop();
  const answer = latest && recall(latest.key).last;
  showReply(part(section, ".reply"), latest && replyTo(latest.question, answer), answer);
  const order = table.order.map((d, n) => html("span", "", `${n + 1}. ${d}`));
  part(document, ".order").replaceChildren(...order);
}
