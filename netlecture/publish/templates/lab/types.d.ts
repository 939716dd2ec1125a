// The shapes that the lab's JSDoc comments name.

type Interval = [number, number];
type ActivationName = "relu" | "leaky" | "sigmoid" | "tanh" | "elu" | "none";
type LossName = "squared" | "logistic" | "softmax";

/** `parameters` holds each layer's weights, a row for each unit, and then its biases. */
interface Network {
  sizes: number[];
  activation: ActivationName;
  parameters: Float64Array;
}

/** `inputs` has a row for each target. A target is a number, or the index of a class. */
interface Data {
  inputs: Float64Array;
  targets: Float64Array;
}

/** A convex polygon (x, y, x, y, ...), on which each output is a x + b y + c: three of `map`. */
interface Cell {
  corners: number[];
  map: Float64Array;
}

interface Settings {
  width: number;
  depth: number;
  activation: ActivationName;
  optimiser: "adam" | "descent";
  schedule: "steady" | "falling";
  step_size: number;
  batch: number;
  steps: number;
  seed: number;
  scale: number;
  wide_step_size: number;
  wide_scale: number;
}

interface Bound {
  measure: string;
  at: number[];
  above?: number;
  below?: number;
  at_least?: number;
  at_most?: number;
}

interface Goal {
  /** The networks that it begins from. If it is empty, the student's stay. */
  start: Network[];
  say: string;
  bounds: Bound[];
  activation: string;
}

/** What a bench opens with. `key` names it in a link, as in lesson=xor. */
interface Setup {
  key: string;
  title: string;
  bench: "one input" | "two inputs" | "width against depth" | "folding" | "digits";
  say: string;
  axes: string[];
  classes: string[];
  domain: Interval[];
  data: Data | null;
  heldOut: Data | null;
  networks: Network[];
  settings: Settings;
  controls: string[];
  /** The units whose weights can be typed, counted from 1. If it is empty, all can. */
  equations: number[];
  /** A lesson's own units for training. */
  scaling?: { middle: number; input: number; output: number } | null;
  /** Whether the data are close points of one curve. */
  isCurve: boolean;
  goals: Goal[];
  input: number[];
  isPrivate?: boolean;
}

/** All that a student has changed. It is replaced, and never altered. */
interface State {
  settings: Settings;
  /** Where Restart leads. Null stands for networks drawn from the seed. */
  base: Network[] | null;
  /** Where the present run began. */
  start: Network[] | null;
  networks: Network[];
  step: number;
  divergedAt: number;
  /** The marked input, or the two digits that are picked, with −1 for one that is drawn. */
  input: number[];
  pixels: number[];
  off: number[];
}

interface Score {
  loss: number;
  largest: number;
  wrong: number;
}

/** A value for each output at each point of a grid, in rows from the top. */
interface Field {
  columns: number;
  rows: number;
  values: Float32Array;
}

/** What is worked out about one network. A brief survey samples the data, and has no creases. */
interface Survey {
  training: Score | null;
  heldOut: Score | null;
  dead: boolean[];
  regions: number | null;
  joints: number[];
  creases: Float32Array[];
  field: Field | null;
  tiles: Float32Array[];
}

interface Findings {
  state: State;
  surveys: Survey[];
  isBrief: boolean;
}

/** What the parts of the page can see and do. */
interface Lab {
  setup: Setup;
  state: State;
  findings: Findings | null;
  isTraining: boolean;
  goal(): Goal | undefined;
  set(state: State): void;
  change(name: keyof Settings, value: number | string): void;
  setData(data: Data): void;
  train(until?: number): void;
  pause(): void;
  /** Goes to another data set. */
  open(setup: Setup): void;
  tell(text: string): void;
}

interface Part {
  node: HTMLElement;
  update(): void;
}

/** The CSV parser, which the page carries in a script of its own. */
declare const d3: { dsv(delimiter: string): { parseRows(text: string): string[][] } };
