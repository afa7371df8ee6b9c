/** The main view's state, read from and written to the link's keys. docs/page.md lists them. */

import { update } from "../link/route";
import { type AlignedPair, type Example, landing, type Method, type Question, type Settings } from "./api";

export const PAPER_PICTURE = "alignment";
/** Past the last step of any table. */
const END = 1_000_000;
export const DECISIONS: Record<string, string> = {
  best: "The best hypothesis wins",
  "n-best": "The n best win",
  threshold: "Each is held to the threshold",
};

export interface State {
  text: string;
  hypotheses: string[];
  selected: number;
  /** The example on screen, until it is edited. */
  example: Example | undefined;
  settings: Omit<Settings, "threshold">;
  thresholds: Record<string, number | null>;
  show: Method;
  rank: Method | undefined;
  /** How far the alignment has been stepped through, if that face of its grid is showing. */
  step: number | undefined;
  /** The method that gave the headline to whoever made the link. */
  sender: Method | undefined;
  /** Whether any setting differs from its default. */
  adjusted: boolean;
  /** Keys whose values could not be used. */
  ignored: string[];
}

export const methodNamed = (name: string | null | undefined) => landing.methods.find((m) => m.name === name);

export const thresholdKey = (method: string) =>
  method === PAPER_PICTURE ? "threshold" : `${method}.threshold`;

export function readState(params: URLSearchParams, example: Example | undefined): State {
  const ignored: string[] = [];
  function read<T, F>(key: string, parse: (value: string) => T | undefined, fallback: F): T | F {
    const value = params.get(key);
    const parsed = value === null ? undefined : parse(value);
    if (value !== null && parsed === undefined) ignored.push(key);
    return parsed ?? fallback;
  }
  const between =
    (low: number, high: number, form = /^-?\d*\.?\d+$/) =>
    (value: string) =>
      form.test(value) && +value >= low && +value <= high ? +value : undefined;
  const counting = (high: number) => between(1, high, /^\d+$/);

  const typed = params.has("h") ? params.getAll("h") : [""];
  const hypotheses = example?.cases.map((one) => one.hypothesis) ?? typed;
  const { threshold: _, ...usual } = { ...landing.settings, estimated: example?.estimated ?? true };
  const settings = {
    gap: read("gap", between(0, 1), usual.gap),
    decide: read(
      "decide",
      (value) => (Object.keys(DECISIONS) as Settings["decide"][]).find((key) => key === value),
      usual.decide,
    ),
    n: read("n", counting(landing.mostHypotheses), usual.n),
    estimated: read("estimated", (value) => [false, true][["0", "1"].indexOf(value)], usual.estimated),
  };
  const thresholds = Object.fromEntries(
    landing.methods.map(({ name }) => [name, read(thresholdKey(name), between(-1, 1), null)]),
  );
  // An example opens on the method that it is about, unless the headline already speaks for that one.
  const about = methodNamed(example?.method);
  const own = about && ![PAPER_PICTURE, ...landing.headlines].includes(about.name) ? about : undefined;
  const step = read("step", (value) => (value === "end" ? END : between(0, END, /^\d+$/)(value)), undefined);
  return {
    text: example?.text ?? params.get("t") ?? "",
    hypotheses,
    selected: read("pick", counting(hypotheses.length), 1) - 1,
    example,
    settings,
    thresholds,
    show: read("show", methodNamed, (step === undefined && own) || (methodNamed(PAPER_PICTURE) as Method)),
    step,
    rank: read("rank", methodNamed, own?.threeWay ? undefined : own),
    sender: read("headline", methodNamed, undefined),
    adjusted:
      Object.entries(usual).some(([key, value]) => settings[key as keyof typeof usual] !== value) ||
      Object.values(thresholds).some((value) => value !== null),
    ignored,
  };
}

export function questionFor(methods: Method[], state: State): Question {
  const { text, hypotheses, selected } = state;
  const settings = methods.map(({ name, settings }) => [
    name,
    settings.length ? { ...state.settings, threshold: state.thresholds[name] } : {},
  ]);
  return { text, hypotheses, selected, settings: Object.fromEntries(settings) };
}

export function alignedPair({ text, hypotheses, selected, settings, thresholds }: State): AlignedPair {
  return {
    text,
    hypothesis: hypotheses[selected],
    settings: { ...settings, threshold: thresholds[PAPER_PICTURE] },
  };
}

export function stepTo(step: number | null): void {
  update({ step, show: step === null ? PAPER_PICTURE : null });
}

/** Keys that speak of the pair that a link brought, and so go when it is edited. */
const OF_ONE_PAIR = Object.fromEntries(
  ["example", "headline", ...landing.headlines.map(thresholdKey)].map((key) => [key, null]),
);

const pick = (selected: number) => (selected ? selected + 1 : null);

export function select(selected: number): void {
  update({ pick: pick(selected), headline: null });
}

export function edit(state: State, change: Partial<Pick<State, "text" | "hypotheses" | "selected">>): void {
  const { text, hypotheses, selected } = { ...state, ...change };
  // What an example implied is spelled out, so that an edit changes nothing but the words.
  const implied = {
    show: state.show.name === PAPER_PICTURE ? null : state.show.name,
    rank: state.rank?.name,
    estimated: state.settings.estimated ? null : 0,
  };
  update({ t: text, h: hypotheses, pick: pick(selected), ...implied, ...OF_ONE_PAIR });
}

/** A new history entry, so that going back undoes it. */
export function clear(): void {
  update({ t: "", h: [""], pick: null, estimated: null, ...OF_ONE_PAIR }, { push: true });
}

export function resetSettings(): void {
  const keys = [...Object.keys(landing.settings), ...landing.methods.map(({ name }) => thresholdKey(name))];
  update(Object.fromEntries(keys.map((key) => [key, null])));
}
