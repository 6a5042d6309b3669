// The game's controls. Whether a crossing is legal, and which to hint, is looked up in Rust's table.
/* global start, html, part, notation, sum, fill, enable, onClicks, onKeys, onLook, share */
/* global makeGrid, makeRiver */

/** Milliseconds for one crossing. */
const VOYAGE = 700;

/**
 * @param {HTMLElement} root
 * @param {GameData} data
 */
function runGame(root, { scene, labels, firstK, rules, table, hopeless }) {
  const { groups } = scene;
  /** @typedef {{places: Place[][], boat: Bank}} Position */
  /** @type {Position} */
  const opening = {
    places: groups.map(({ count }, group) =>
      Array.from({ length: count }, (_, member) =>
        member < count - scene.start.east[group] ? "west" : "east",
      ),
    ),
    boat: scene.start.boat,
  };
  /** The positions after each legal crossing, with the boat empty. */
  const history = [opening];
  /** The latest position, with those who have boarded since. */
  let places = structuredClone(opening.places);
  /** @type {Danger | undefined} The end of an unsafe crossing, on show until it is undone. */
  let mishap;

  const here = () => history[history.length - 1];
  const farBank = () => (here().boat === "east" ? "west" : "east");
  /** @type {(of: Place[][], place: Place) => Vector} */
  const count = (of, place) => of.map((members) => members.filter((each) => each === place).length);
  /** @type {(position: Position) => State} */
  const stateOf = (position) => ({ east: count(position.places, "east"), boat: position.boat });
  const key = (/** @type {State} */ state) => `${notation(state.east)} ${state.boat}`;
  const isWon = () => key(stateOf(here())) === key(scene.goal);
  const aboard = () => sum(count(places, "river"));
  /** @type {() => Position} */
  const landed = () => ({
    places: places.map((members) =>
      members.map((place) => (place === "river" ? farBank() : place)),
    ),
    boat: farBank(),
  });
  const drawGrid = makeGrid(part(root, ".grid"), scene, labels);
  const drawRiver = makeRiver(part(root, ".river"), scene, labels, pick);
  /** @typedef {{history: Position[], places: Place[][], mishap?: Danger}} Progress */
  /** @type {(shared: Progress & {words: Parameters<typeof draw>}) => void} */
  const announce = share(root, (shared) => {
    history.splice(0, Infinity, ...shared.history);
    ({ places, mishap } = shared);
    draw(...shared.words);
  });

  /**
   * @param {string} look
   * @param {string} headline
   * @param {string} detail
   * @param {Place} [sailsFrom]
   */
  function draw(look, headline, detail, sailsFrom) {
    const [from, to] = [stateOf(here()), stateOf(landed())];
    const hasLanded = mishap !== undefined && mishap.place !== "river";
    drawRiver({
      state: hasLanded ? to : from,
      boat: hasLanded ? to.boat : (mishap?.place ?? from.boat),
      aboard: count(places, "river"),
      places,
      danger: mishap,
      voyage: sailsFrom && { from: sailsFrom, duration: VOYAGE },
    });
    const attempt = hasLanded
      ? { from, to, look: /** @type {const} */ ("refused"), label: labels.unsafe }
      : undefined;
    drawGrid({ path: history.map(stateOf), firstK, attempt });
    part(root, ".sentence").replaceChildren(
      html("p", `verdict ${look}`, headline),
      html("p", "detail", detail),
    );
    part(root, ".counts b").textContent = `${history.length - 1}`;
    const hasBegun = history.length > 1 || aboard() > 0;
    // A second tap on Row must not wipe out what the first one did.
    const mayRow = !mishap && !isWon() && look !== "accept";
    enable(root, { row: mayRow, hint: !isWon(), undo: hasBegun, restart: hasBegun });
    announce({ history, places, mishap, words: [look, headline, detail, sailsFrom] });
  }

  /** @param {Place} [sailsFrom] */
  function celebrate(sailsFrom) {
    const [crossings, fewest] = [history.length - 1, table.fewest ?? 0];
    const score = fill(crossings === fewest ? labels.best : labels.longer, crossings, fewest);
    draw("solution", labels.won, score, sailsFrom);
  }

  function invite() {
    if (isWon()) celebrate();
    else draw("", labels.task, labels.invite);
  }

  function emptyBoat() {
    places = structuredClone(here().places);
    mishap = undefined;
  }

  /**
   * @param {number} group
   * @param {number} member
   */
  function pick(group, member) {
    if (isWon()) return;
    // The boat is drawn where it came to grief: the first click brings it back, still loaded.
    if (mishap) {
      mishap = undefined;
      return invite();
    }
    const place = places[group][member];
    if (place === farBank()) return draw("", labels.away, labels.invite);
    if (place !== "river" && aboard() >= scene.seats) return draw("", labels.full, labels.invite);
    places[group][member] = place === "river" ? here().boat : "river";
    invite();
  }

  function row() {
    const [bank, next] = [here().boat, landed()];
    const boarding = table.replies[table.loads[notation(count(places, "river"))]];
    const landing = boarding.load ? table.landings[notation(stateOf(next).east)] : null;
    const reply = landing === null ? boarding : table.replies[landing];
    if (!reply.load) {
      mishap = reply.danger;
      return draw("unsafe", reply.text, mishap ? labels.retry : labels.invite, mishap && bank);
    }
    history.push(next);
    emptyBoat();
    if (isWon()) celebrate(bank);
    else draw("accept", reply.text, labels.invite, bank);
  }

  function hint() {
    emptyBoat();
    const advice = table.replies[table.hints[key(stateOf(here()))]];
    advice?.load?.forEach((wanted, group) => {
      for (let n = 0; n < wanted; n++) places[group][places[group].indexOf(here().boat)] = "river";
    });
    draw("hint", advice?.text ?? hopeless, advice ? labels.loaded : "");
  }

  /** @param {number} kept How many positions of the history stay. */
  function rewind(kept) {
    history.length = kept;
    emptyBoat();
    invite();
  }

  onClicks(root, {
    row,
    hint,
    undo: () => rewind(history.length - Number(aboard() === 0)),
    restart: () => rewind(1),
  });
  onKeys(root, {});
  const hasOars = groups.some((group) => !group.rows);
  const lines = hasOars ? [...rules, labels.oar] : rules;
  part(root, ".rules").replaceChildren(...lines.map((rule) => html("li", "", rule)));
  invite();
  onLook(root, () => {});
}

start("river-game", runGame);
