import { loadNeural } from "../python/client";
import { type Status, useStatus } from "../python/status";
import { megabytes, percent } from "../ui/format";
import type { Method } from "./api";

type Neural = Status["neural"];

/** Why the neural method has no verdict yet, in a few words. */
export function neuralState({ state, loaded, total }: Neural): string {
  const loading = `Loading: ${percent(loaded / total)}`;
  const words = { absent: "Not on this site", offered: "Not loaded", waiting: "Waiting to load" };
  return { ...words, loading, ready: "Checking…" }[state];
}

/** Under the headline: the download that a phone has to ask for, and what the link's sender saw. */
export function NeuralOffer({ neural, sender }: { neural: Neural; sender: Method | undefined }) {
  const { state, loaded, total } = neural;
  const { fault } = useStatus();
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
          <span>
            Load the <span class="wide-only">more accurate </span>neural model ({megabytes(total)})
          </span>
        </button>
      )}
      {state === "loading" && (
        <span>
          {fault ? "Could not load" : "Loading"} the neural model: {megabytes(loaded)} of {megabytes(total)}
        </span>
      )}
    </div>
  );
}
