import { reopenDraft, useRoute } from "../link/route";

/** The way back to typed text that an example, a link or the Back button has displaced. */
export function Draft() {
  if (!useRoute().hasDraft) return null;
  return (
    <button type="button" class="button quiet" onClick={reopenDraft}>
      Return to what you typed
    </button>
  );
}
