/** The Evaluate view's calls to py/follows/browser/evaluate*.py. */

import { type CallOptions, call } from "../python/client";
import type { Band, Calls, Judging, ReadSoFar } from "../python/types";
import type { Verdict } from "../ui/Badge";

export type {
  Band,
  Catalogue,
  Category,
  Choices,
  Columns,
  Comparison,
  Entry,
  Experiment,
  Figure,
  Figures,
  Histogram as Distribution,
  Label,
  ListedAnswer as Answer,
  ListedPair as Row,
  Page,
  Paper,
  Reading,
  Result,
  Scoreboard as Report,
} from "../python/types";

export type Gold = Band["gold"];
export type Said = Verdict | "no_verdict";
export type Progress = Judging | ReadSoFar;
export type Arguments<Name extends keyof Calls> = Calls[Name]["args"];
/** The methods that have finished, and the one whose threshold is moved to `cut`. */
export type Selection = Arguments<"evaluate.figures">;

/** Every call goes to the second worker, which keeps the pairs and their verdicts. */
export const ask = <Name extends keyof Calls>(
  name: Name,
  args: Arguments<Name>,
  options: CallOptions<Calls[Name]["updates"][number]> = {},
) => call(name, args, { ...options, background: true });
