import { call } from "../python/client";
import type { Calls, Input, ShownFinding } from "../python/types";

export type { Claim, Input, Lines, ShownFinding as Finding } from "../python/types";
export type Method = "features" | "neural";
export type Status = ShownFinding["status"];
export type Span = ShownFinding["passages"][number];
export type Update = Calls["check.findings"]["updates"][number];

/** Python refuses far less than this, so the rest of a huge file need not be read to learn that. */
const ENOUGH_BYTES = 10_000_000;

export const readText = (file: File) =>
  call("check.text", { file: file.slice(0, ENOUGH_BYTES) }, { background: true });

export const fetchExample = () => call("check.example", {});

export const check = (
  input: Input,
  method: Method,
  signal: AbortSignal,
  onUpdate: (update: Update) => void,
) => call("check.findings", { ...input, method }, { signal, onUpdate, background: true });
