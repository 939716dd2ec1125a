// Finding elements, and marking them.

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector @param {ParentNode} root @returns {Found}
 */
export const one = (selector, root = document) =>
  /** @type {Found} */ (root.querySelector(selector));

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector @param {ParentNode} root @returns {Found[]}
 */
export const all = (selector, root = document) =>
  /** @type {Found[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {Element[]} nodes @param {Element | undefined} current */
export function markCurrent(nodes, current) {
  for (const node of nodes) {
    if (node === current) node.setAttribute("aria-current", "true");
    else node.removeAttribute("aria-current");
  }
}
