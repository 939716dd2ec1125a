// The benches' tabs, the lessons' menu, and the address.
import { course } from "./course.js";
import { button, byId, element, setText } from "./dom.js";
import { OWN_DATA } from "./links.js";
import { t } from "./words.js";

const BENCHES = {
  "one input": t("One input"),
  "two inputs": t("Two inputs"),
  "width against depth": t("Width against depth"),
  folding: t("Folding"),
  own: t("Your own data"),
};

/**
 * @param {(hash: string) => void} visit
 * @param {() => string} hash The link to the present state.
 */
export function navigation(visit, hash) {
  let isDue = false;
  /** @param {"pushState" | "replaceState"} method @param {string} target */
  const record = (method, target) => {
    try {
      if (target !== location.hash) history[method](null, "", target);
    } catch {
      // Some frames have no history; the lab works without.
    }
  };
  const leave = (/** @type {string} */ target) => {
    record("replaceState", hash());
    record("pushState", target);
  };
  const go = (/** @type {string} */ target) => {
    leave(target);
    visit(target);
    byId("sentence").focus();
  };
  const tabs = Object.entries(BENCHES).map(([bench, name]) => {
    const href = `#${course.setups.find((setup) => setup.bench === bench)?.key ?? OWN_DATA}`;
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(href);
    };
    return element("a", { href, onclick, "data-bench": bench }, name);
  });
  const lessons = course.setups.filter(({ key }) => key.startsWith("lesson="));
  const onchange = () => {
    leave(`#${menu.value}`);
    visit(`#${menu.value}`);
  };
  const menu = element(
    "select",
    { "aria-label": t("Lesson"), onchange },
    element("option", { value: "", disabled: "" }, t("Lessons")),
    ...lessons.map(({ key, title }) => element("option", { value: key }, title)),
  );
  byId("benches").append(...tabs);
  byId("tools").append(
    ...(lessons.length ? [menu] : []),
    copyButton(() => location.href.split("#")[0] + hash()),
  );
  addEventListener("hashchange", () => visit(location.hash));
  return {
    /** @param {Setup} setup */
    show({ key, bench, isPrivate, title }) {
      const isLesson = key.startsWith("lesson=");
      for (const tab of tabs)
        tab.ariaCurrent = `${!isLesson && tab.dataset.bench === (isPrivate ? "own" : bench)}`;
      menu.value = isLesson ? key : "";
      byId("back").setAttribute("href", isLesson ? `index.html#${key}` : "index.html");
      document.title = t("{title} · Lab", { title });
    },
    /** Browsers refuse more than a few changes of address a second. */
    remember() {
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        record("replaceState", hash());
      }, 350);
    },
  };
}

/** @param {() => string} link */
function copyButton(link) {
  const label = t("Copy link");
  const node = button(label, async () => {
    try {
      await navigator.clipboard.writeText(link());
      setText(node, t("Copied"));
      setTimeout(() => setText(node, label), 1500);
    } catch {
      // Plain HTTP and an LMS's frames have no clipboard.
      const field = element("input", {
        type: "text",
        readonly: "",
        "aria-label": t("Link to copy"),
        value: link(),
      });
      byId("notice").replaceChildren(t("Copy this link: "), field);
      field.select();
    }
  });
  return node;
}
