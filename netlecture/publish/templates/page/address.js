// The only code that touches the address. Each part of the page has its
// state as a query. The hash shows that of the part used last, and the history entry keeps all.
const address = (() => {
  // Browsers ignore or refuse more than ten changes a second.
  const PAUSE = 125;
  const listeners = [];
  let parts = {};
  let hash = location.hash;
  let timer = null;
  let isUnsaved = false;

  function save() {
    try {
      if (isUnsaved) history.replaceState(parts, "", hash || location.href);
      isUnsaved = false;
    } catch {
      // Refused for now; the next change tries again.
    }
  }

  function saveSoon() {
    isUnsaved = true;
    if (timer) return;
    save();
    timer = setTimeout(() => {
      timer = null;
      if (isUnsaved) save();
    }, PAUSE);
  }

  function visit(target, remembered) {
    hash = target;
    isUnsaved = false;
    parts = { ...parts, ...remembered };
    announce(one("#notice"), "");
    const restored = Object.fromEntries(
      Object.entries(remembered ?? {}).map(([name, query]) => [name, new URLSearchParams(query)]),
    );
    for (const listener of listeners) listener(new URLSearchParams(hash.slice(1)), restored);
    if (hash === "#lessons") {
      scrollToTopOf(one(hash));
      one("#lessons-heading").focus({ preventScroll: true });
    }
    saveSoon();
  }

  function follow(target) {
    save();
    try {
      if (target !== location.hash) history.pushState(null, "", target);
    } catch {
      // Some frames have no history; the page works without.
    }
    visit(target);
  }

  return {
    // The listener gets the hash's query, and after a reload or Back, each part's as it was left.
    onVisit: (listener) => listeners.push(listener),
    shows: (name) => hash === `#${parts[name]}`,
    link: (query) => new URL(`#${query}`, location).href,
    follow,
    keep(name, query, isInHash = true) {
      parts[name] = query;
      if (isInHash) hash = `#${query}`;
      saveSoon();
    },
    start() {
      addEventListener("popstate", () => visit(location.hash, history.state));
      document.addEventListener("click", (event) => {
        const link = event.target.closest("a[href^='#']");
        if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        follow(link.hash);
      });
      visit(location.hash, history.state);
    },
  };
})();
