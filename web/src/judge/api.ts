/** What follows/browser/judge.py returns, live or worked out by the build. */

import built from "built:index";
import builtLanding from "built:landing";
import { type CallOptions, call } from "../python/client";
import type { Calls, Landing, Verdicts, WorkedExample } from "../python/types";

export type {
  Detail,
  Frame,
  Grid,
  Link,
  Method,
  Neighbours,
  Passage,
  Reason,
  Row,
  Step,
  UsualSettings as Settings,
  Verdicts as Result,
  Word,
  WorkedExample as Example,
} from "../python/types";

export type Results = Record<string, Verdicts | undefined>;
export type Question = Calls["judge.answers"]["args"];

export const landing = builtLanding as Landing;

export const exampleLoader = (id: string) =>
  (built as Record<string, (() => Promise<{ default: WorkedExample }>) | undefined>)[`example-${id}`];

export const answers = (question: Question, options: CallOptions<Results | null>) =>
  call("judge.answers", question, options);

export const neighbours = (word: string, estimated: boolean, signal: AbortSignal) =>
  call("judge.neighbours", { word, estimated }, { signal });

export type AlignedPair = Omit<Calls["alignment.frame"]["args"], "step">;

export const frameOf = (pair: AlignedPair, step: number, signal: AbortSignal) =>
  call("alignment.frame", { ...pair, step }, { signal });

export const exported = (pair: AlignedPair, form: "svg" | "latex", signal: AbortSignal) =>
  call("alignment.export", { ...pair, form }, { signal });
