/** Words that light up together in every picture, and the neighbours of one that is chosen. */

import { useEffect, useState } from "preact/hooks";
import { decimal } from "../ui/format";
import { Icon } from "../ui/Icon";
import { createStore } from "../ui/store";
import { type Detail, type Neighbours, neighbours, type Word } from "./api";

/** The keys of the words that are pointed at or focused. */
export const lit = createStore<ReadonlySet<string>>(new Set());
export const chosen = createStore<Word | null>(null);

export function light(keys: string[]): void {
  if (keys.join() !== [...lit.get()].join()) lit.set(new Set(keys));
}

function lightAt(target: EventTarget | null): void {
  const words = (target as Element | null)?.closest("[data-words]")?.getAttribute("data-words");
  light(words ? words.split(" ") : []);
}

/** Handlers for an ancestor of everything that has `data-words`. */
export const lighting = {
  onPointerOver: (event: Event) => lightAt(event.target),
  onPointerLeave: () => lightAt(document.activeElement),
  onFocusIn: (event: Event) => lightAt(event.target),
  onFocusOut: () => light([]),
};

const VECTOR_NOTES = { none: "no vector", estimated: "estimated vector" };

/** What any element that shows a word carries. */
export function wordProps(word: Word, alight: ReadonlySet<string>, extra = "") {
  const classes = ["word", word.vector && `vector-${word.vector}`, alight.has(word.key) && "lit", extra];
  return {
    class: classes.filter(Boolean).join(" "),
    "data-words": word.key,
    onClick: () => chosen.set(word),
  };
}

/** A row of words is one stop for Tab; the arrow keys move along it. */
export function focusableProps(word: Word, place: number, name = word.text) {
  return {
    role: "button" as const,
    tabindex: place === 0 ? 0 : -1,
    "aria-label": word.vector ? `${name}, ${VECTOR_NOTES[word.vector]}` : name,
    onKeyDown(event: KeyboardEvent) {
      const row = [...((event.currentTarget as Element).parentElement?.children ?? [])] as HTMLElement[];
      const moves = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: row.length - 1 };
      if (event.key in moves) row[moves[event.key as keyof typeof moves]]?.focus();
      else if (event.key === "Enter" || event.key === " ") chosen.set(word);
      else if (event.key === "Escape") chosen.set(null);
      else return;
      event.preventDefault();
    },
  };
}

export function WordSpan({ word }: { word: Word }) {
  return <span {...wordProps(word, lit.use())}>{word.text}</span>;
}

export function NearestWords({ detail, estimated }: { detail: Detail; estimated: boolean }) {
  const asked = chosen.use();
  const word = [...detail.text, ...detail.hypothesis].find(
    (w) => w.key === asked?.key && w.text === asked.text,
  );
  const form = word && (word.form ?? word.text);
  const [found, setFound] = useState<Neighbours | null>(null);
  useEffect(() => {
    setFound(null);
    if (!form) return;
    const controller = new AbortController();
    neighbours(form, estimated, controller.signal).then(setFound, (error: Error) => {
      if (!controller.signal.aborted) setFound({ note: error.message, nearest: [] });
    });
    return () => controller.abort();
  }, [form, estimated]);

  return (
    <div aria-live="polite" class="nearest-place">
      {word && (
        <div class="nearest">
          <h3>
            Nearest to <span class="language">{word.text}</span>
            {word.form && <span class="hint"> looked up as “{word.form}”</span>}
          </h3>
          <button type="button" class="button quiet" aria-label="Close" onClick={() => chosen.set(null)}>
            <Icon name="no" />
          </button>
          {!found && <p class="hint">Searching all the vectors…</p>}
          {found?.note && <p class="hint">{found.note}</p>}
          <ol class="bare-list row">
            {found?.nearest.map(({ text, similarity, estimated }) => (
              <li key={text}>
                <span class={estimated ? "language vector-estimated" : "language"}>{text}</span>{" "}
                <span class="hint">
                  {decimal(similarity)}
                  {estimated && " estimated"}
                </span>
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}
