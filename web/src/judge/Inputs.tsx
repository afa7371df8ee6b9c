import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Mark, toneOf } from "../ui/Badge";
import { Icon } from "../ui/Icon";
import { landing, type Row } from "./api";
import { clear, edit, type State, select } from "./state";

interface Props {
  state: State;
  rows: (Row | null)[];
  children: ComponentChildren;
}

/** Past this many characters, the text is set smaller. */
const LONG_TEXT = 240;

/** For browsers that cannot size a field to its content. */
const linesFor = (text: string, least: number) => Math.min(10, Math.max(least, Math.ceil(text.length / 34)));

function startAfresh(): void {
  clear();
  document.getElementById("text")?.focus();
}

export function Inputs({ state, rows, children }: Props) {
  const { text, hypotheses, selected } = state;
  const several = hypotheses.length > 1;
  const full = hypotheses.length >= landing.mostHypotheses;

  const focusNext = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (focusNext.current !== null) document.getElementById(`hypothesis-${focusNext.current}`)?.focus();
    focusNext.current = null;
  });
  const change = (next: string[], index: number) => {
    focusNext.current = index;
    edit(state, { hypotheses: next, selected: index });
  };
  const add = () => full || change([...hypotheses, ""], hypotheses.length);
  const remove = (index: number) =>
    change(hypotheses.toSpliced(index, 1), index > selected ? selected : Math.max(0, selected - 1));
  const swap = () => edit(state, { text: hypotheses[selected], hypotheses: hypotheses.with(selected, text) });

  return (
    <>
      <div class="field">
        <div class="text-head">
          <label class="label" for="text">
            Text
          </label>
          <button type="button" class="button quiet" onClick={startAfresh}>
            Clear all
          </button>
        </div>
        <textarea
          id="text"
          class={text.length > LONG_TEXT ? "long" : undefined}
          dir="auto"
          value={text}
          rows={linesFor(text, 3)}
          placeholder="What you know: a sentence or a whole article"
          // A browser's spelling service may send the text away.
          spellcheck={false}
          onInput={(event) => edit(state, { text: event.currentTarget.value })}
        />
        <p class="language print-only">{text}</p>
      </div>
      <fieldset class="hypotheses">
        <legend class="label">{several ? "Hypotheses" : "Hypothesis"}</legend>
        {hypotheses.slice(0, landing.mostHypotheses).map((hypothesis, index) => (
          <div class={several && index === selected ? "hypothesis selected" : "hypothesis"} key={index}>
            {several && (
              <label class="numeral">
                <input
                  type="radio"
                  name="selected"
                  aria-label={`Show result ${index + 1}`}
                  checked={index === selected}
                  onChange={() => select(index)}
                />
                <span aria-hidden="true">{index + 1}</span>
              </label>
            )}
            <textarea
              id={`hypothesis-${index}`}
              aria-label={`Hypothesis ${index + 1}`}
              dir="auto"
              value={hypothesis}
              rows={linesFor(hypothesis, 1)}
              placeholder="What might follow from it"
              spellcheck={false}
              onClick={() => index === selected || select(index)}
              onInput={(event) =>
                edit(state, {
                  hypotheses: hypotheses.with(index, event.currentTarget.value),
                  selected: index,
                })
              }
            />
            <p class="language print-only">{hypothesis}</p>
            <div class="hypothesis-end">
              <span title={rows[index]?.summary}>
                <Mark tone={toneOf(rows[index]?.verdict ?? null, rows[index]?.unsure)} />
              </span>
              {several && (
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`Remove number ${index + 1}`}
                  onClick={() => remove(index)}
                >
                  <Icon name="remove" />
                </button>
              )}
            </div>
          </div>
        ))}
      </fieldset>
      {full && (
        <p class="notice">
          The limit is {landing.mostHypotheses} hypotheses.
          {hypotheses.length > landing.mostHypotheses &&
            ` This link has ${hypotheses.length}; the rest are hidden.`}
        </p>
      )}
      <div class="row">
        <button type="button" class="button" onClick={add} disabled={full}>
          <Icon name="add" />
          <span>
            Add<span class="wide-only"> hypothesis</span>
          </span>
        </button>
        <button type="button" class="button" onClick={swap} title="Swap the text and the selected hypothesis">
          <Icon name="swap" />
          Swap
        </button>
        {children}
      </div>
    </>
  );
}
