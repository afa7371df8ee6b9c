/** Between the view's input and a link's keys: `t` and `name` are repeated for each source. */

import type { Changes } from "../link/route";
import type { Input } from "./api";

export function inputOf(params: URLSearchParams): Input {
  const names = params.getAll("name");
  const texts = params.has("t") ? params.getAll("t") : [""];
  return {
    sources: texts.map((text, index) => ({ text, name: names[index] ?? "" })),
    claims: params.get("claims") ?? "",
  };
}

export function keysOf({ sources, claims }: Input): Changes {
  const names = sources.map(({ name }) => name);
  return {
    example: null,
    t: sources.map(({ text }) => text),
    name: names.some(Boolean) ? names : null,
    claims,
  };
}

export const isSame = (one: Input, other: Input) =>
  one.claims === other.claims &&
  one.sources.length === other.sources.length &&
  one.sources.every(
    ({ text, name }, at) => text === other.sources[at]?.text && name === other.sources[at].name,
  );
