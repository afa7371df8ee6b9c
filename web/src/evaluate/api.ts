/** What py/follows/browser/evaluate*.py takes and returns. */

import { type CallOptions, call } from "../python/client";
import type { Verdict } from "../ui/Badge";

export type Gold = Verdict | "unlabelled";
export type Said = Verdict | "no_verdict";

export interface Entry {
  name: string;
  title: string;
  /** The data set that the site must have. */
  needs: string;
  credit: string;
}

export interface Catalogue {
  datasets: Entry[];
  presets: Entry[];
  methods: { name: string; title: string; slow: boolean }[];
  paperMethod: string;
}

export type Progress =
  | { method: string; done: number; total: number; seconds: number | null }
  | { method: null; done: number; total: number; pairs: number };

export interface Figure {
  value: number;
  baseline: number;
  pairs: number;
  low: number | null;
  high: number | null;
}

export interface Result {
  method: string;
  signature: string;
  exposure: string | null;
  accuracy: Figure;
  three_way_accuracy: Figure | null;
  precision: Figure | null;
  recall: Figure | null;
  f1: Figure | null;
  average_precision: Figure | null;
  calibration_error: number | null;
  mean_scores: Partial<Record<Verdict, number>>;
  confusion: Partial<Record<Verdict, Partial<Record<Said, number>>>>;
  unjudged: Record<string, number>;
}

export interface Comparison {
  first: string;
  second: string;
  only_first: number;
  only_second: number;
  difference: number;
  low: number;
  high: number;
  p_value: number;
}

export interface Category {
  name: string;
  groups: { value: string; number: number; pairs: number; baseline: number; accuracies: number[] }[];
}

export interface Report {
  gold: Partial<Record<Verdict, number>>;
  paper: number | null;
  results: Result[];
  comparisons: Comparison[];
  slices: Category[];
  unsliced: string[];
}

export interface Band {
  gold: Gold;
  counts: number[];
  mean: number;
  accepted: number;
  rejected: number;
}

export interface Figures {
  focus: string;
  pairs: number;
  notes: string[];
  signatures: string[];
  /** The method's own threshold, and the one that these figures use. */
  threshold: number | null;
  cut: number | null;
  verdicts: Record<string, Partial<Record<Said, number>>>;
  histogram: { edges: number[]; rows: Band[] };
  curve: [recall: number, precision: number][];
  report: Report | null;
}

export interface Experiment {
  name: string;
  corpus: string;
  withUnknowns: boolean;
  paper: number;
  result: Result;
}

export interface Paper {
  experiments: Experiment[];
  means: Partial<Record<Verdict, number>>;
  findings: string[];
}

export interface Answer {
  verdict: Verdict | null;
  score: number | null;
  message: string | null;
  right: boolean | null;
}

export interface Row {
  place: number;
  id: string;
  text: string;
  hypothesis: string;
  gold: Verdict | null;
  answers: Answer[];
}

export interface Page {
  conditions: string[];
  total: number;
  number: number;
  pages: number;
  methods: string[];
  rows: Row[];
}

export interface Whole {
  text: string;
  hypothesis: string;
  estimated: boolean;
}

/** The methods that have finished, and the one whose threshold is moved to `cut`. */
export interface Selection {
  data: string;
  methods: string[];
  focus: string;
  cut: number | null;
}

export interface Choices {
  text?: string | number;
  hypothesis?: string | number;
  label?: string | number;
  header?: boolean;
  labels?: Record<string, string>;
}

export interface Columns {
  names: string[];
  rows: string[][];
  /** The columns in use. Without them, `names` is just the file's first row, and may be data. */
  roles: Partial<Record<"text" | "hypothesis" | "label", string>> | null;
}

export interface UnclearLabel {
  value: string;
  pairs: number;
  line: number;
  text: string;
  hypothesis: string;
}

export type Reading = { columns: Columns } & (
  | { question: null; format: string }
  | { question: "columns"; message: string }
  | { question: "labels"; message: string; labels: UnclearLabel[] }
);

/** Every call goes to the second worker, which keeps the pairs and their verdicts. */
export function ask<T, Update = unknown>(name: string, args: object, options: CallOptions<Update> = {}) {
  return call<T, Update>(name, args, { ...options, background: true });
}
