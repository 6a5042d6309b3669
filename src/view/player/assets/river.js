// The river scene. East is on the right.
/* global svg, update, notation, sum, animate, figure, boatFigure, landscape */
/* exported makeRiver */

const BOAT_X = { west: 308, river: 380, east: 452 };
const DECK_Y = 238;
const BANK_X = { west: 10, east: 550 };
const BANK = { top: 66, width: 200, height: 284 };
/** With more travellers than this, each group is one figure with a count. */
const MOST_FIGURES = 24;

/**
 * Each figure's own spot on a bank, as [x, y, scale]. Two groups keep to rows of their own.
 * @param {number[]} counts
 */
function homes(counts) {
  const total = sum(counts);
  const most = total <= 4 ? 2 : total <= 9 ? 3 : total <= 16 ? 4 : 5;
  const columns = counts.length === 2 ? Math.min(most, Math.max(...counts)) : most;
  let next = 0;
  const cells = counts.map((count) => {
    if (counts.length === 2) next = Math.ceil(next / columns) * columns;
    return Array.from({ length: count }, () => next++);
  });
  const rows = Math.ceil(next / columns);
  const width = BANK.width / columns;
  const scale = Math.min(1.15, width / (counts.length === 2 ? 60 : 68), BANK.height / rows / 84);
  const height = Math.min(BANK.height / rows, 100 * scale);
  const top = BANK.top + (BANK.height - rows * height) / 2 + 35 * scale;
  return cells.map((group) =>
    group.map((cell) => [
      ((cell % columns) + 0.5) * width,
      top + (Math.floor(cell / columns) + 0.5) * height,
      scale,
    ]),
  );
}

/**
 * The spot of one of `count` passengers. A large load sits in several rows.
 * @param {Place} boat
 * @param {number} index
 * @param {number} count
 */
function seat(boat, index, count) {
  const perRow = Math.min(count, count > 6 ? 4 : 3);
  const scale = Math.min(1, 2 / perRow);
  const x = ((index % perRow) - (perRow - 1) / 2) * 67 * scale;
  return [BOAT_X[boat] + x, DECK_Y + 3 * scale - Math.floor(index / perRow) * 70 * scale, scale];
}

/** @param {number[]} spot */
function placed([x, y, scale]) {
  return `translate(${x}px,${y}px) scale(${scale})`;
}

/**
 * @param {Bank} bank
 * @param {number[]} home
 */
function onBank(bank, [x, y, scale]) {
  return [BANK_X[bank] + x, y, scale];
}

/**
 * The classes of a figure. Those in a moored boat share their bank's danger.
 * @param {Scene} scene
 * @param {RiverView} view
 * @param {number} group
 * @param {Place} place
 */
function lookOf(scene, { danger, boat }, group, place) {
  const look = `traveller ${scene.groups[group].figure}`;
  if (danger?.place !== (place === "river" ? boat : place)) return look;
  if (danger.victims.includes(group)) return `${look} victim`;
  return danger.threats.includes(group) ? `${look} threat` : look;
}

/**
 * A dotted frame around the place where a rule is broken.
 * @param {RiverView} view
 */
function alarm({ danger, boat }) {
  if (!danger) return [];
  const withBoat = { west: [3, 390], river: [290, 180], east: [367, 390] };
  const [x, width] =
    danger.place === boat ? withBoat[boat] : [danger.place === "east" ? 543 : 3, 214];
  return [svg("rect", { class: "alarm", x, y: 54, width, height: 300, rx: 20 })];
}

/**
 * Moves a figure from one spot to another, if the boat is on a voyage.
 * @param {Element} element
 * @param {RiverView} view
 * @param {(boat: Place) => number[]} spotFor
 */
function sail(element, { voyage, boat }, spotFor) {
  if (!voyage) return;
  const way = [voyage.from, boat].map((place) => ({ transform: placed(spotFor(place)) }));
  animate(element, way, voyage.duration);
}

/**
 * @param {SVGElement} element
 * @param {() => void} press
 */
function makeButton(element, press) {
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", "0");
  element.addEventListener("click", press);
  element.addEventListener("keydown", (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    press();
  });
}

/**
 * Puts a figure for each traveller into `layer`, and gives the function that moves them. They last
 * from one view to the next, so that one that has the focus keeps it.
 * @param {SVGElement} layer
 * @param {Scene} scene
 * @param {Labels} labels
 * @param {OnPick} [onPick]
 */
