import words from "built:words";
import type { ComponentChildren } from "preact";
import type { Reason, Words } from "../python/types";
import { Icon } from "./Icon";

export type Verdict = Reason["supports"];

/** Each tone has a shape as well as a colour. */
export type Tone = "yes" | "no" | "open" | "unsure" | "none";

const TONES: Record<Verdict, Tone> = {
  entailment: "yes",
  contradiction: "no",
  neutral: "open",
  not_entailment: "open",
};

export const { short: SHORT_WORDS, pointsTo: POINTS_TO } = words as Words;

export function toneOf(verdict: Verdict | null, unsure = false): Tone {
  if (verdict === null) return "none";
  return unsure ? "unsure" : TONES[verdict];
}

export function Mark({ tone }: { tone: Tone }) {
  return (
    <span class={`mark tone-${tone}`}>
      <Icon name={tone} />
    </span>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <span class={`badge tone-${tone}`}>
      <Mark tone={tone} />
      <span>{children}</span>
    </span>
  );
}
