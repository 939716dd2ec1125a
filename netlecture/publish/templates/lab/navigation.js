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

/** @typedef {() => {hash: string, id: number, isPrivate: boolean}} Present The work that shows. */

/**
 * @param {(hash: string, id?: number) => void} visit
 * @param {Present} present
 */
export function navigation(visit, present) {
  let isDue = false;
  /** @param {"pushState" | "replaceState"} method @param {{hash: string, id?: number}} entry */
  const record = (method, { hash, id }) => {
    try {
      if (hash !== location.hash || id !== history.state) history[method](id, "", hash);
    } catch {
      // Some frames have no history; the lab works without.
    }
  };
  const leave = (/** @type {string} */ hash) => {
    record("replaceState", present());
    record("pushState", { hash });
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
      if (tab.ariaCurrent !== "true") go(tab.hash);
    };
    const tab = element("a", { href, onclick, "data-bench": bench }, name);
    return tab;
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
  byId("tools").append(...(lessons.length ? [menu] : []), copyButton(present));
  addEventListener("hashchange", () => visit(location.hash, history.state));
  return {
    /** @param {Setup} setup */
    show({ key, bench, isPrivate, title }) {
      const isLesson = key.startsWith("lesson=");
      for (const tab of tabs) {
        const isCurrent = !isLesson && tab.dataset.bench === (isPrivate ? "own" : bench);
        tab.ariaCurrent = `${isCurrent}`;
        if (isCurrent && !isPrivate) tab.setAttribute("href", `#${key}`);
      }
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
        record("replaceState", present());
      }, 350);
    },
  };
}

/** @param {Present} present */
function copyButton(present) {
  const label = t("Copy link");
  const node = button(label, async () => {
    const { hash, isPrivate } = present();
    const link = location.href.split("#")[0] + hash;
    const caveat = isPrivate
      ? t("The link opens an empty bench: it holds none of your data, settings or network.")
      : "";
    try {
      await navigator.clipboard.writeText(link);
      if (caveat) setText(byId("notice"), caveat);
      setText(node, t("Copied"));
      setTimeout(() => setText(node, label), 1500);
    } catch {
      // Plain HTTP and an LMS's frames have no clipboard.
      const field = element("input", {
        type: "text",
        readonly: "",
        "aria-label": t("Link to copy"),
        value: link,
      });
      byId("notice").replaceChildren(t("Copy this link: "), field, caveat);
      field.select();
    }
  });
  return node;
}
