import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createStore } from "../ui/store";

const query = matchMedia("screen and (max-width: 44rem)");
const phone = createStore(query.matches);
query.addEventListener("change", () => phone.set(query.matches));

interface Props {
  summary: ComponentChildren;
  /** Opens it, as for a link that points inside. */
  wanted?: boolean;
  children: ComponentChildren;
}

/** Shown in full on a large screen, and folded away on a phone. */
export function Fold({ summary, wanted, children }: Props) {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (wanted && fold.current) fold.current.open = true;
  }, [wanted, phone.get()]);
  if (!phone.use()) return <>{children}</>;
  return (
    <details ref={fold} class="fold">
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
