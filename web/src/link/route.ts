/** The page's state, which is a link's keys. Typed keys stay in the history entry, out of the address. */

import { createStore } from "../ui/store";
import { decode, TYPED_KEYS } from "./codec";
import { discard, write } from "./history";

export const VIEWS = ["judge", "gallery", "check", "evaluate", "about"] as const;
export type View = (typeof VIEWS)[number];

/** New values for keys. null and undefined remove a key; a list repeats it. */
export type Changes = Record<string, string | number | readonly string[] | null | undefined>;

export interface Route {
  view: View;
  params: URLSearchParams;
  /** Rises with every move to another history entry, and not with changes in place. */
  visit: number;
  problem: string | null;
}

interface Entry {
  id: string;
  view: View;
  /** Each view's keys as it was left, so that the navigation returns to them. */
  queries: Partial<Record<View, string>>;
  /** The link that brought the typed keys. It stays in the address only until something changes. */
  link: string | null;
  problem: string | null;
  scroll: number;
}

let entry: Entry = { id: "", view: "judge", queries: {}, link: null, problem: null, scroll: 0 };
/** Entries by id, newer than the history's own copy when a write was delayed. */
const latest = new Map<string, Entry>();
const store = createStore<Route>({ view: "judge", params: new URLSearchParams(), visit: 0, problem: null });

export const useRoute = store.use;
export const getRoute = store.get;

/** Changes keys of the present view, in place unless `push` asks for a history entry. */
export function update(changes: Changes, { push = false } = {}): void {
  const query = changed(getRoute().params, changes).toString();
  const next = { ...entry, queries: { ...entry.queries, [entry.view]: query }, link: null, problem: null };
  if (push) leaveFor({ ...next, scroll: scrollY }, false);
  else show(next, "replaceState", false);
}

/** Opens a view with these keys alone, or, without any, as it was last left. */
export function navigate(view: View, keys?: Changes): void {
  const query = keys ? changed(new URLSearchParams(), keys).toString() : (entry.queries[view] ?? "");
  const queries = { ...entry.queries, [view]: query };
  leaveFor({ ...entry, view, queries, link: null, problem: null, scroll: 0 }, true);
}

/** Opens the main view. `keys` are its link keys, such as `show`, `threshold` and `estimated`. */
export function openPair(text: string, hypotheses: readonly string[], keys: Changes = {}): void {
  navigate("judge", { t: text, h: hypotheses, ...keys });
}

export function changed(params: URLSearchParams, changes: Changes): URLSearchParams {
  const result = new URLSearchParams(params);
  for (const [key, value] of Object.entries(changes)) {
    if (typeof value === "string" || typeof value === "number") result.set(key, String(value));
    else {
      result.delete(key);
      for (const item of value ?? []) result.append(key, item);
    }
  }
  return result;
}

export function withView(view: View, keys: Iterable<[string, string]>): URLSearchParams {
  return new URLSearchParams(view === "judge" ? [...keys] : [["view", view], ...keys]);
}

/** Where the present entry was scrolled to when it was left. */
export function savedScroll(): number {
  return entry.scroll;
}

export async function startRouting(): Promise<void> {
  addEventListener("popstate", arrive);
  await arrive();
}

function address({ view, queries, link }: Entry): string {
  const keys = [...new URLSearchParams(queries[view])].filter(([key]) => !TYPED_KEYS.includes(key));
  return link ?? withView(view, keys).toString();
}

function leaveFor(next: Entry, moved: boolean): void {
  latest.set(entry.id, { ...entry, scroll: scrollY });
  show({ ...next, id: newId() }, "pushState", moved);
}

function show(next: Entry, how: "pushState" | "replaceState", moved: boolean): void {
  entry = next;
  latest.set(next.id, next);
  write(how, next, address(next));
  const { view, problem } = next;
  const visit = getRoute().visit + Number(moved);
  store.set({ view, params: new URLSearchParams(next.queries[view]), visit, problem });
}

function newId(): string {
  return Math.random().toString(36).slice(2);
}

async function arrive(): Promise<void> {
  discard();
  latest.set(entry.id, { ...entry, scroll: scrollY });
  const fragment = location.hash.slice(1);
  const stored = history.state as Entry | null;
  if (stored?.queries && address(stored) === fragment) {
    return show(latest.get(stored.id) ?? stored, "replaceState", true);
  }
  const { params, problem } = await decode(fragment);
  if (location.hash.slice(1) !== fragment) return;
  const asked = params.get("view") ?? "judge";
  const known = VIEWS.find((view) => view === asked);
  params.delete("view");
  const view = known ?? "judge";
  const queries = { ...entry.queries, [view]: params.toString() };
  const unknown = known ? null : "This link names a view that Follows does not have.";
  show(
    { id: newId(), view, queries, link: fragment, problem: problem ?? unknown, scroll: 0 },
    "replaceState",
    true,
  );
}
