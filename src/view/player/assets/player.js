// The player's controls. All that it shows follows from the position and from one flag.
/* global start, html, part, notation, enable, onClicks, onKeys, makeGrid, makeRiver */
/* global update, makeTimeline, makeTree, makeStack, pathTo, isTry, isDeadEnd */

/** Milliseconds for each event, at normal speed. */
const BEAT = 1400;

/**
 * @param {Frame} frame
 * @param {Visit[]} branches One visit for each segment that is ever abandoned, the earliest.
 * @param {PlayerData} data
 * @returns {GridView}
 */
function gridView({ move, from, end, undone, time, isHidden }, branches, data) {
  const { firstK, labels, notes } = data;
  const abandoned = branches
    .filter((visit) => visit.left <= time && visit !== undone)
    .map((visit) => ({ from: (visit.parent ?? visit).state, to: visit.state }));
  const view = { path: pathTo(end).map((visit) => visit.state), firstK, abandoned };
  if (!move || (!isHidden && (move.kind === "accept" || move.kind === "solution"))) return view;
  if (undone) {
    const label = isDeadEnd(undone) && !notes[time - 1] ? labels.deadEnd : labels.backtrack;
    return { ...view, attempt: { from: move.to, to: from.state, look: "undone", label } };
  }
  const label = isHidden ? `${notation(move.to.east)} ?` : labels[move.kind];
  return {
    ...view,
    attempt: { from: from.state, to: move.to, look: isHidden ? "pending" : "refused", label },
  };
}

/**
 * @param {Frame} frame
 * @returns {RiverView}
 */
function riverView({ move, from, end, isHidden }) {
  if (!move || !isTry(move)) return { state: end.state, boat: end.state.boat, aboard: [] };
  if (isHidden) return { state: from.state, boat: "river", aboard: move.load };
  if (move.kind === "out_of_bounds")
    return { state: from.state, boat: from.state.boat, aboard: move.load };
  // A student's search may land where its load cannot have taken it.
  const aboard = move.objection && move.tests.length === 0 ? [] : move.load;
  return { state: move.to, boat: move.to.boat, aboard, danger: move.danger };
}

/**
 * The sentence, the three tests and the counts.
 * @param {HTMLElement} root
 * @param {Frame} frame
 * @param {PlayerData} data
 */
function narrate(
  root,
  { question, move, time, tally, isHidden },
  { labels, opening, ending, notes, events },
) {
  const remarks = isHidden ? [] : [notes[time - 1] ?? move?.objection ?? []].flat();
  const verdict = isHidden ? labels.guess : (move?.verdict ?? opening[1]);
  part(root, ".sentence").replaceChildren(
    html("p", "question", question),
    html("p", `verdict ${isHidden ? "hidden" : (move?.kind ?? "")}`, verdict),
    ...remarks.map((remark) => html("p", "remark", remark)),
    ...(time === events.length ? [html("p", "ending", ending)] : []),
  );
  const chips = ["bounds", "safety", "novelty"].map((test, index) => {
    const passes = move?.tests[index];
    const result = isHidden
      ? "hidden"
      : passes === undefined
        ? "skipped"
        : passes
          ? "passed"
          : "failed";
    const chip = html("li", `chip ${result}`, labels[test]);
    chip.title = labels[result];
    chip.setAttribute("aria-label", `${labels[test]}: ${labels[result]}`);
    return chip;
  });
  update(part(root, ".tests"), chips);
  const counts = Object.entries({ ...tally, tries: tally.tries + Number(isHidden) });
  update(
    part(root, ".counts"),
    counts.map(([name, count]) => html("li", name, `${labels[name]} `, html("b", "", `${count}`))),
  );
}

/**
 * @param {HTMLElement} root
 * @param {PlayerData} data
 */
