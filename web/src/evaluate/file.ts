/** The user's file. It lives in memory only: never in the address, the history or a link. */

import { getRoute, navigate, update } from "../link/route";
import { createStore } from "../ui/store";
import type { Choices } from "./api";

export const FILE = "file";

interface HowToRead {
  choices: Choices;
  /** The columns that are evaluated as methods. The address has their names, and never their titles. */
  predictions: { name: string; title: string; number: number }[];
}

export interface Chosen extends HowToRead {
  file: File;
  /** Rises whenever the file has to be read again. */
  serial: number;
}

export const chosen = createStore<Chosen | null>(null);
let serial = 0;

export function openFile(file: File): void {
  navigate("evaluate", { data: FILE });
  chosen.set({ file, choices: {}, predictions: [], serial: ++serial });
}

export function readAgain({ choices, predictions }: HowToRead): void {
  const before = chosen.get();
  if (!before) return;
  const methods = getRoute().params.getAll("m");
  const m = methods.length ? [...new Set([...predictions.map(({ name }) => name), ...methods])] : null;
  const others = predictions === before.predictions ? {} : { m, focus: null, cut: null, sort: null };
  update({ list: null, page: null, by: null, ...others });
  chosen.set({ file: before.file, choices, predictions, serial: ++serial });
}

/** The filters of a history entry belong to the file that it showed, so Back returns to that file. */
const shown = new Map<string, Chosen | null>();

export function rememberFile(): void {
  shown.set(history.state?.id, chosen.get());
}

addEventListener("popstate", ({ state }) => {
  if (!state || new URLSearchParams(location.hash.slice(1)).get("data") !== FILE) return;
  const earlier = shown.get(state.id) ?? null;
  if (earlier?.choices !== chosen.get()?.choices) chosen.set(earlier && { ...earlier, serial: ++serial });
});
