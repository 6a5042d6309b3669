// The drawings in the river scene: the travellers and the boat.
/* global svg, textWidth */
/* exported figure, boatFigure */

const TOKEN_TINTS = [
  "#ffe3b3",
  "#cde7f7",
  "#d5efd9",
  "#f6d9e8",
  "#e2dcf7",
  "#fff6bf",
  "#d3efec",
  "#ead9cc",
];

/**
 * A label in the two lines that are nearest in width, or in one if that is narrow enough or has
 * no place to break: a space, a hyphen, or beside a Chinese character.
 * @param {string} label
 */
function tokenLines(label) {
  const whole = [...label].length > 22 ? `${[...label].slice(0, 21).join("")}…` : label;
  const pieces = whole.split(/(?<=[ -])|(?=[\u2e80-\u9fff])/);
  const width = (/** @type {string[]} */ lines) => Math.max(...lines.map(textWidth));
  const ways = pieces.map((_, cut) =>
    [pieces.slice(0, cut), pieces.slice(cut)].map((line) => line.join("").trim()).filter(Boolean),
  );
  return textWidth(whole) <= 3.5 ? [whole] : ways.sort((a, b) => width(a) - width(b))[0];
}

/**
 * A token's label, squeezed a little rather than set too small.
 * @param {string} label
 * @param {number} least
 */
function tokenText(label, least) {
  const [room, lines] = [55, tokenLines(label)];
  const size = Math.max(least, Math.min(17, (1.4 * room) / Math.max(...lines.map(textWidth))));
  return lines.map((line, n) => {
    const y = -31 + (n - (lines.length - 1) / 2) * size * 1.15;
    const text = svg("text", { y, "font-size": size, lengthAdjust: "spacingAndGlyphs" }, line);
    if (textWidth(line) * size > room) text.setAttribute("textLength", `${room}`);
    return text;
  });
}

/**
 * One traveller, about 60 wide and 70 high, with the feet at the origin.
 * @param {Scene} scene
 * @param {number} group
 * @param {number} least The least size of its name.
 */
function figure(scene, group, least) {
  const { art, label, rows } = scene.groups[group];
  const halfWidth = art ? 28 : 34;
  const halo = svg("rect", {
    class: "halo",
    x: -halfWidth,
    y: -77,
    width: 2 * halfWidth,
    height: 83,
    rx: 18,
  });
  const hasOar = rows && scene.groups.some((other) => !other.rows);
  const oar = svg("path", { class: "oar", d: "M2-56l10-9M13-63l-3-4 10-9q4 0 5 5z" });
  const behind = hasOar ? [halo, oar] : [halo];
  if (art) return [...behind, Object.assign(svg("g", {}), { innerHTML: art })];
  const tint = TOKEN_TINTS[group % TOKEN_TINTS.length];
  return [
    ...behind,
    svg("rect", { class: "token", x: -31, y: -60, width: 62, height: 58, rx: 14, fill: tint }),
    ...tokenText(label, least),
  ];
}

/** The boat, with the middle of its deck at the origin. */
function boatFigure() {
  return svg(
    "g",
    { class: "boat" },
    svg("path", { class: "hull", d: "M-78-6q78 10 156 0q-9 36-40 38h-76q-31-2-40-38z" }),
    svg("path", { class: "plank", d: "M-68 10q68 8 136 0" }),
    svg("path", { class: "ripple", d: `M-70 33${"q7 7 14 0".repeat(10)}` }),
  );
}
