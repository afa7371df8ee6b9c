/** What follows/browser/judge.py returns, live or worked out by the build. */

import built from "built:index";
import builtLanding from "built:landing";
import type { Card } from "../gallery/api";
import { type CallOptions, call } from "../python/client";
import type { Verdict } from "../ui/Badge";

export interface Settings {
  threshold: number | null;
  gap: number;
  decide: string;
  n: number;
  estimated: boolean;
}

export interface Figure {
  value: number;
  baseline: number;
  pairs: number;
}

export interface Method {
  name: string;
  title: string;
  source: string;
  description: string;
  threeWay: boolean;
  needsDownload: boolean;
  threshold: number | null;
  accuracy: { "rte3-test"?: Figure; everyday?: Figure };
}

export interface Row {
  verdict: Verdict | null;
  score: number | null;
  unsure: boolean;
  summary: string;
  threshold: number | null;
  confidence: number | null;
  rank: number | null;
}

export interface Word {
  text: string;
  /** The same in every method's picture. */
  key: string;
  /** The spelling that was looked up, if it differs. */
  form?: string;
  vector?: "none" | "estimated";
}

export interface Link {
  text: number;
  hypothesis: number;
  similarity: number;
  relation: string;
}

export interface Reason {
  statement: string;
  supports: Verdict;
  weight: number;
  words: string[];
}

export interface Step {
  text: number | null;
  hypothesis: number | null;
  similarity: number | null;
  running: number;
}

export interface Grid {
  rows: number;
  columns: number;
  /** Similarities in per cent, a row for each word of the hypothesis. */
  cells: Int8Array;
}

export interface Passage {
  before: string;
  text: string;
  after: string;
  place: number;
}

export interface Detail {
  text: Word[];
  hypothesis: Word[];
  links: Link[];
  reasons: Reason[];
  /** By word key, the verdict of a weighty reason against entailment. */
  objections: Record<string, Verdict | undefined>;
  passages: Passage[];
  signature: string;
  probabilities?: { verdict: Verdict; value: number }[];
  steps?: Step[];
  total?: number;
  grid?: Grid;
  overview?: Grid & { words: number; passages: [number, number][] };
  shares?: number[];
  counted?: number[];
}

export interface Result {
  /** null for a hypothesis that is still being judged. */
  rows: (Row | null)[];
  order: number[];
  detail: Detail | null;
}

export type Results = Record<string, Result | undefined>;

export interface Example extends Card {
  estimated: boolean;
  /** By method, then by selected hypothesis. */
  results: Record<string, Result[] | undefined>;
}

export interface Question {
  text: string;
  hypotheses: string[];
  selected: number;
  /** For each method that is asked. */
  settings: Record<string, Partial<Settings>>;
}

export interface Neighbours {
  note: string;
  nearest: { text: string; similarity: number; estimated: boolean }[];
}

export const landing = builtLanding as {
  example: Example;
  methods: Method[];
  headline: string;
  settings: Settings;
  mostHypotheses: number;
};

export const exampleLoader = (id: string) =>
  (built as Record<string, (() => Promise<{ default: Example }>) | undefined>)[`example-${id}`];

export const answers = (question: Question, options: CallOptions<Results | null>) =>
  call<Results, Results | null>("judge.answers", question, options);

export const neighbours = (word: string, estimated: boolean, signal: AbortSignal) =>
  call<Neighbours>("judge.neighbours", { word, estimated }, { signal });

export const exported = (form: "svg" | "latex", { text, hypotheses, selected, settings }: Question) =>
  call<string>("judge.export", {
    form,
    text,
    hypothesis: hypotheses[selected],
    settings: settings.alignment,
  });
