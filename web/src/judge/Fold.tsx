import type { ComponentChildren } from "preact";
import { createStore } from "../ui/store";

const query = matchMedia("screen and (max-width: 44rem)");
const phone = createStore(query.matches);
query.addEventListener("change", () => phone.set(query.matches));

/** Shown in full on a large screen, and folded away on a phone. */
export function Fold({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }) {
  if (!phone.use()) return <>{children}</>;
  return (
    <details class="fold">
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
