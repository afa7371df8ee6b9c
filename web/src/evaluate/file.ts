/** The user's file. It lives in memory only: never in the address, the history or a link. */

import { navigate } from "../link/route";
import { createStore } from "../ui/store";
import type { Choices } from "./api";

export const FILE = "file";

export interface Chosen {
  file: File;
  choices: Choices;
  /** Rises whenever the file has to be read again. */
  serial: number;
}

export const chosen = createStore<Chosen | null>(null);

function choose(file: File, choices: Choices): void {
  chosen.set({ file, choices, serial: (chosen.get()?.serial ?? 0) + 1 });
}

export function openFile(file: File): void {
  choose(file, {});
  navigate("evaluate", { data: FILE });
}

export function readAgain(choices: Choices): void {
  const file = chosen.get()?.file;
  if (file) choose(file, choices);
}
