// Marks the answers to the self-checks.
import { setText } from "../lab/dom.js";
import { anyNumberIn } from "../lab/words.js";
import { all, one } from "./nodes.js";

/**
 * What led to the answer: empty for the right one. Throws a RangeError if there is none to mark.
 * @param {HTMLElement} form
 */
function mistakeIn(form) {
  /** @type {HTMLInputElement | null} */
  const field = one("[data-tolerance], :checked", form);
  if (!field) throw new RangeError("Choose an answer first.");
  if (field.type === "radio") return field.value;
  const typed = anyNumberIn(field.value);
  /** @type {HTMLDataElement[]} */
  const known = all("data", form);
  // The slack lets 0.26 count as within 0.01 of 0.25, which in binary it is not.
  const tolerance = Number(field.dataset.tolerance) + 1e-9;
  const mistakes = known
    .filter(({ value }) => Math.abs(Number(value) - typed) <= tolerance)
    .map(({ textContent }) => textContent);
  return mistakes.includes("") ? "" : (mistakes[0] ?? "Try again, or look at the working.");
}

/** @param {HTMLElement} form */
function mark(form) {
  const verdict = one(".verdict", form);
  verdict.classList.remove("right");
  try {
    const mistake = mistakeIn(form);
    verdict.classList.toggle("right", !mistake);
    setText(verdict, mistake ? `Not quite. ${mistake}` : "Right.");
    if (!mistake) one("details", form).setAttribute("open", "");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    setText(verdict, error.message);
  }
}

export function startChecks() {
  for (const form of all(".check")) {
    form.addEventListener("input", () => setText(one(".verdict", form), ""));
    // A sandboxed frame may forbid forms to submit, but Enter still clicks their button.
    one("button", form).addEventListener("click", (event) => {
      event.preventDefault();
      mark(form);
    });
  }
}
