/** Asks Python for every method's result, and keeps track of which belong to the present input. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isCancelled } from "../python/client";
import { landing, type Method, type Result, type Row, verdicts } from "./api";
import { questionFor, type State } from "./state";

/** The last picture stays this long while the next is worked out, so that typing does not flicker. */
const GRACE_MS = 300;
/** The network starts only at a pause in the typing. */
const PAUSE_MS = 250;

/** An answer that only changes its card waits this long to be drawn along with another. */
const COMPANY_MS = 30;

export interface Answer {
  method: Method;
  result: Result | undefined;
  /** The selected hypothesis's row. */
  row: Row | undefined;
  error: string | undefined;
  /** "built" is the build's result for an example; "stale" belongs to the input just before. */
  origin: "live" | "built" | "stale" | "pending";
}

interface Kept {
  input: string;
  selected: number;
  origin: "live" | "built";
  result?: Result;
  error?: string;
}

export function useAnswers(state: State, neuralReady: boolean): Answer[] {
  // The list of methods never changes, so the hooks run in the same order every time.
  return landing.methods.map((method) => useAnswer(method, state, neuralReady || !method.needsDownload));
}

function useAnswer(method: Method, state: State, available: boolean): Answer {
  const question = questionFor(method, state);
  const { selected } = question;
  const input = JSON.stringify({ ...question, selected: null });
  const isCurrent = (one: Kept | null) => one?.input === input && one.selected === selected;
  const kept = useRef<Kept | null>(null);
  const [, setVersion] = useState(0);
  const drawn = useRef<Kept | null>(null);
  const redraw = () => drawn.current !== kept.current && setVersion((version) => version + 1);
  const urgent = method === state.show || method.threeWay;
  const keep = (next: Kept | null) => {
    kept.current = next;
    if (urgent) redraw();
    else setTimeout(redraw, COMPANY_MS);
  };

  const usable = method.threeWay || !state.adjusted;
  const built = usable ? state.example?.results[method.name]?.[selected] : undefined;
  if (built && !isCurrent(kept.current)) kept.current = { input, selected, origin: "built", result: built };

  useLayoutEffect(() => {
    if (!available) return;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (result: Result | null) => {
      if (result && !signal.aborted) keep({ input, selected, origin: "live", result });
    };
    const fail = (error: Error) => {
      if (!isCancelled(error)) keep({ input, selected, origin: "live", error: error.message });
    };
    const background = method.needsDownload;
    const ask = () =>
      verdicts(method.name, question, { signal, onUpdate: show, background }).then(show, fail);
    const timer = background && kept.current?.input !== input ? setTimeout(ask, PAUSE_MS) : void ask();
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [input, selected, available]);

  const stale = kept.current !== null && !isCurrent(kept.current);
  useEffect(() => {
    if (!stale) return;
    const timer = setTimeout(() => isCurrent(kept.current) || keep(null), GRACE_MS);
    return () => clearTimeout(timer);
  }, [stale, input, selected]);

  drawn.current = kept.current;
  // The network is slow, and its last verdict must not hide the fresh one of another method.
  const last = method.needsDownload && kept.current?.input !== input ? null : kept.current;
  return {
    method,
    result: last?.result,
    row: last?.result?.rows[last.selected] ?? undefined,
    error: last?.error,
    origin: last ? (stale ? "stale" : last.origin) : "pending",
  };
}

/** The downloaded method leads once it has a verdict. The paper's methods never lead. */
export function headlineOf(answers: Answer[]): Answer {
  const usual = answers.find(({ method }) => method.name === landing.headline) as Answer;
  return answers.find(({ method, row }) => method.needsDownload && row?.verdict) ?? usual;
}
