import { createStore } from "./store";

const message = createStore("");

/** Tells screen readers, without interrupting them. */
export const announce = message.set;

export function LiveRegion() {
  return (
    <p class="visually-hidden" role="status" aria-live="polite" id="announcer">
      {message.use()}
    </p>
  );
}
