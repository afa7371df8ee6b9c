import { call } from "../python/client";

export type Method = "features" | "neural";
export type Status = "supported" | "contradicted" | "not found" | "unsure";
export type Span = readonly [start: number, end: number];

export interface Input {
  source: string;
  claims: string;
}

/** A claim's line in each export. */
export interface Lines {
  csv: string;
  jsonl: string;
}

export interface Claim {
  text: string;
  lines: Lines;
}

export interface Finding {
  status: Status;
  summary: string;
  probability: number | null;
  /** The claim with its opening pronoun filled in. */
  readAs: string | null;
  reason: string | null;
  passages: Span[];
  /** The passages as the one text that was judged. */
  judged: string | null;
  lines: Lines;
}

export type Update = { claims: Claim[]; header: string } | { index: number; finding: Finding } | null;

/** Python refuses far less than this, so the rest of a huge file need not be read to learn that. */
const ENOUGH_BYTES = 10_000_000;

export const readText = (file: File) =>
  call<string>("check.text", { file: file.slice(0, ENOUGH_BYTES) }, { background: true });

export const fetchExample = () => call<Input>("check.example");

export const check = (
  input: Input,
  method: Method,
  signal: AbortSignal,
  onUpdate: (update: Update) => void,
) => call<null, Update>("check.findings", { ...input, method }, { signal, onUpdate, background: true });
