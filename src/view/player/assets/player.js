// The player's controls. All that it shows follows from the position and from one flag.
/* global start, html, part, notation, enable, onClicks, onKeys, makeGrid, makeRiver */
/* global update, sum, hostOf, share, makeTimeline, makeTree, makeStack, makeCode */
/* global pathTo, isTry, isDeadEnd, saveSnapshot */

/** Milliseconds for each event, at normal speed. */
const PACE = 1400;
/** @type {Record<string, number>} The least width at which each panel reads well, in ems. */
const WIDTHS = { code: 50, tree: 33, stack: 14, grid: 17, river: 19 };
const SWITCHES = ["predict", "tree", "stack", "code"];

/**
 * The panels that were asked for, and the pictures for which that leaves room.
 * @param {string[]} open
 * @param {string[]} pictures The more useful first.
 * @param {number} room In ems.
 */
function fitting(open, pictures, room) {
  const fits = (/** @type {string[]} */ names) => sum(names.map((name) => WIDTHS[name])) <= room;
  const kept = pictures.filter(
    (_, n) => !open.length || fits([...open, ...pictures.slice(0, n + 1)]),
  );
  return [...open, ...kept];
}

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
  if (isHidden) return { state: from.state, boat: "river", aboard: move.load, isPending: true };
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
  /** @type {Record<string, (frame: Frame) => void>} */
  const panels = {
    grid: (frame) => drawGrid(gridView(frame, branches, data)),
    tree: makeTree(part(root, ".tree"), data, visits),
    stack: makeStack(part(root, ".stack"), data),
    code: makeCode(part(root, ".code"), data),
  };
  const pictures = scene.grid ? ["grid", "river"] : ["river"];
  const slider = /** @type {HTMLInputElement} */ (part(root, "input"));
  const speed = /** @type {HTMLSelectElement} */ (root.querySelector("select"));
  const button = (/** @type {string} */ action) => part(root, `[data-do=${action}]`);
  const isOn = (/** @type {string} */ action) =>
    button(action).getAttribute("aria-pressed") === "true";
  const pace = () => PACE / Number(speed.value);
  const next = (/** @type {string} */ kind) =>
    moments.findIndex((moment, time) => time > position && moment.move?.kind === kind);
  let [position, isRevealed, timer, room] = [data.at, false, 0, Infinity];
  const isHidden = () => isOn("predict") && !isRevealed && isTry(moments[position].move);

  /** @type {(shared: PlayerStanding) => void} */
  const announce = share(root, (shared) => {
    pause();
    ({ position, isRevealed } = shared);
    switchOn(shared.on);
    paint(shared.sailsFrom);
  });

  /** @param {string[]} names */
  function switchOn(names) {
    for (const name of SWITCHES)
      button(name).setAttribute("aria-pressed", `${names.includes(name)}`);
  }

  /** @param {Place} [sailsFrom] Where the boat's animation begins, if it has one. */
  function draw(sailsFrom) {
    paint(sailsFrom);
    announce({ position, isRevealed, on: SWITCHES.filter(isOn), sailsFrom });
  }

  /** @param {Place} [sailsFrom] */
  function paint(sailsFrom) {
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
    const voyage = sailsFrom && { from: sailsFrom, duration: Math.min(650, pace() * 0.6) };
    const shown = fitting(SWITCHES.slice(1).filter(isOn), pictures, room);
    for (const name in WIDTHS) part(root, `.${name}.panel`).hidden = !shown.includes(name);
    // The river goes first: stopping its animations lays out whatever has changed until then.
    if (shown.includes("river")) drawRiver({ ...riverView(frame), voyage });
    narrate(root, frame, data);
    slider.value = `${position}`;
    part(root, ".position").textContent = `${position} / ${last}`;
    const hasMore = position < last || frame.isHidden;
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
    // The code goes last, since it measures where its lines have come to lie.
    for (const name in panels) if (shown.includes(name)) panels[name](frame);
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
    else timer = setTimeout(play, pace());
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
    code: () => toggle("code"),
    png: () => saveSnapshot(root, `river-${position}.png`),
  });
  onKeys(root, {
    End: () => go(last),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  });
  slider.max = `${last}`;
  root.style.setProperty("--digits", `${String(last).length}ch`);
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  // A deck offers its clicker's presses. One that is not taken turns the slide.
  hostOf(root).addEventListener("river-step", (event) => {
    const { by, until } = /** @type {CustomEvent} */ (event).detail;
    if (by > 0 ? position >= Math.min(until, last) && !isHidden() : position <= data.at) return;
    event.preventDefault();
    if (by > 0) stepOn();
    else go(position - 1);
  });
  hostOf(root).addEventListener("river-pause", pause);
  // A hidden slide has no width until it is shown.
  const stage = part(root, ".stage");
  let width = 0;
  new ResizeObserver(() => {
    if (stage.clientWidth === width) return;
    width = stage.clientWidth;
    room = width / parseFloat(getComputedStyle(stage).fontSize);
    paint();
  }).observe(stage);
  switchOn([...data.panels, data.predicting ? "predict" : ""]);
  part(root, ".notices").replaceChildren(...data.notices.map((notice) => html("p", "", notice)));
  paint();
}

start("river-player", runPlayer);
