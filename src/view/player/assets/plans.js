// Two layouts of the river scene: a wide one, and a narrow one for a phone or a small panel.
/* global svg, sum */
/* exported widePlan, narrowPlan */

/**
 * The cell of each member of each group, in rows of `columns`. Two groups keep to their own rows.
 * @param {number[]} counts
 * @param {number} columns
 */
function cellsOf(counts, columns) {
  let next = 0;
  const cells = counts.map((count) => {
    if (counts.length === 2) next = Math.ceil(next / columns) * columns;
    return Array.from({ length: count }, () => [next % columns, Math.floor(next++ / columns)]);
  });
  return { cells, rows: Math.ceil(next / columns) };
}

/**
 * An empty group at the end puts two groups side by side, where their counts have room.
 * @param {Scene} scene
 */
const oneOfEach = (scene) => [...scene.groups.map(() => 1), 0];

/** @param {Point[]} spots */
function ripples(spots) {
  const d = spots.map((at) => `M${at}q7 7 14 0q7 7 14 0`).join("");
  return svg("path", { class: "ripple", d });
}

/** It runs on far past the view box, as the banks do, to fill a panel of any shape. */
const water = () => svg("rect", { class: "water", x: -3000, y: -1200, width: 6800, height: 2880 });

/**
 * The banks have a wide river between them, which the boat crosses.
 * @param {Scene} scene
 * @param {number[]} counts How many figures each group has.
 * @returns {Plan}
 */
function widePlan(scene, counts) {
  const bank = { left: 10, top: 66, width: 200, height: 284 };
  /** @param {number[]} counts */
  function homes(counts) {
    const total = sum(counts);
    const most = total <= 4 ? 2 : total <= 9 ? 3 : total <= 16 ? 4 : 5;
    const columns = counts.length === 2 ? Math.min(most, Math.max(...counts)) : most;
    const { cells, rows } = cellsOf(counts, columns);
    const width = bank.width / columns;
    const scale = Math.min(1.15, width / (counts.length === 2 ? 60 : 68), bank.height / rows / 84);
    const height = Math.min(bank.height / rows, 100 * scale);
    const top = bank.top + (bank.height - rows * height) / 2 + 35 * scale;
    return cells.map((group) =>
      group.map(([x, y]) => [bank.left + (x + 0.5) * width, top + (y + 0.5) * height, scale]),
    );
  }
  const shore = (/** @type {number} */ x, /** @type {number} */ far) =>
    svg("path", { class: "land", d: `M${x}-1200${"q9 40 0 80t0 80".repeat(18)}H${far}V-1200z` });
  /** @type {Point[]} */
  const waves = [
    [290, 40],
    [420, 70],
    [340, 110],
    [460, 135],
    [270, 310],
    [380, 335],
    [455, 305],
  ];
  return {
    width: 760,
    height: 360,
    landscape: () => [water(), ripples(waves), shore(226, -3000), shore(534, 3760)],
    boat: (place) => [{ west: 308, river: 380, east: 452 }[place], 238],
    seat: (index, count) => {
      const perRow = Math.min(count, count > 6 ? 4 : 3);
      const scale = Math.min(1, 2 / perRow);
      const x = ((index % perRow) - (perRow - 1) / 2) * 67 * scale;
      return [x, (3 - Math.floor(index / perRow) * 70) * scale, scale];
    },
    homes: homes(counts),
    groupHomes: homes(oneOfEach(scene)).flat(),
    across: 540,
    sign: [110, 30, 21],
    alarm: (place, hasBoat) => {
      const withBoat = { west: [3, 390], river: [290, 180], east: [367, 390] };
      const [x, width] = hasBoat ? withBoat[place] : [place === "east" ? 543 : 3, 214];
      return [x, 54, width, 300];
    },
  };
}

/**
 * The banks take nearly all of the width, and the boat moors below them. No figure shrinks, so
 * that each is large enough to tap: the scene grows taller instead.
 * @param {Scene} scene
 * @param {number[]} counts How many figures each group has.
 * @returns {Plan}
 */
function narrowPlan(scene, counts) {
  const [cell, isToken] = [56, !scene.groups[0].art];
  const [scale, row] = isToken ? [0.84, 64] : [1, 78];
  const [members, groups] = [cellsOf(counts, 3), cellsOf(oneOfEach(scene), 3)];
  // A group's count stands above its figure.
  const tall = row + 26;
  const shore = 44 + Math.max(members.rows * row, counts.length ? tall : groups.rows * tall);
  const decks = Math.ceil(Math.min(scene.seats, sum(counts) || scene.groups.length) / 3);
  const deck = shore + 12 + decks * row + (counts.length ? 0 : 26);
  /** @type {(height: number) => (cell: number[]) => number[]} */
  const home =
    (height) =>
    ([x, y]) => [5 + (x + 0.5) * cell, 36 + (y + 1) * height, scale];
  /** @type {(x: number, way: number) => SVGElement} */
  const land = (x, way) => {
    const d = `M${x}-1200V${shore - 22}q0 24 ${24 * way} 24H${3000 * way}V-1200z`;
    return svg("path", { class: "land", d });
  };
  return {
    width: 380,
    height: deck + 42,
    landscape: () => [water(), ripples([[176, shore + 22]]), land(176, -1), land(204, 1)],
    boat: (place) => [{ west: 89, river: 190, east: 291 }[place], deck],
    seat: (index, count) => {
      const perRow = Math.min(count, 3);
      return [((index % 3) - (perRow - 1) / 2) * cell, 3 - Math.floor(index / 3) * row, scale];
    },
    homes: members.cells.map((group) => group.map(home(row))),
    groupHomes: groups.cells.flat().map(home(tall)),
    across: 202,
    sign: [89, 20, 17],
    alarm: (place, hasBoat) => {
      const top = place === "river" ? shore + 8 : 37;
      const x = { west: 2, river: 103, east: 204 }[place];
      return [x, top, 174, (hasBoat ? deck + 39 : shore) - top];
    },
  };
}
