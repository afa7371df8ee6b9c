/** What the sandbox tells the page. A stranger's code may have written it, so each field is checked. */

import type { Scores } from "../python/types";

export type Note = { kind: "print" | "failure"; line: number; text: string };

export type News =
  | Note
  | { kind: "progress"; done: number; total: number }
  | { kind: "examples"; scores: Scores["chosen"] }
  | ({ kind: "scores" } & Scores);

const MOST_CHARACTERS = 2_000_000;
const LONGEST_NOTE = 3000;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

const areScores = (value: unknown): value is Scores["chosen"] =>
  Array.isArray(value) && value.every((score) => score === null || Number.isFinite(score));

function parse(message: string): Record<string, unknown> {
  try {
    return message.length <= MOST_CHARACTERS ? Object(JSON.parse(message)) : {};
  } catch {
    return {};
  }
}

export function readNews(message: string): News | null {
  const { kind, line, text, done, total, scores, development, chosen } = parse(message);
  if ((kind === "print" || kind === "failure") && isCount(line) && typeof text === "string") {
    return text.length <= LONGEST_NOTE ? { kind, line, text } : null;
  }
  if (kind === "progress" && isCount(done) && isCount(total)) return { kind, done, total };
  if (kind === "examples" && areScores(scores)) return { kind, scores };
  if (kind === "scores" && areScores(development) && areScores(chosen)) return { kind, development, chosen };
  return null;
}
