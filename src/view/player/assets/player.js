// The player's controls. All that it shows follows from its `Standing` and its `Look`.
/* global start, html, part, notation, enable, onClicks, onKeys, onLook, makeGrid, makeRiver */
/* global hostOf, share, makeTimeline, makeTree, makeStack, makeCode, makeSeating, narrate */
/* global pathTo, isTry, isDeadEnd, saveSnapshot */

/** Milliseconds for each event, at normal speed. */
const PACE = 1400;

/**
 * @param {Frame} frame
 * @param {Visit[]} branches One visit for each segment that is ever abandoned, the earliest.
 * @param {PlayerData} data
 * @returns {GridView}
 */
function gridView({ move, from, end, undone, time, isHidden, fault }, branches, data) {
  const { firstK, labels } = data;
  const abandoned = branches
    .filter((visit) => visit.left <= time && visit !== undone)
    .map((visit) => ({ from: (visit.parent ?? visit).state, to: visit.state }));
  const view = { path: pathTo(end).map((visit) => visit.state), firstK, abandoned };
  if (fault && move?.kind === "accept") {
    const look = /** @type {const} */ ("refused");
    const attempt = { from: from.state, to: move.to, look, label: labels.wrong };
    return { ...view, path: view.path.slice(0, -1), attempt };
  }
  if (!move || (!isHidden && (move.kind === "accept" || move.kind === "solution"))) return view;
  if (undone) {
    const label = isDeadEnd(undone) && !fault ? labels.deadEnd : labels.backtrack;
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
 * @param {HTMLElement} root
 * @param {PlayerData} data
 */
function runPlayer(root, data) {
  const { scene, labels, ruling } = data;
  const { moments, visits } = makeTimeline(data);
  const last = moments.length - 1;
  // A slide says how far its clicker steps, and whether it passes over the tries that are refused.
  const cue = (/** @type {string} */ name) =>
    hostOf(root).closest(`[${name}]`)?.getAttribute(name) ?? undefined;
  const until = Math.min(last, Number(cue("data-until") ?? last));
  const byLeaving = visits.filter((visit) => visit.left < Infinity).sort((a, b) => b.left - a.left);
  const branches = [
    ...new Map(byLeaving.map((v) => [`${v.parent?.state.east} ${v.state.east}`, v])).values(),
  ];
  const drawGrid = makeGrid(part(root, ".grid"), scene, labels);
  const drawRiver = makeRiver(part(root, ".river"), scene, labels);
  const drawCode = makeCode(part(root, ".code"), data, until);
  /** @type {Record<string, (frame: Frame) => void>} */
  const panels = {
    grid: (frame) => drawGrid(gridView(frame, branches, data)),
    tree: makeTree(part(root, ".tree"), data, visits),
    stack: makeStack(part(root, ".stack"), data),
    code: (frame) => drawCode(frame, look === "slide" && !now.hasMore),
  };
  const seat = makeSeating(root, data);
  const slider = /** @type {HTMLInputElement} */ (part(root, "input"));
  const speed = /** @type {HTMLSelectElement} */ (root.querySelector("select"));
  const button = (/** @type {string} */ action) => part(root, `[data-do=${action}]`);
  const pace = () => PACE / Number(speed.value);
  const next = (/** @type {string} */ kind) =>
    moments.findIndex((moment, time) => time > now.position && moment.move?.kind === kind);

  /** @type {Standing} */
  const now = {
    position: data.at,
    isRevealed: false,
    isPredicting: data.predicting,
    hasMore: false,
    asked: data.panels,
  };
  /** @type {Look} */
  let look = "desk";
  /** @type {string[]} */
  let shown = [];
  let [timer, room] = [0, Infinity];
  const isAsking = () => now.isPredicting && isTry(moments[now.position].move);
  const isHidden = () => isAsking() && !now.isRevealed;

  /** @type {(shared: [Standing, Place | undefined]) => void} */
  const announce = share(root, ([standing, sailsFrom]) => {
    pause();
    Object.assign(now, standing);
    paint(sailsFrom);
  });

  /**
   * @param {Partial<Standing>} changes
   * @param {Place} [sailsFrom] Where the boat's animation begins, if it has one.
   */
  function change(changes, sailsFrom) {
    Object.assign(now, changes);
    paint(sailsFrom);
    announce([now, sailsFrom]);
  }

  /** @returns {Frame} */
  function currentFrame() {
    const [time, moment] = [now.position, moments[now.position]];
    if (isHidden()) {
      const { tally } = moments[time - 1];
      return { ...moment, end: moment.from, tally, time: time - 1, isHidden: true };
    }
    const isRuled = ruling?.isOfStep && ruling.at.includes(time);
    const fault = isRuled ? ruling.headline : moment.move?.objection;
    return { ...moment, time, isHidden: false, fault };
  }

  /** @param {Place} [sailsFrom] */
  function paint(sailsFrom) {
    const [frame, { position }] = [currentFrame(), now];
    const voyage = sailsFrom && { from: sailsFrom, duration: Math.min(650, pace() * 0.6) };
    shown = seat(now.asked, look, room);
    root.classList.toggle("brief", look !== "desk" && !now.hasMore);
    root.classList.toggle("predicting", now.isPredicting);
    button("predict").setAttribute("aria-pressed", `${now.isPredicting}`);
    button("more").setAttribute("aria-pressed", `${now.hasMore}`);
    // The river goes first: stopping its animations lays out whatever has changed until then.
    if (shown.includes("river")) drawRiver({ ...riverView(frame), voyage });
    narrate(root, frame, data);
    slider.value = `${position}`;
    part(root, ".position").textContent = `${position} / ${last}`;
    enable(root, {
      first: position > 0,
      back: position > 0,
      forward: position < last || frame.isHidden,
      play: last > 0,
      reveal: frame.isHidden,
      accept: next("accept") > 0,
      backtrack: next("backtrack") > 0,
      solution: next("solution") > 0,
    });
    // The code goes last, since it measures where its lines have come to lie.
    for (const name in panels) if (shown.includes(name)) panels[name](frame);
  }

  /** @param {number} position */
  function go(position) {
    pause();
    change({ position, isRevealed: false });
  }

  /** @param {number} position Where to go, unless a verdict is waiting to be revealed. */
  function forward(position = now.position + 1) {
    if (isHidden()) return change({ isRevealed: true }, "river");
    if (position > last) return;
    const { move, from } = moments[position];
    change({ position, isRevealed: false }, isTry(move) ? from.state.boat : undefined);
  }

  /** @param {number} position Where to go, unless there is a reveal to take back. */
  function backward(position = now.position - 1) {
    pause();
    change(isAsking() && now.isRevealed ? { isRevealed: false } : { position, isRevealed: true });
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
    if (now.position === last && !isHidden()) pause();
    else timer = setTimeout(play, pace());
  }

  /**
   * A phone's buttons choose its one panel. Elsewhere each opens or closes its own.
   * @param {string} name
   */
  const ask = (name) => () => {
    const others = now.asked.filter((other) => other !== name && shown.includes(other));
    if (look === "phone") change({ asked: [name] });
    else change({ asked: shown.includes(name) ? others : [name, ...others] });
  };
  const stepOn = () => {
    pause();
    forward();
  };
  const changeSpeed = (/** @type {number} */ by) => {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  };
  onClicks(root, {
    first: () => go(0),
    back: () => backward(),
    forward: stepOn,
    reveal: stepOn,
    play: () => {
      if (timer) return pause();
      if (now.position === last && !isHidden()) go(0);
      play();
    },
    accept: () => go(next("accept")),
    backtrack: () => go(next("backtrack")),
    solution: () => go(next("solution")),
    // The verdict that is on show has been seen, so the guessing begins with the next.
    predict: () => change({ isPredicting: !now.isPredicting, isRevealed: true }),
    more: () => change({ hasMore: !now.hasMore }),
    ...Object.fromEntries(["river", ...Object.keys(panels)].map((name) => [name, ask(name)])),
    png: () => saveSnapshot(root, `river-${now.position}.png`),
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
  const stops = moments.flatMap(({ move }, time) => {
    const isPassedOver = cue("data-by") === "crossing" && isTry(move) && move?.kind !== "accept";
    return time === data.at || (time > data.at && time <= until && !isPassedOver) ? [time] : [];
  });
  hostOf(root).addEventListener("river-step", (event) => {
    const isForward = /** @type {CustomEvent} */ (event).detail > 0;
    const ahead = stops.filter((time) => (isForward ? time > now.position : time < now.position));
    if (ahead.length === 0 && !(isAsking() && now.isRevealed !== isForward)) return;
    event.preventDefault();
    pause();
    if (isForward) forward(ahead[0]);
    else backward(ahead.at(-1));
  });
  hostOf(root).addEventListener("river-pause", pause);

  part(root, ".notices").replaceChildren(...data.notices.map((notice) => html("p", "", notice)));
  paint();
  onLook(root, (newLook) => {
    const stage = part(root, ".stage");
    [look, room] = [newLook, stage.clientWidth / parseFloat(getComputedStyle(stage).fontSize)];
    paint();
  });
}

start("river-player", runPlayer);
