import built from "built:document";
import { call } from "../python/client";
import type { Calls, CheckedExample, Input, ShownFinding, ShownQuote } from "../python/types";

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

export const example = built as CheckedExample;

/** The build has checked the example. The same words typed anew count as any others do. */
export const builtFor = (input: Input, method: Method) =>
  input === example.input ? example.methods[method] : undefined;

export async function check(
  input: Input,
  method: Method,
  signal: AbortSignal,
  onUpdate: (update: Update) => void,
): Promise<void> {
  const worked = builtFor(input, method);
  if (worked) [worked.first, ...worked.rest].forEach(onUpdate);
  else await call("check.findings", { ...input, method }, { signal, onUpdate, background: true });
}
