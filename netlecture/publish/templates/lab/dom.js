// Making elements and controls.
import { numberIn, written } from "./words.js";

/**
 * An attribute whose name starts with "on" is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number | ((event: any) => void)>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A status is read aloud whenever it is rewritten.
 * @param {HTMLElement} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} label @param {() => void} onclick */
export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {string} className @param {Part[]} parts @returns {Part} */
export function group(className, parts) {
  const node = element("div", { class: className }, ...parts.map((part) => part.node));
  const update = () => {
    for (const part of parts) part.update();
  };
  return { node, update };
}

/** @param {HTMLElement} node @returns {Part} */
export const fixed = (node) => ({ node, update() {} });

/**
 * Parts that are made again only when `shape` changes, and so keep the focus.
 * @param {string} className
 * @param {() => string} shape
 * @param {() => Part[]} make
 * @returns {Part}
 */
export function remade(className, shape, make) {
  const node = element("div", { class: className });
  /** @type {Part[]} */
  let parts = [];
  let made = "\0";
  const update = () => {
    if (made !== shape()) {
      const hadFocus = node.contains(document.activeElement);
      made = shape();
      parts = make();
      node.replaceChildren(...parts.map((part) => part.node));
      if (hadFocus) node.querySelector("button")?.focus();
    }
    for (const part of parts) part.update();
  };
  return { node, update };
}

/**
 * A number to type. `set` may refuse it with a RangeError.
 * @param {Lab} lab
 * @param {string} label
 * @param {() => number} get
 * @param {(value: number) => void} set
 */
export function numberField(lab, label, get, set) {
  const node = element("input", { type: "text", "aria-label": label, autocomplete: "off" });
  let isTyping = false;
  const update = () => {
    if (isTyping) return;
    node.value = written(get(), 6, 0);
    node.style.width = `${Math.max(node.value.length, 2) + 1.6}ch`;
  };
  node.addEventListener("input", () => {
    isTyping = true;
    node.style.width = `${Math.min(Math.max(node.value.length, 2), 16) + 1.6}ch`;
  });
  const commit = () => {
    if (!isTyping) return;
    isTyping = false;
    try {
      set(numberIn(node.value));
      node.removeAttribute("aria-invalid");
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      node.setAttribute("aria-invalid", "true");
      lab.tell(error.message);
    }
    update();
  };
  node.addEventListener("change", commit);
  node.addEventListener("blur", commit);
  // A finger on a slider does not take the focus away.
  node.addEventListener("focus", () => addEventListener("pointerdown", commit, true));
  node.addEventListener("blur", () => removeEventListener("pointerdown", commit, true));
  return { node, update };
}

/**
 * Calls `move` while a pointer is down on the node.
 * @param {HTMLElement} node
 * @param {(event: PointerEvent, isFirst: boolean) => void} move
 */
export function onDrag(node, move, end = () => {}) {
  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    move(event, true);
  });
  node.addEventListener("pointermove", (event) => {
    if (node.hasPointerCapture(event.pointerId)) move(event, false);
  });
  node.addEventListener("lostpointercapture", end);
}

/**
 * Calls `move` with steps right and up. Shift makes them ten times as long.
 * @param {HTMLElement} node
 * @param {(right: number, up: number) => void} move
 */
export function onArrows(node, move) {
  node.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    const size = event.shiftKey ? 10 : 1;
    move(size * step[0], size * step[1]);
  });
}