function makeTravellers(layer, scene, labels, onPick) {
  const travellers = homes(scene.groups.map(({ count }) => count)).flatMap((members, group) =>
    members.map((home, member) => {
      const title = svg("title", {}, scene.groups[group].label);
      const element = layer.appendChild(svg("g", {}, title, ...figure(scene, group)));
      if (onPick) makeButton(element, () => onPick(group, member));
      return { element, group, member, home, before: "", seatBefore: -1 };
    }),
  );

  /** @type {(view: RiverView, counts: Record<Place, Vector>, seats: number) => number} */
  return (view, counts, seats) => {
    let taken = 0;
    for (const traveller of travellers) {
      const { element, group, member, home, before, seatBefore } = traveller;
      const isEast = member >= scene.groups[group].count - counts.east[group];
      const byCount = member < counts.west[group] ? "west" : isEast ? "east" : "river";
      const place = view.places?.[group][member] ?? byCount;
      const index = place === "river" ? taken++ : -1;
      const now = placed(place === "river" ? seat(view.boat, index, seats) : onBank(place, home));
      element.style.transform = now;
      element.setAttribute("class", lookOf(scene, view, group, place));
      element.setAttribute("data-place", place);
      element.setAttribute("aria-label", `${scene.groups[group].label}, ${labels[place]}`);
      if (view.voyage && place === "river") {
        sail(element, view, (boat) => seat(boat, index, seats));
      } else if (onPick && view.voyage && seatBefore >= 0) {
        // A passenger of the game rides over, and then steps ashore.
        const moored = { transform: placed(seat(view.boat, seatBefore, seats)), offset: 1 / 1.4 };
        animate(
          element,
          [{ transform: before }, moored, { transform: now }],
          view.voyage.duration * 1.4,
        );
      } else if (onPick && before && before !== now) {
        animate(element, [{ transform: before }, { transform: now }], 220);
      }
      Object.assign(traveller, { before: now, seatBefore: index });
    }
    return taken;
  };
}

/**
 * Builds the scene in `panel`, and gives the function that shows a view in it.
 * @param {Element} panel
 * @param {Scene} scene
 * @param {Labels} labels
 * @param {OnPick} [onPick] Makes the travellers buttons.
 */
function makeRiver(panel, scene, labels, onPick) {
  const everyone = scene.groups.map(({ count }) => count);
  // An empty group at the end puts two groups side by side, where their counts have room.
  const groupHomes = homes([...everyone.map(() => 1), 0]);
  const [signs, figures, extras, hull] = [svg("g", {}), svg("g", {}), svg("g", {}), boatFigure()];
  const attributes = { viewBox: "0 0 760 360", role: onPick ? "group" : "img" };
  const picture = panel.appendChild(
    svg("svg", attributes, ...landscape(), signs, figures, extras, hull),
  );
  const move = sum(everyone) <= MOST_FIGURES && makeTravellers(figures, scene, labels, onPick);
  // In the game a passenger keeps a seat while others board.
  const fixedSeats = onPick && Math.min(scene.seats, sum(everyone));

  /** @param {RiverView} view */
  return (view) => {
    const { state, boat } = view;
    const banks = { east: state.east, west: everyone.map((all, group) => all - state.east[group]) };
    const load = everyone.map((_, group) => view.aboard[group] ?? 0);
    const left = banks[state.boat].map((count, group) => count - load[group]);
    const counts = { ...banks, river: load, [state.boat]: left };
    // Figures cannot stand for a negative number, which a student's search may reach. Counts can.
    const isDrawable = [...banks.east, ...banks.west, ...load].every(
      (n) => n >= 0 && n <= MOST_FIGURES,
    );
    const isCounted = !move || !isDrawable;
    const seats = fixedSeats || (isCounted ? load.filter(Boolean).length : sum(load));

    for (const each of picture.getAnimations({ subtree: true })) each.cancel();
    let taken = isCounted ? 0 : move(view, counts, seats);
    if (isCounted) figures.remove();
    else if (!figures.parentNode) extras.before(figures);
    /** @type {(group: number, place: Place, tag: string, isMissing: boolean) => void} */
    const addExtra = (group, place, tag, isMissing) => {
      const look = `${lookOf(scene, view, group, place)} ${isMissing ? "missing" : ""}`;
      const element = svg(
        "g",
        { class: look },
        ...figure(scene, group),
        svg("text", { class: "count", y: -89 }, tag),
      );
      const index = place === "river" ? taken++ : -1;
      element.style.transform = placed(
        place === "river" ? seat(boat, index, seats) : onBank(place, groupHomes[group][0]),
      );
      extras.append(element);
      if (place === "river") sail(element, view, (from) => seat(from, index, seats));
    };
    extras.replaceChildren();
    for (const place of /** @type {Place[]} */ (["west", "river", "east"])) {
      counts[place].forEach((count, group) => {
        if (isCounted && count) addExtra(group, place, `× ${count}`, count < 0);
        // The boat calls for travellers whom the bank does not have.
        for (let n = count; !isCounted && n < 0; n++) {
          addExtra(group, "river", view.isPending ? "" : "?", !view.isPending);
        }
      });
    }

    hull.style.transform = placed([BOAT_X[boat], DECK_Y, 1]);
    sail(hull, view, (place) => [BOAT_X[place], DECK_Y, 1]);
    const hasVectors = !onPick && !isCounted && everyone.length === 2 && boat !== "river";
    const named = (/** @type {Bank} */ bank) => `${labels[bank]} ${notation(banks[bank])}`;
    const sign = (/** @type {Bank} */ bank) =>
      svg(
        "text",
        { class: "sign", x: BANK_X[bank] + 100, y: 30 },
        hasVectors ? named(bank) : labels[bank],
      );
    update(signs, [sign("west"), sign("east"), ...alarm(view)]);
    picture.setAttribute("aria-label", `${labels.scene}: ${named("east")}, ${named("west")}`);
  };
}
