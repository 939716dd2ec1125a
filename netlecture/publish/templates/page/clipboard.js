import { element } from "../lab/dom.js";

/** Copies the text, or else offers it beside the button. @param {string} text @param {HTMLElement} button */
export async function copyText(text, button) {
  button.dataset.label ??= button.textContent;
  const restore = () => button.replaceChildren(button.dataset.label ?? "");
  document.querySelector(".uncopied")?.remove();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP and an LMS's frames have no clipboard.
    const attributes = { class: "uncopied", readonly: "", "aria-label": "Text to copy" };
    const area = element("textarea", attributes, text);
    button.after(area);
    area.select();
    if (!document.execCommand("copy")) {
      button.textContent = "Press Ctrl+C to copy";
      area.addEventListener("blur", restore);
      return;
    }
    area.remove();
    button.focus();
  }
  button.textContent = "Copied";
  setTimeout(restore, 1500);
}
