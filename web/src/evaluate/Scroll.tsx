import type { ComponentChildren } from "preact";

/** Lets a wide table scroll sideways, by keyboard too. */
export function Scroll({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="scroll ev-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
