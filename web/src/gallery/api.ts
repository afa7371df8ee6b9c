/** What follows/browser/gallery.py returns. */

import { call } from "../python/client";
import type { Case } from "../python/types";

export type { Card, Cards, Case } from "../python/types";

export const cards = (signal: AbortSignal) => call("gallery.cards", {}, { signal });

export const labelSource = (one: Case) => (one.modelLabelled ? "model-labelled" : "the lecture’s label");
