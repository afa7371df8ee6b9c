import { type Tone, toneOf, type Verdict } from "../ui/Badge";
import type { Gold, Said } from "./api";

export const count = (value: number) => value.toLocaleString("en-GB");

export const pairs = (value: number) => `${count(value)} pair${value === 1 ? "" : "s"}`;

/** A share as a percentage with one decimal and no sign. Halves round up, as on the command line. */
export const points = (share: number) =>
  (100 * share + 1e-9).toFixed(1).replace("-0.0", "0.0").replace("-", "−");

export const labelWords = (label: Gold | Said) => label.replace("_", " ");

export const labelTone = (label: Gold | Said): Tone =>
  toneOf(label === "unlabelled" || label === "no_verdict" ? null : label);

export function duration(seconds: number): string {
  if (seconds < 55) return `${Math.max(5, Math.round(seconds / 5) * 5)} seconds`;
  const [amount, unit] = seconds < 5400 ? [seconds / 60, "minute"] : [seconds / 3600, "hour"];
  return `${count(Math.round(amount))} ${unit}${Math.round(amount) === 1 ? "" : "s"}`;
}

export const entries = <Value>(byLabel: Record<string, Value>) =>
  Object.entries(byLabel) as [Verdict, Value][];
