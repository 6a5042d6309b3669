// What the player and the game share: starting up, making elements, and the keyboard.
/* global EDITION, part, html */
/* exported start, svg, update, notation, sum, fill, enable, onClicks, onKeys */
/* exported hostOf, share, textWidth, cross, animate, onLook, onRoom */

/** What holds a cell's output in JupyterLab, in the classic notebook and in VS Code. */
const NOTEBOOK_OUTPUT = ".jp-OutputArea, .output_area, .output_container";
/** A widget that is narrower than this many pixels is laid out for a phone. */
const PHONE = 560;

/**
 * Starts each widget of a class that still shows its poster. A shadow root hides the poster, and
 * keeps the page's styles and the widget's apart.
 * @template {{name: string, labels: Labels}} Data
 * @param {string} className
 * @param {(root: HTMLElement, data: Data) => void} run
 */
function start(className, run) {
  const parcels = `.${className} > script[data-river-edition="${EDITION}"]`;
  for (const parcel of document.querySelectorAll(parcels)) {
    const host = parcel.parentElement;
    if (!host || host.shadowRoot) continue;
    const { style, markup, data } = JSON.parse(parcel.textContent ?? "");
    const shadow = host.attachShadow({ mode: "open" });
    shadow.innerHTML = `<style>${style}</style>${markup}`;
    // This tells reveal.js to leave the widget's swipes alone.
    host.setAttribute("data-prevent-swipe", "true");
    const root = part(shadow, ".widget");
    root.setAttribute("aria-label", data.name);
    for (const element of root.querySelectorAll("[data-text]")) {
      element.append(data.labels[element.getAttribute("data-text") ?? ""]);
    }
    for (const element of root.querySelectorAll("[data-name]")) {
      const name = data.labels[element.getAttribute("data-name") ?? ""];
      element.setAttribute("aria-label", name);
    }
    // A deck names the keys that it keeps for itself.
    const reserved = host.closest("[data-river-slides]")?.getAttribute("data-river-slides");
    for (const element of root.querySelectorAll("[aria-keyshortcuts]")) {
      const name = element.getAttribute("aria-label") ?? element.textContent;
      const key = element.getAttribute("aria-keyshortcuts") ?? "";
      if (reserved?.split(" ").includes(key)) element.removeAttribute("aria-keyshortcuts");
      else element.setAttribute("title", `${name} (${key})`);
    }
    run(root, data);
    if (host.closest("[data-river-page]")) root.focus({ preventScroll: true });
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Like `replaceChildren`, but a child that has not changed stays, and needs no new layout.
 * @param {Element} parent
 * @param {Element[]} children
 */
function update(parent, children) {
  const old = [...parent.children];
  children.forEach((child, index) => {
    if (!old[index]) parent.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  });
  for (const child of old.slice(children.length)) child.remove();
}

/** @param {Vector} vector */
function notation(vector) {
  return `(${vector})`;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * About how many times its font size a text is wide. A hidden slide cannot be measured.
 * @param {string} text
 */
function textWidth(text) {
  return sum([...text].map((letter) => (letter > "\u2e7f" ? 1 : 0.64)));
}

/**
 * @param {Point} at
 * @param {number} size
 * @param {string} look
 */
function cross([x, y], size, look) {
  const d = `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
  return svg("path", { class: `cross ${look}`, d });
}

/**
 * @param {string} label
 * @param {number[]} numbers One for each `#`.
 */
function fill(label, ...numbers) {
  return label.replace(/#/g, () => `${numbers.shift()}`);
}

/**
 * A button that is truly `disabled` would drop the focus, and the keys with it.
 * @param {HTMLElement} root
 * @param {Record<string, boolean>} actions
 */
function enable(root, actions) {
  for (const [action, isOn] of Object.entries(actions)) {
    part(root, `[data-do=${action}]`).setAttribute("aria-disabled", `${!isOn}`);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, () => void>} actions By each button's `data-do`.
 */
function onClicks(root, actions) {
  for (const button of root.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      // After a click with the mouse, Space and Enter should not press the same button again.
      if (event.detail > 0) root.focus({ preventScroll: true });
      if (button.getAttribute("aria-disabled") !== "true") actions[button.dataset.do ?? ""]();
    });
  }
}

/**
 * The widget's element in the page around it.
 * @param {HTMLElement} root
 */
function hostOf(root) {
  return /** @type {HTMLElement} */ (/** @type {ShadowRoot} */ (root.getRootNode()).host);
}

/**
 * Marks the widget with its look, and calls `adapt`, whenever its size changes. On a slide or in
 * a fold that is hidden, it has no size until it is shown.
 * @param {HTMLElement} root
 * @param {(look: Look) => void} adapt
 */
function onLook(root, adapt) {
  const host = hostOf(root);
  // The look can change the height, which would call the observer again within one frame.
  const ruler = html("div", "");
  root.before(ruler);
  const measure = () => {
    if (!ruler.clientWidth) return;
    const isPhone = ruler.clientWidth < PHONE;
    const look = host.closest("[data-river-slides]") ? "slide" : isPhone ? "phone" : "desk";
    for (const name of ["slide", "phone"]) root.classList.toggle(name, name === look);
    adapt(look);
  };
  measure();
  new ResizeObserver(measure).observe(ruler);
}

/**
 * Calls `adapt` with a panel's size whenever that changes, and with the least size of its text.
 * @param {HTMLElement} panel
 * @param {(width: number, height: number, least: number) => void} adapt All are in pixels.
 */
function onRoom(panel, adapt) {
  new ResizeObserver(([{ contentRect }]) => {
    const least = parseFloat(getComputedStyle(panel).getPropertyValue("--least"));
    if (contentRect.height > 0) adapt(contentRect.width, contentRect.height, least);
  }).observe(panel);
}

/**
 * Gives the focus to what holds the widget, such as its notebook cell. A page that holds nothing
 * else has no better place for it than the widget's frame.
 * @param {HTMLElement} root
 */
function handBack(root) {
  const host = hostOf(root);
  root.focus({ preventScroll: true });
  if (host.closest("[data-river-page]")) return;
  root.blur();
  /** @type {HTMLElement | null} */ (host.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/**
 * Each key presses the button that names it, unless `others` has it. Escape hands the keyboard
 * back. Every other key goes on to the page around, but a notebook gets only Tab and the keys that
 * save or run it, since another might delete the cell. The browser's own shortcuts still work.
 * @param {HTMLElement} root
 * @param {Record<string, () => void>} others
 */
function onKeys(root, others) {
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { ...others, Escape: () => handBack(root) };
  root.addEventListener("keydown", (event) => {
    const key = event.key === " " ? "Space" : event.key.replace(/^.$/, (c) => c.toUpperCase());
    const isCommand = event.ctrlKey || event.metaKey;
    // It runs a notebook's cell, and must not press the button that was clicked last.
    if (key === "Enter" && (isCommand || event.shiftKey)) return handBack(root);
    if (key === "Tab" || (isCommand && key === "S")) return;
    if (hostOf(root).closest(NOTEBOOK_OUTPUT)) event.stopPropagation();
    if (isCommand || event.altKey || (event.shiftKey && key !== "+")) return;
    const target = /** @type {HTMLElement} */ (event.target);
    const isNative = target.matches("select")
      ? /^(Arrow(Up|Down)|Enter|Space)$/.test(key)
      : /^(Enter|Space)$/.test(key) && target.matches("button, [role=button]");
    if (isNative) return event.stopPropagation();
    const buttons = [...root.querySelectorAll("button")];
    const button = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === key);
    const action = keys[key] ?? (button && (() => button.click()));
    if (!action) return;
    event.stopPropagation();
    event.preventDefault();
    action();
  });
}

/**
 * Lets a page keep copies of a widget in step. Gives the function by which the widget announces
 * how it stands, and calls `adopt` with what a copy has announced.
 * @template Shared
 * @param {HTMLElement} root
 * @param {(shared: Shared) => void} adopt
 * @returns {(shared: Shared) => void}
 */
function share(root, adopt) {
  const host = hostOf(root);
  let isAdopting = false;
  host.addEventListener("river-adopt", (event) => {
    isAdopting = true;
    adopt(/** @type {CustomEvent} */ (event).detail);
    isAdopting = false;
  });
  return (detail) => {
    if (!isAdopting) host.dispatchEvent(new CustomEvent("river-change", { detail, bubbles: true }));
  };
}

/**
 * Brings an element to where it already stands, so that no view depends on an animation's end.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 */
function animate(element, keyframes, duration) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    element.animate(
      keyframes.map((frame) => ({ easing: "ease-in-out", ...frame })),
      duration,
    );
  }
}
