/** The page's state, which is a link's keys. Typed keys stay in the history entry, out of the address. */

import { createStore } from "../ui/store";
import { decode, TYPED_KEYS } from "./codec";
import { read, settle, write } from "./history";

export const VIEWS = ["judge", "gallery", "check", "evaluate", "workbench", "about"] as const;
export type View = (typeof VIEWS)[number];

/** New values for keys. null and undefined remove a key; a list repeats it. */
export type Changes = Record<string, string | number | readonly string[] | null | undefined>;

export interface Route {
  view: View;
  params: URLSearchParams;
  /** Rises with every move to another history entry, and not with changes in place. */
  visit: number;
  problem: string | null;
  /** Whether a link from outside brought these keys, and nothing has been changed or scrolled since. */
  linked: boolean;
  /** Whether the text that was last typed in this view is another than the one on screen. */
  hasDraft: boolean;
}

interface Entry {
  id: string;
  view: View;
  /** Each view's keys as it was left, so that the navigation returns to them. */
  queries: Partial<Record<View, string>>;
  /** Each view's keys at the last edit of its text. They outlive the entry in which that was typed. */
  drafts?: Partial<Record<View, string>>;
  /** The link that brought the typed keys. It stays in the address only until something changes. */
  link: string | null;
  problem: string | null;
  scroll: number;
}

let entry: Entry = { id: "", view: "judge", queries: {}, link: null, problem: null, scroll: 0 };
/** The entries that this page has left, by id. The history's copy lacks their scrolling. */
const left = new Map<string, Entry>();
const store = createStore<Route>({
  view: "judge",
  params: new URLSearchParams(),
  visit: 0,
  problem: null,
  linked: false,
  hasDraft: false,
});

export const useRoute = store.use;
export const getRoute = store.get;

/** Changes keys of the present view, in place unless `push` asks for a history entry. */
export function update(changes: Changes, { push = false } = {}): void {
  const { params } = getRoute();
  const keys = changed(params, changes);
  const own = { [entry.view]: keys.toString() };
  const edited = typedIn(keys) && typedIn(keys) !== typedIn(params);
  const drafts = edited ? { ...entry.drafts, ...own } : entry.drafts;
  const next = { ...entry, queries: { ...entry.queries, ...own }, drafts, link: null, problem: null };
  if (push) leaveFor({ ...next, scroll: scrollY }, false);
  else show(next, "replaceState", false);
}

/** Drops keys whose values make no sense, and says so until the first change. */
export function reject(keys: string[]): void {
  const query = changed(getRoute().params, Object.fromEntries(keys.map((key) => [key, null])));
  const problem = `This link is damaged: its value for ${keys.join(", ")} makes no sense, so the default is used.`;
  show(
    { ...entry, queries: { ...entry.queries, [entry.view]: query.toString() }, problem },
    "replaceState",
    false,
  );
}

/** Opens a view with these keys alone, or, without any, as it was last left. */
export function navigate(view: View, keys?: Changes): void {
  open(view, keys ? changed(new URLSearchParams(), keys).toString() : (entry.queries[view] ?? ""));
}

export function reopenDraft(): void {
  open(entry.view, entry.drafts?.[entry.view] ?? "");
}

function open(view: View, query: string): void {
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

function typedIn(params: URLSearchParams): string {
  return TYPED_KEYS.flatMap((key) => params.getAll(key))
    .filter(Boolean)
    .join("\n");
}

function address({ view, queries, link }: Entry, params = new URLSearchParams(queries[view])): string {
  const keys = [...params].filter(([key]) => !TYPED_KEYS.includes(key));
  return link ?? withView(view, keys).toString();
}

function leaveFor(next: Entry, moved: boolean): void {
  left.set(entry.id, { ...entry, scroll: scrollY });
  show({ ...next, id: newId() }, "pushState", moved);
}

function show(next: Entry, how: "pushState" | "replaceState", moved: boolean): void {
  entry = next;
  const { view, problem } = next;
  const visit = getRoute().visit + Number(moved);
  const params = new URLSearchParams(next.queries[view]);
  const draft = next.drafts?.[view];
  const elsewhere =
    draft && draft !== next.queries[view] && typedIn(new URLSearchParams(draft)) !== typedIn(params);
  store.set({
    view,
    params,
    visit,
    problem,
    linked: next.link !== null && !next.scroll,
    hasDraft: Boolean(elsewhere),
  });
  write(how, next, address(next, params));
}

function newId(): string {
  return Math.random().toString(36).slice(2);
}

async function arrive(): Promise<void> {
  settle();
  left.set(entry.id, { ...entry, scroll: scrollY });
  const fragment = location.hash.slice(1);
  const stored = history.state as Entry | null;
  if (stored?.queries && address(stored) === fragment) {
    // An entry decides only what its own view shows: the rest is as it was last left.
    const own = left.get(stored.id) ?? read<Entry>() ?? stored;
    const queries = { ...own.queries, ...entry.queries, [own.view]: own.queries[own.view] };
    return show({ ...own, queries, drafts: { ...own.drafts, ...entry.drafts } }, "replaceState", true);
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
    { ...entry, id: newId(), view, queries, link: fragment, problem: problem ?? unknown, scroll: 0 },
    "replaceState",
    true,
  );
}
