import { loadNeural } from "../python/client";
import type { Status } from "../python/status";
import { megabytes } from "../ui/format";
import type { Method } from "./api";

type Neural = Status["neural"];

/** Why the neural method has no verdict yet, in a few words. */
export function neuralState({ state, loaded, total }: Neural): string {
  const loading = `Loading ${Math.round(loaded / 1e6)} of ${megabytes(total)}`;
  const words = { absent: "Not on this site", offered: "Not loaded", waiting: "Waiting to load" };
  return { ...words, loading, ready: "Checking…" }[state];
}

/** Under the headline: the download that a phone has to ask for, and what the link's sender saw. */
export function NeuralOffer({ neural, sender }: { neural: Neural; sender: Method | undefined }) {
  const { state, total } = neural;
  const sent = sender?.needsDownload && state !== "ready";
  if (!sent && state !== "offered" && state !== "loading") return null;
  const here = state === "absent" ? "this site does not have" : "is not loaded here yet";
  return (
    <div class={sent || state === "offered" ? "neural-offer row" : "neural-offer row phone-only"}>
      {sent && (
        <span>
          The sender’s headline came from {sender.title}, which {here}, so it may differ.
        </span>
      )}
      {state === "offered" && (
        <button type="button" class="button" onClick={() => void loadNeural()}>
          Load the more accurate neural model ({megabytes(total)})
        </button>
      )}
      {state === "loading" && <span>Neural: {neuralState(neural).toLowerCase().replace("mb", "MB")}</span>}
    </div>
  );
}
