// The ways of giving an answer. Each works by touch, and by the keyboard alone.
/* global WORDS, html, coloured */
/* exported makeInput, makeButton, codeLine, worded */

/** What stands in a draft for a line that has not been chosen. */
const UNCHOSEN = "_";

/**
 * @param {string} name In `WORDS`.
 * @param {(string | number)[]} values One for each `#`.
 */
function worded(name, ...values) {
  return WORDS[name].replace(/#/g, () => `${values.shift()}`);
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
function makeButton(className, action, ...children) {
  const button = html("button", className, ...children);
  button.setAttribute("type", "button");
  button.addEventListener("click", action);
  return button;
}

/**
 * A line of Rust as a block, so that one that wraps can hang past its own indentation.
 * @param {string} text
 */
function codeLine(text) {
  const line = html("span", "line", ...coloured(text.replace(/^ +/, "")));
  line.style.setProperty("--indent", `${text.search(/[^ ]|$/)}`);
  return line;
}

/**
 * The whole numbers in what was typed on any keyboard, if it holds nothing else but brackets and commas.
 * @param {string} typed
 * @param {number | null} count
 */
function numbersIn(typed, count) {
  let text = typed.normalize("NFKC").replace(/[−–—]/g, "-").replace(/-\s+/g, "-");
  text = text.replace(/[()[\]{}【】,、;\s]+/g, " ").replace(/[.。]\s*$/, "").trim();
  if (count === 1 && /^\d{1,3}([ _]\d{3})+$/.test(text)) text = text.replace(/[ _]/g, "");
  // Every number of a list is one digit.
  const parts = count === null ? [...text.replaceAll(" ", "")] : text.split(" ");
  return parts.length > 0 && parts.length < 12 && parts.every((it) => /^[-+]?\d{1,12}$/.test(it))
    ? parts.map(Number)
    : undefined;
}

/**
 * @param {Extract<Input, {kind: "numbers"}>} input
 * @param {string} draft
 * @param {Listener} listener
 */
function numbersInput({ count, keys }, draft, listener) {
  const field = Object.assign(document.createElement("input"), { value: draft, maxLength: 60 });
  Object.assign(field, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  field.inputMode = count === 1 ? "numeric" : "text";
  field.setAttribute("aria-label", WORDS.answer);
  field.addEventListener("input", () => listener.draft(field.value));
  const edit = (/** @type {(numbers: number[]) => number[]} */ change) => () => {
    const typed = numbersIn(field.value, count) ?? [];
    field.value = change(typed).join(", ");
    listener.draft(field.value);
  };
  // One more number than fits begins the answer again.
  const key = (/** @type {number} */ n) =>
    makeButton("", edit((typed) => [...(typed.length === count ? [] : typed), n]), `${n}`);
  const erase = makeButton("", edit((typed) => typed.slice(0, -1)), "⌫");
  erase.setAttribute("aria-label", WORDS.erase);
  const pad = [...keys.map(key), erase];
  // Whoever has a keyboard types.
  for (const button of pad) button.tabIndex = -1;
  const row = html("div", "row", field, ...(keys.length ? [erase] : []), html("button", "main", WORDS.check));
  const form = html("form", "", html("div", "keys", ...pad.slice(0, -1)), row);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const numbers = numbersIn(field.value, count);
    if (numbers && (count ?? numbers.length) === numbers.length) listener.answer(numbers.join(","));
    else listener.complain(WORDS[`numbers${count ?? ""}`]);
  });
  return form;
}

/**
 * @param {Extract<Input, {kind: "options"}>} input
 * @param {string} draft
 * @param {Listener} listener
 */
function optionsInput({ options }, draft, listener) {
  const buttons = options.map(([key, text]) => {
    const choose = () => {
      show(key);
      listener.draft(key);
      listener.answer(key);
    };
    return makeButton("", choose, text);
  });
  const show = (/** @type {string} */ key) =>
    buttons.forEach((it, n) => it.setAttribute("aria-pressed", `${options[n][0] === key}`));
  show(draft);
  const areShort = options.every(([, text]) => text.length < 14);
  return html("div", areShort ? "options short" : "options", ...buttons);
}

/**
 * @param {string} draft
 * @param {Listener} listener
 */
function gridInput(draft, listener) {
  const marks = Array.from({ length: 16 }, (_, n) => (draft[n] === "1" ? 1 : 0));
  const point = (/** @type {number} */ r, /** @type {number} */ g) => {
    const toggle = () => {
      marks[4 * r + g] ^= 1;
      show();
      listener.draft(marks.join(""));
    };
    const button = makeButton("", toggle, `(${r},${g})`);
    const show = () => button.setAttribute("aria-pressed", `${marks[4 * r + g] === 1}`);
    show();
    return button;
  };
  const rows = [3, 2, 1, 0].flatMap((g) => [0, 1, 2, 3].map((r) => point(r, g)));
  const axes = [html("span", "up", WORDS.up), html("span", "across", WORDS.across)];
  const check = makeButton("main", () => listener.answer(marks.join("")), WORDS.check);
  return html("div", "", html("div", "points", ...rows, ...axes), check);
}

/**
 * @param {Extract<Input, {kind: "lines"}>} input
 * @param {string} draft
 * @param {Listener} listener
 */
function linesInput({ lines, is_code: isCode }, draft, listener) {
  const gaps = lines.filter((line) => line.options.length > 0);
  const pools = [...new Set(gaps.map((gap) => gap.pool))];
  const chosen = gaps.map(({ options }, n) => (options.some(([key]) => key === draft[n]) ? draft[n] : UNCHOSEN));
  const shown = (/** @type {string} */ text) => (isCode ? coloured(text) : [text]);

  /** @param {CodeLine} gap */
  function nameOf(gap) {
    const mates = gaps.filter((other) => other.pool === gap.pool);
    const line = mates.length > 1 ? [worded("line", mates.indexOf(gap) + 1)] : [];
    const pool = pools.length > 1 && isCode ? [worded("gap", pools.indexOf(gap.pool) + 1)] : [];
    return [...pool, ...line].join(WORDS.comma) || WORDS.choose;
  }

  /** @param {number} open The gap whose options are in view, if any. */
  function paint(open) {
    gaps.forEach((gap, n) => {
      const text = gap.options.find(([key]) => key === chosen[n])?.[1];
      slots[n].replaceChildren(...(text ? shown(text + gap.after) : [nameOf(gap)]));
      slots[n].classList.toggle("empty", !text);
      slots[n].setAttribute("aria-expanded", `${n === open}`);
      menus[n].hidden = n !== open;
      [...menus[n].children].forEach((option, place) =>
        option.setAttribute("aria-pressed", `${gap.options[place][0] === chosen[n]}`),
      );
    });
  }

  /** @type {(n: number, key: string) => void} */
  function choose(n, key) {
    // A line that stands elsewhere in its pool changes places with this one.
    const twin = gaps.findIndex((other, m) => other.pool === gaps[n].pool && chosen[m] === key);
    if (twin >= 0) chosen[twin] = chosen[n];
    chosen[n] = key;
    paint(-1);
    listener.draft(chosen.join(""));
    (slots[chosen.indexOf(UNCHOSEN)] ?? run).focus();
  }

  const slots = gaps.map((_, n) =>
    makeButton("slot", () => {
      paint(menus[n].hidden ? n : -1);
      menus[n].scrollIntoView({ block: "nearest" });
    }),
  );
  const menus = gaps.map(({ options }, n) =>
    html("div", "menu", ...options.map(([key, text]) => makeButton("", () => choose(n, key), ...shown(text)))),
  );
  const rows = lines.map((line) => {
    const [row, n] = [codeLine(line.before), gaps.indexOf(line)];
    if (!isCode) row.replaceChildren(line.before);
    if (n >= 0) row.append(slots[n]);
    return html("li", "", row, ...(n >= 0 ? [menus[n]] : []));
  });
  const submit = () => {
    const left = chosen.filter((it) => it === UNCHOSEN).length;
    if (left > 0) listener.complain(worded("unchosen", left));
    else listener.answer(chosen.join(""));
  };
  const run = makeButton("main", submit, isCode ? WORDS.run : WORDS.check);
  paint(-1);
  return html("div", "", html("ol", isCode ? "lines code" : "lines", ...rows), run);
}

/**
 * @param {Input} input
 * @param {string} draft What had been chosen or typed.
 * @param {Listener} listener
 */
function makeInput(input, draft, listener) {
  switch (input.kind) {
    case "numbers":
      return numbersInput(input, draft, listener);
    case "options":
      return optionsInput(input, draft, listener);
    case "lines":
      return linesInput(input, draft, listener);
    case "grid":
      return gridInput(draft, listener);
  }
}
