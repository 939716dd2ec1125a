// The demo's mathematics. A network is its ten parameters: θ10, θ11, θ20, θ21, θ30, θ31, ϕ0 … ϕ3.
const model = (() => {
  const TOLERANCE = 1e-11;
  const LEAK = 0.1;
  const activations = {
    relu: { name: "ReLU", leftSlope: 0, at: (z) => Math.max(z, 0) },
    leaky: { name: `Leaky ReLU (${LEAK})`, leftSlope: LEAK, at: (z) => (z > 0 ? z : LEAK * z) },
    sigmoid: { name: "Sigmoid", at: (z) => 1 / (1 + Math.exp(-z)) },
    tanh: { name: "tanh", at: Math.tanh },
    elu: { name: "ELU", at: (z) => (z > 0 ? z : Math.expm1(z)) },
  };
  const unitsOf = (network) =>
    [0, 1, 2].map((d) => ({ bias: network[2 * d], weight: network[2 * d + 1], phi: network[7 + d] }));

  // Terms that cancel but for rounding, as 0.1 + 0.2 − 0.3, give exactly zero.
  function sum(...terms) {
    const total = terms.reduce((a, b) => a + b);
    return Math.abs(total) <= TOLERANCE * terms.reduce((a, b) => a + Math.abs(b), 0) ? 0 : total;
  }

  function trace(network, activation, x) {
    const units = unitsOf(network);
    const pre = units.map((unit) => sum(unit.bias, unit.weight * x));
    const hidden = pre.map(activations[activation].at);
    return { pre, hidden, y: sum(network[6], ...units.map((unit, d) => unit.phi * hidden[d])) };
  }

  // Cuts a piece { from, to, slope, offset } where a unit's pre-activation crosses zero.
  function through(piece, network, leftSlope) {
    const lines = unitsOf(network).map(({ bias, weight, phi }) => (
      { slope: weight * piece.slope, offset: sum(bias, weight * piece.offset), phi }
    ));
    const side = (line, x) => Math.sign(sum(line.slope * x, line.offset));
    let spans = [[piece.from, piece.to]];
    for (const line of lines) {
      const zero = -line.offset / line.slope;
      spans = spans.flatMap(([from, to]) =>
        side(line, from) * side(line, to) < 0 ? [[from, zero], [zero, to]] : [[from, to]],
      );
    }
    return spans.map(([from, to]) => {
      const gains = lines.map((line) => line.phi * (side(line, from) + side(line, to) > 0 ? 1 : leftSlope));
      const total = (part) => lines.map((line, d) => gains[d] * line[part]);
      return { from, to, slope: sum(...total("slope")), offset: sum(network[6], ...total("offset")) };
    });
  }

  // The linear regions of networks applied one after another; null for a smooth activation.
  function regions(networks, activation, [from, to]) {
    const { leftSlope } = activations[activation];
    if (leftSlope === undefined) return null;
    let pieces = [{ from, to, slope: 1, offset: 0 }];
    for (const network of networks) pieces = pieces.flatMap((piece) => through(piece, network, leftSlope));
    return pieces.reduce((merged, piece) => {
      const last = merged.at(-1);
      if (last && sum(last.slope, -piece.slope) === 0) last.to = piece.to;
      else merged.push(piece);
      return merged;
    }, []);
  }

  const output = (networks, activation, x) =>
    networks.reduce((value, network) => trace(network, activation, value).y, x);

  function graph(networks, activation, [from, to]) {
    const pieces = regions(networks, activation, [from, to]);
    const xs = pieces
      ? [from, ...pieces.map((piece) => piece.to)]
      : Array.from({ length: 201 }, (_, i) => from + ((to - from) * i) / 200);
    return xs.map((x) => [x, output(networks, activation, x)]);
  }

  const unitAlone = (network, d) => [...network.slice(0, 6), 0, ...[0, 1, 2].map((e) => Number(e === d))];

  return { activations, trace, regions, output, graph, unitAlone };
})();
