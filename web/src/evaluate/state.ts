/** The view's state, read from its link keys. */

import { type Changes, getRoute, update } from "../link/route";
import type { Catalogue } from "./api";
import { chosen, FILE } from "./file";

export const PAPER = "paper";
export const PAIRS_ID = "ev-pairs";

/** A file up to this size is judged by the best method within seconds. */
const SMALL_FILE_BYTES = 200_000;

export interface State {
  data: string;
  methods: string[];
  focus: string;
  cut: number | null;
  filters: string[];
  search: string;
  sort: string;
  page: number;
  category: number;
  titleOf: (method: string) => string;
}

export function readState(params: URLSearchParams, catalogue: Catalogue): State {
  const data = params.get("data") ?? "";
  const asked = catalogue.methods.filter(({ name }) => params.getAll("m").includes(name));
  const isPreset = catalogue.presets.some(({ name }) => name === data);
  const usual = catalogue.methods.filter(({ name, slow }) =>
    isPreset ? name === catalogue.paperMethod : !slow,
  );
  const methods = (asked.length ? asked : usual).map(({ name }) => name);
  // Someone with a file of their own wants the best answer; the data sets are there to study the paper.
  const isSmallFile = data === FILE && (chosen.get()?.file.size ?? 0) <= SMALL_FILE_BYTES;
  const column = chosen.get()?.predictions[0]?.name;
  const preferred = [
    params.get("focus"),
    column,
    isSmallFile ? "features" : catalogue.paperMethod,
    methods[0],
  ];
  const cut = Number.parseFloat(params.get("cut") ?? "");
  const whole = (key: string) => Math.min(Number.parseInt(params.get(key) ?? "", 10) || 0, 1e6);
  return {
    data,
    methods,
    focus: preferred.find((method) => method && methods.includes(method)) ?? "",
    cut: Number.isFinite(cut) ? cut : null,
    filters: params.getAll("list"),
    search: params.get("q") ?? "",
    sort: params.get("sort") ?? "",
    page: whole("page"),
    category: whole("by"),
    titleOf: (method) => catalogue.methods.find(({ name }) => name === method)?.title ?? method,
  };
}

/** Opens other data with the methods that were chosen by hand, and leaves the keyboard's focus where it is. */
export function showData(data: string): void {
  const { params } = getRoute();
  const cleared = Object.fromEntries([...params.keys()].map((key) => [key, null]));
  update({ ...cleared, data, m: data === PAPER ? null : params.getAll("m") }, { push: true });
}

/** Whether a filter, such as wrong.features, or an order, such as -features, is about this method. */
export const isAbout = (method: string, key: string) => key.replace(/^-|^[\w-]+\./, "") === method;

/** A moved threshold and a list belong to the method that they were made for. */
export function focusOn(method: string): Changes {
  return { focus: method, cut: null, list: null, page: null };
}

/** Lists the pairs behind a number, as a history entry of its own. */
export function showPairs(filters: string[], keys: Changes = {}): void {
  update({ ...keys, list: filters, q: null, page: null }, { push: true });
  goToPairs();
}

export function goToPairs(): void {
  const heading = document.getElementById(PAIRS_ID);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
