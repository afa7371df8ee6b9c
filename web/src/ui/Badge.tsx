import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

export type Verdict = "entailment" | "neutral" | "contradiction" | "not_entailment";

/** Each tone has a shape as well as a colour. */
export type Tone = "yes" | "no" | "open" | "unsure" | "none";

const TONES: Record<Verdict, Tone> = {
  entailment: "yes",
  contradiction: "no",
  neutral: "open",
  not_entailment: "open",
};

/** For where there is no room for a verdict's sentence. */
export const SHORT_WORDS: Record<Verdict, string> = {
  entailment: "Follows",
  contradiction: "Contradicts",
  neutral: "Not settled",
  not_entailment: "Does not follow",
};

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
