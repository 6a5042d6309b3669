// The river scene. East is on the right.
/* global svg, update, notation, sum, animate, onRoom, figure, boatFigure, widePlan, narrowPlan */
/* exported makeRiver */

/** With more travellers than this, each group is one figure with a count. */
const MOST_FIGURES = 24;
/** Where the wide scene would be drawn smaller than this, the narrow one takes its place. */
const LEAST_SCALE = 0.7;

/** @param {number[]} spot */
function placed([x, y, scale = 1]) {
  return `translate(${x}px,${y}px) scale(${scale})`;
}

/**
 * The spot of one of `count` passengers.
 * @param {Plan} plan
 * @param {Place} boat
 * @param {number} index
 * @param {number} count
 */
function seat(plan, boat, index, count) {
  const [[deckX, deckY], [x, y, scale]] = [plan.boat(boat), plan.seat(index, count)];
  return [deckX + x, deckY + y, scale];
}

/**
 * @param {Plan} plan
 * @param {Bank} bank
 * @param {number[]} spot On the west bank.
 */
function onBank(plan, bank, [x, y, scale]) {
  return [bank === "east" ? x + plan.across : x, y, scale];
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
 * @param {Plan} plan
 * @param {RiverView} view
 */
function alarm(plan, { danger, boat }) {
  if (!danger) return [];
  const [x, y, width, height] = plan.alarm(danger.place, danger.place === boat);
  return [svg("rect", { class: "alarm", x, y, width, height, rx: 20 })];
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
 * @param {Plan} plan
 * @param {number} least The least size of text, in the scene's units.
 * @param {Scene} scene
 * @param {Labels} labels
 * @param {OnPick} [onPick]
 */
function makeTravellers(layer, plan, least, scene, labels, onPick) {
  const travellers = plan.homes.flatMap((members, group) =>
    members.map((home, member) => {
      const title = svg("title", {}, scene.groups[group].label);
      const drawing = figure(scene, group, least / Math.min(home[2], plan.seat(0, scene.seats)[2]));
      const element = layer.appendChild(svg("g", {}, title, ...drawing));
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
      const aboard = (/** @type {Place} */ boat) => seat(plan, boat, index, seats);
      const now = placed(place === "river" ? aboard(view.boat) : onBank(plan, place, home));
      element.style.transform = now;
      element.setAttribute("class", lookOf(scene, view, group, place));
      element.setAttribute("data-place", place);
      element.setAttribute("aria-label", `${scene.groups[group].label}, ${labels[place]}`);
      if (view.voyage && place === "river") {
        sail(element, view, aboard);
      } else if (onPick && view.voyage && seatBefore >= 0) {
        // A passenger of the game rides over, and then steps ashore.
        const transform = placed(seat(plan, view.boat, seatBefore, seats));
        const moored = { transform, offset: 1 / 1.4 };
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
 * Builds the scene in `panel` to one plan, and gives the function that shows a view in it.
 * @param {HTMLElement} panel
 * @param {Plan} plan
 * @param {number} least The least size of text, in the scene's units.
 * @param {Scene} scene
 * @param {Labels} labels
 * @param {OnPick} [onPick]
 */
function buildRiver(panel, plan, least, scene, labels, onPick) {
  const everyone = scene.groups.map(({ count }) => count);
  const [signs, figures, extras, hull] = [svg("g", {}), svg("g", {}), svg("g", {}), boatFigure()];
  const [viewBox, role] = [`0 0 ${plan.width} ${plan.height}`, onPick ? "group" : "img"];
  const picture = svg("svg", { viewBox, role }, ...plan.landscape(), signs, figures, extras, hull);
  panel.replaceChildren(picture);
  const move =
    sum(everyone) <= MOST_FIGURES && makeTravellers(figures, plan, least, scene, labels, onPick);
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
      const index = place === "river" ? taken++ : -1;
      const aboard = (/** @type {Place} */ at) => seat(plan, at, index, seats);
      const spot = place === "river" ? aboard(boat) : onBank(plan, place, plan.groupHomes[group]);
      const count = svg("text", { class: "count", y: -89 }, tag);
      const element = svg("g", { class: look }, ...figure(scene, group, least / spot[2]), count);
      element.style.cssText = `transform:${placed(spot)};--floor:${least / spot[2]}px`;
      extras.append(element);
      if (place === "river") sail(element, view, aboard);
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

    hull.style.transform = placed(plan.boat(boat));
    sail(hull, view, plan.boat);
    const hasVectors = !onPick && !isCounted && everyone.length === 2 && boat !== "river";
    const named = (/** @type {Bank} */ bank) => `${labels[bank]} ${notation(banks[bank])}`;
    const sign = (/** @type {Bank} */ bank) => {
      const [x, y, size] = onBank(plan, bank, plan.sign);
      const attributes = { class: "sign", x, y, "font-size": Math.max(size, least) };
      return svg("text", attributes, hasVectors ? named(bank) : labels[bank]);
    };
    update(signs, [sign("west"), sign("east"), ...alarm(plan, view)]);
    picture.setAttribute("aria-label", `${labels.scene}: ${named("east")}, ${named("west")}`);
  };
}

/**
 * Gives the function that shows a view in `panel`, to whichever plan suits the panel's size.
 * @param {HTMLElement} panel
 * @param {Scene} scene
 * @param {Labels} labels
 * @param {OnPick} [onPick] Makes the travellers buttons.
 * @returns {(view: RiverView) => void}
 */
function makeRiver(panel, scene, labels, onPick) {
  const counts = scene.groups.map(({ count }) => count);
  const drawn = sum(counts) <= MOST_FIGURES ? counts : [];
  const [wide, narrow] = [widePlan(scene, drawn), narrowPlan(scene, drawn)];
  panel.style.setProperty("--shape", `${narrow.width} / ${narrow.height}`);
  let [plan, least] = [wide, 0];
  let draw = buildRiver(panel, plan, least, scene, labels, onPick);
  /** @type {RiverView | undefined} */
  let latest;
  onRoom(panel, (width, height, pixels) => {
    const scaleOf = (/** @type {Plan} */ it) => Math.min(width / it.width, height / it.height);
    const best = scaleOf(wide) < Math.min(LEAST_SCALE, scaleOf(narrow)) ? narrow : wide;
    const units = Math.ceil(pixels / scaleOf(best));
    if (best === plan && units === least) return;
    [plan, least] = [best, units];
    draw = buildRiver(panel, plan, least, scene, labels, onPick);
    if (latest) draw({ ...latest, voyage: undefined });
  });
  return (view) => draw((latest = view));
}
