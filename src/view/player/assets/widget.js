// What the player and the game share: starting up, making elements, and the keyboard.
/* global EDITION */
/* exported start, html, svg, update, part, notation, sum, fill, enable, onClicks, onKeys, animate */

/**
 * Starts each widget of a class that still shows its poster. A shadow root hides the poster, and
 * keeps the page's styles and the widget's apart.
 * @template {{labels: Labels}} Data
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
    // These tell JupyterLab and reveal.js to leave the widget's keys and swipes alone.
    host.setAttribute("data-lm-suppress-shortcuts", "true");
    host.setAttribute("data-prevent-swipe", "true");
    const root = part(shadow, ".widget");
    root.setAttribute("aria-label", data.scene.name);
    for (const element of root.querySelectorAll("[data-text]")) {
      element.append(data.labels[element.getAttribute("data-text") ?? ""]);
    }
    for (const element of root.querySelectorAll("[data-name]")) {
      const name = data.labels[element.getAttribute("data-name") ?? ""];
      element.setAttribute("aria-label", name);
    }
    for (const element of root.querySelectorAll("[aria-keyshortcuts]")) {
      const name = element.getAttribute("aria-label") ?? element.textContent;
      element.setAttribute("title", `${name} (${element.getAttribute("aria-keyshortcuts")})`);
    }
    run(root, data);
    if (host.closest("[data-river-page]")) root.focus();
  }
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
function part(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/**
 * Strings among the children become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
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
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") !== "true") actions[button.dataset.do ?? ""]();
    });
  }
}

/**
 * Each key presses the button that names it, unless `others` has it. Of the plain keys, only Tab and
 * those of a presenter's clicker reach the page around. Escape hands the keyboard back.
 * @param {HTMLElement} root
 * @param {Record<string, () => void>} others
 */
function onKeys(root, others) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (["Tab", "PageUp", "PageDown"].includes(event.key)) return;
    event.stopPropagation();
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape") return target.blur();
    const key = event.key === " " ? "Space" : event.key.replace(/^.$/, (c) => c.toUpperCase());
    const isOwn =
      target.matches("select") || (key === "Space" && target.matches("button, [role=button]"));
    const buttons = [...root.querySelectorAll("button")];
    const button = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === key);
    if (isOwn || !(button || key in others)) return;
    event.preventDefault();
    if (key in others) others[key]();
    else button?.click();
  });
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
