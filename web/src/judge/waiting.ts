import type { Status } from "../python/status";
import type { Method } from "./api";
import { neuralState } from "./NeuralOffer";

/** Why a method has no verdict yet, in a few words. */
export function waitingWords(method: Method, { python, fault, neural }: Status): string {
  const coming = !method.needsDownload || ["loading", "ready"].includes(neural.state);
  if (python === "unsupported") return "Examples only in this browser";
  if (fault && coming) return "Could not load";
  return method.needsDownload ? neuralState(neural) : "Checking…";
}
