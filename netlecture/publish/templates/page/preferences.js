// What a reader has chosen. Where the browser stores nothing, it lasts until the page is left.

/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
export function preference(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(`netlecture.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`netlecture.${name}`, value);
  } catch {
    // A sandboxed frame has no storage.
  }
}
