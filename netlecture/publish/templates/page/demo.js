const SQUARE = { width: 300, height: 270 };
const heights = (points) => points.map(([, y]) => y);

function showCount(node, pieces, [low, high], withJoints = true) {
  const joints = pieces?.slice(1).map((piece) => written(piece.from)) ?? [];
  const lines = pieces
    ? [
      `${pieces.length} region${pieces.length > 1 ? "s" : ""} on [${written(low, 6)}, ${written(high, 6)}]`,
      !withJoints ? "" : joints.length ? `joint${joints.length > 1 ? "s" : ""} at ${joints.join(", ")}` : "no joints",
    ]
    : ["A smooth curve", "This activation makes no joints or linear regions."];
  // A status is read aloud whenever it is rewritten.
  if (node.textContent !== lines.join("")) {
    node.replaceChildren(element("strong", {}, lines[0]), element("span", {}, lines[1]));
  }
}

function drawShallow(panel, { networks, activation, domain, x }) {
  const [network] = networks;
  const now = model.trace(network, activation, x);
  drawDiagram(one(".diagram", panel), x, now);

  const curve = model.graph(networks, activation, domain);
  const pieces = model.regions(networks, activation, domain);
  const output = new Chart(one(".output div", panel), {
    width: 480, height: 300, x: domain, y: roundRange(heights(curve)), names: ["x", "y"], ticks: 6,
    description: "Graph of the output y against x",
  });
  output.line(curve);
  for (const { from } of pieces?.slice(1) ?? []) {
    const { pre, y } = model.trace(network, activation, from);
    const color = `unit${pre.findIndex((z, d) => z === 0 && network[2 * d + 1] && network[7 + d]) + 1}`;
    output.line(output.y.map((end) => [from, end]), `guide ${color}`);
    output.dot(from, y, `dot ${color}`);
  }
  output.dot(x, now.y, "ring");
  showCount(one(".count", panel), pieces, domain);

  all(".units div", panel).forEach((parent, d) => {
    const unit = model.graph([model.unitAlone(network, d)], activation, domain);
    const line = domain.map((end) => [end, model.trace(network, activation, end).pre[d]]);
    const chart = new Chart(parent, {
      width: 280, height: 190, x: domain, y: roundRange(heights([...unit, ...line])), names: ["x", UNIT_NAMES[d]],
      description: `Graph of hidden unit ${d + 1}, with its pre-activation dashed`,
    });
    chart.line(line, `guide unit${d + 1}`);
    chart.line(unit, `unit${d + 1}`);
    chart.dot(x, now.hidden[d], `ring unit${d + 1}`);
  });
}

function drawComposed(panel, { networks, activation, domain, x }) {
  const [first, second] = networks;
  const middle = roundRange(heights(model.graph([first], activation, domain)));
  const last = roundRange(heights(model.graph([second], activation, middle)));
  const folds = model.regions([first], activation, domain);
  const y = model.output([first], activation, x);
  const twins = (folds ?? [])
    .map((piece) => ({ ...piece, at: (y - piece.offset) / piece.slope }))
    .filter((piece) => piece.from <= piece.at && piece.at <= piece.to);
  const views = [
    { chain: [first], x: domain, y: middle, names: ["x", "y"], at: x, folds },
    { chain: [second], x: middle, y: last, names: ["y", "y′"], at: y },
    { chain: networks, x: domain, y: last, names: ["x", "y′"], at: x, folds },
  ];
  all(".stage", panel).forEach((stage, index) => {
    const view = views[index];
    const description = `Graph of ${view.names[1]} against ${view.names[0]}`;
    const chart = new Chart(one("div", stage), { ...SQUARE, ...view, description });
    if (!view.folds) chart.line(model.graph(view.chain, activation, view.x));
    view.folds?.forEach(({ from, to }, piece) => {
      chart.band(from, to, `unit${piece + 1}`);
      chart.line(model.graph(view.chain, activation, [from, to]), `unit${piece + 1}`);
    });
    const height = model.output(view.chain, activation, view.at);
    if (view.folds) for (const twin of twins) chart.dot(twin.at, height);
    chart.dot(view.at, height, "ring");
    showCount(one(".count", stage), model.regions(view.chain, activation, view.x), view.x, false);
  });
}

class Demo {
  constructor(name, draw, titles) {
    Object.assign(this, { name, draw, panel: one(`#${name}`), tab: one(`#tab-${name}`) });
    this.state = { activation: "relu" };
    this.load(course.presets[name][0]);
    const changed = () => this.update();
    one(".controls", this.panel).append(
      settingFields(name, this.state, changed),
      ...titles.map((title, k) =>
        parameterFields(`${name}${k + 1}`, title, "′".repeat(k), () => this.state.networks[k], changed),
      ),
    );
    for (const preset of course.presets[name]) {
      const button = element("button", {}, preset.name);
      button.addEventListener("click", () => changed(this.load(preset)));
      one(".presets", this.panel).append(button);
    }
    this.redraw();
  }

  load({ networks, domain }) {
    const x = Number((0.35 * domain[0] + 0.65 * domain[1]).toFixed(2));
    Object.assign(this.state, structuredClone({ networks, domain, x }));
  }

  read(address) {
    const { state } = this;
    const numbers = (key, count) => {
      const values = address.get(key)?.split(",").map(parseFloat);
      return values?.length === count && values.every(isUsable) ? values : null;
    };
    state.networks = state.networks.map((network, k) => numbers(`net${k + 1}`, network.length) ?? network);
    if (isDomain(numbers("domain", 2) ?? [])) state.domain = numbers("domain", 2);
    state.x = numbers("x", 1)?.[0] ?? state.x;
    if (Object.hasOwn(model.activations, address.get("a"))) state.activation = address.get("a");
  }

  get hash() {
    const { networks, activation, domain, x } = this.state;
    const nets = networks.map((network, k) => `&net${k + 1}=${network}`).join("");
    return `#demo=${this.name}${nets}&a=${activation}&domain=${domain}&x=${x}`;
  }

  redraw() {
    const { state } = this;
    state.x = Math.min(Math.max(state.x, state.domain[0]), state.domain[1]);
    this.draw(this.panel, state);
    for (const control of all("input, select", this.panel)) control.refresh();
  }

  update() {
    this.redraw();
    try {
      history.replaceState(null, "", this.hash);
    } catch {
      // Safari limits how often the address may change; the next change catches up.
    }
  }
}

const demos = [
  new Demo("shallow", drawShallow, ["Parameters"]),
  new Demo("compose", drawComposed, ["First network", "Second network"]),
];

function showDemo(shown) {
  for (const demo of demos) {
    demo.panel.hidden = demo !== shown;
    demo.tab.setAttribute("aria-selected", demo === shown);
  }
}

function followDemoLink() {
  const demo = demos.find(({ name }) => name === addressState().get("demo"));
  if (!demo) return;
  demo.read(addressState());
  demo.redraw();
  showDemo(demo);
  one("#demo").scrollIntoView();
}

demos.forEach((demo, index) => {
  demo.tab.addEventListener("click", () => {
    showDemo(demo);
    demo.update();
  });
  demo.tab.addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    demos[1 - index].tab.focus();
    demos[1 - index].tab.click();
  });
});
one("#copy-link").addEventListener("click", ({ target }) => {
  const { hash } = demos.find((demo) => !demo.panel.hidden);
  copyText(new URL(hash, location).href, target);
});
showDemo(demos[0]);
followDemoLink();
addEventListener("hashchange", followDemoLink);