function runPlayer(root, data) {
  const { scene, labels } = data;
  const { moments, visits } = makeTimeline(data);
  const last = moments.length - 1;
  const byLeaving = visits.filter((visit) => visit.left < Infinity).sort((a, b) => b.left - a.left);
  const branches = [
    ...new Map(byLeaving.map((v) => [`${v.parent?.state.east} ${v.state.east}`, v])).values(),
  ];
  const drawGrid = makeGrid(part(root, ".grid"), scene, labels);
  const drawRiver = makeRiver(part(root, ".river"), scene, labels);
  const panels = {
    tree: makeTree(part(root, ".tree"), data, visits),
    stack: makeStack(part(root, ".stack"), data),
  };
  const slider = /** @type {HTMLInputElement} */ (part(root, "input"));
  const speed = /** @type {HTMLSelectElement} */ (root.querySelector("select"));
  const button = (/** @type {string} */ action) => part(root, `[data-do=${action}]`);
  const isOn = (/** @type {string} */ action) =>
    button(action).getAttribute("aria-pressed") === "true";
  const beat = () => BEAT / Number(speed.value);
  const next = (/** @type {string} */ kind) =>
    moments.findIndex((moment, time) => time > position && moment.move?.kind === kind);
  let [position, isRevealed, timer] = [data.at, false, 0];
  const isHidden = () => isOn("predict") && !isRevealed && isTry(moments[position].move);

  /** @param {Place} [sailsFrom] Where the boat's animation begins, if it has one. */
  function draw(sailsFrom) {
    const moment = moments[position];
    /** @type {Frame} */
    const frame = isHidden()
      ? {
          ...moment,
          end: moment.from,
          tally: moments[position - 1].tally,
          time: position - 1,
          isHidden: true,
        }
      : { ...moment, time: position, isHidden: false };
    const voyage = sailsFrom && { from: sailsFrom, duration: Math.min(650, beat() * 0.6) };
    // The river goes first: stopping its animations lays out whatever has changed until then.
    drawRiver({ ...riverView(frame), voyage });
    if (scene.grid) drawGrid(gridView(frame, branches, data));
    for (const [name, drawPanel] of Object.entries(panels)) {
      part(root, `.${name}`).hidden = !isOn(name);
      if (isOn(name)) drawPanel(frame);
    }
    narrate(root, frame, data);
    slider.value = `${position}`;
    part(root, ".position").textContent = `${position} / ${last}`;
    const hasMore = position < last || frame.isHidden;
    button("reveal").hidden = !isOn("predict");
    enable(root, {
      first: position > 0,
      back: position > 0,
      forward: hasMore,
      play: last > 0,
      reveal: frame.isHidden,
      accept: next("accept") > 0,
      backtrack: next("backtrack") > 0,
      solution: next("solution") > 0,
    });
  }

  /** @param {number} target */
  function go(target) {
    pause();
    [position, isRevealed] = [target, false];
    draw();
  }

  function forward() {
    if (isHidden()) {
      isRevealed = true;
      draw("river");
    } else if (position < last) {
      [position, isRevealed] = [position + 1, false];
      const { move, from } = moments[position];
      draw(isTry(move) ? from.state.boat : undefined);
    }
  }

  /** @param {boolean} isPlaying */
  function showPlaying(isPlaying) {
    button("play").classList.toggle("playing", isPlaying);
    button("play").setAttribute("aria-label", isPlaying ? labels.pause : labels.play);
    // A screen reader could not keep up with a running search.
    part(root, ".sentence").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    showPlaying(false);
  }

  function play() {
    // The cell was run again, or the slide was left.
    if (root.getClientRects().length === 0) return pause();
    showPlaying(true);
    forward();
    if (position === last && !isHidden()) pause();
    else timer = setTimeout(play, beat());
  }

  /** @param {string} action */
  function toggle(action) {
    button(action).setAttribute("aria-pressed", `${!isOn(action)}`);
    draw();
  }

  const stepOn = () => {
    pause();
    forward();
  };
  const changeSpeed = (/** @type {number} */ by) => {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  };
  onClicks(root, {
    first: () => go(0),
    back: () => go(position - 1),
    forward: stepOn,
    reveal: stepOn,
    play: () => {
      if (timer) return pause();
      if (position === last && !isHidden()) go(0);
      play();
    },
    accept: () => go(next("accept")),
    backtrack: () => go(next("backtrack")),
    solution: () => go(next("solution")),
    predict: () => {
      // The verdict that is on show has been seen, so the guessing begins with the next.
      isRevealed = true;
      toggle("predict");
    },
    stack: () => toggle("stack"),
    tree: () => toggle("tree"),
  });
  onKeys(root, {
    End: () => go(last),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  });
  slider.max = `${last}`;
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  button("predict").setAttribute("aria-pressed", `${data.predicting}`);
  part(root, ".notices").replaceChildren(...data.notices.map((notice) => html("p", "", notice)));
  draw();
}

start("river-player", runPlayer);
