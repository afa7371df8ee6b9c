import { call } from "../python/client";
import type { Calls, Input, ShownFinding, ShownQuote } from "../python/types";

export type {
  Claim,
  Input,
  Lines,
  NamedText,
  ShownFinding as Finding,
  ShownQuote as Quote,
} from "../python/types";
export type Method = "features" | "neural";
export type Status = ShownFinding["status"];
export type Span = ShownQuote["spans"][number];
export type Update = Calls["check.findings"]["updates"][number];

/** Python refuses less than this, so the rest of a huge file need not be read to learn that. */
const ENOUGH_BYTES = 51_000_000;

export const readText = (file: File) =>
  call("check.text", { file: file.slice(0, ENOUGH_BYTES), name: file.name }, { background: true });

export const fetchExample = () => call("check.example", {});

export const check = (
  input: Input,
  method: Method,
  signal: AbortSignal,
  onUpdate: (update: Update) => void,
) => call("check.findings", { ...input, method }, { signal, onUpdate, background: true });
