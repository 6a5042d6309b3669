// The player's controls. All that it shows follows from its `Standing` and its `Look`.
/* global html, part, enable, onClicks, onKeys, onLook, hostOf, share, makeTimeline, makeTree */
/* global makeStack, makeCode, makeSeating, narrate, isTry, saveSnapshot */
/* exported runPlayer */

/** Milliseconds for each event, at normal speed. */
const PACE = 1400;

/**
 * @template {Move} M
 * @param {HTMLElement} root
 * @param {PlayerData<M>} data
 * @param {Record<string, number>} widths The width at which each panel reads well, in ems.
 * @param {(timeline: {moments: Moment<M>[], visits: Visit<M>[]}) => Pictures<M>} makePictures
 */
function runPlayer(root, data, widths, makePictures) {
  const { labels, ruling } = data;
  const { moments, visits } = makeTimeline(data);
  const pictures = makePictures({ moments, visits });
  const last = moments.length - 1;
  // A slide says how far its clicker steps, and whether it passes over the tries that are refused.
  const cue = (/** @type {string} */ name) =>
    hostOf(root).closest(`[${name}]`)?.getAttribute(name) ?? undefined;
  const until = Math.min(last, Number(cue("data-until") ?? last));
  const drawCode = makeCode(part(root, ".code"), data, until);
  /** @type {Record<string, (frame: Frame) => void>} */
  const panels = {
    tree: makeTree(part(root, ".tree"), data, visits),
    stack: makeStack(part(root, ".stack"), data),
    code: (frame) => drawCode(frame, look === "slide" && !now.hasMore),
  };
  const seat = makeSeating(root, data, Object.keys(pictures), widths);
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

  /** @type {(shared: [Standing, Motion | undefined]) => void} */
  const announce = share(root, ([standing, motion]) => {
    pause();
    Object.assign(now, standing);
    paint(motion);
  });

  /**
   * @param {Partial<Standing>} changes
   * @param {Motion} [motion] How a picture may animate the change.
   */
  function change(changes, motion) {
    Object.assign(now, changes);
    paint(motion);
    announce([now, motion]);
  }

  /** @returns {Frame<M>} */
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

  /** @param {Motion} [motion] */
  function paint(motion) {
    const [frame, { position }] = [currentFrame(), now];
    shown = seat(now.asked, look, room);
    root.classList.toggle("brief", look !== "desk" && !now.hasMore);
    root.classList.toggle("predicting", now.isPredicting);
    button("predict").setAttribute("aria-pressed", `${now.isPredicting}`);
    button("more").setAttribute("aria-pressed", `${now.hasMore}`);
    // The last picture goes first: stopping its animations lays out whatever has changed until then.
    for (const name of [...shown].reverse()) pictures[name]?.(frame, motion);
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
    const motion = { isReveal: isHidden(), duration: Math.min(650, pace() * 0.6) };
    if (isHidden()) return change({ isRevealed: true }, motion);
    if (position > last) return;
    change({ position, isRevealed: false }, isTry(moments[position].move) ? motion : undefined);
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
    ...Object.fromEntries(Object.keys({ ...pictures, ...panels }).map((name) => [name, ask(name)])),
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
    const isPassedOver =
      (cue("data-by") ?? "try") !== "try" && isTry(move) && move?.kind !== "accept";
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
