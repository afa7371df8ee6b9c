/** What follows/browser/gallery.py returns. */

import { call } from "../python/client";
import type { Verdict } from "../ui/Badge";

export interface Case {
  hypothesis: string;
  label: Verdict | null;
  modelLabelled: boolean;
  paper: { score: number | null; entails: boolean | null; first: boolean; links: [string, string][] } | null;
  verdict: Verdict | null;
  score: number | null;
  unsure: boolean;
  first: boolean;
  /** Whether our verdict agrees with the label, where there is one. */
  right: boolean | null;
}

export interface Card {
  id: string;
  topic: string;
  title: string;
  note: string;
  text: string;
  method: string;
  section: string;
  cases: Case[];
}

export interface Cards {
  paper: Card[];
  lecture: Card[];
}

export const cards = (signal: AbortSignal) => call<Cards>("gallery.cards", {}, { signal });

export const labelSource = (one: Case) => (one.modelLabelled ? "model-labelled" : "the lecture’s label");
