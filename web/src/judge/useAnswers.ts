/** Asks Python for every method's result, and keeps track of which belong to the present input. */

import { useLayoutEffect, useState } from "preact/hooks";
import { needNeural } from "../python/client";
import { answers, landing, type Method, type Result, type Results, type Row } from "./api";
import { questionFor, type State } from "./state";

/** The last picture stays this long while the next is worked out, so that typing does not flicker. */
const GRACE_MS = 300;
/** The network starts only at a pause in the typing. */
const PAUSE_MS = 250;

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

const QUICK = landing.methods.filter(({ slow }) => !slow);
const SLOW = landing.methods.filter(({ slow }) => slow);

export function useAnswers(state: State, neuralReady: boolean): Answer[] {
  return [...useCall(QUICK, state, true), ...useCall(SLOW, state, neuralReady)];
}

function useCall(methods: Method[], state: State, available: boolean): Answer[] {
  const slow = methods === SLOW;
  const question = questionFor(methods, state);
  const { selected } = question;
  const input = JSON.stringify({ ...question, selected: null });
  const isCurrent = (one: Kept | undefined) => one?.input === input && one.selected === selected;
  const [kept] = useState(() => new Map<string, Kept>());
  const [, setVersion] = useState(0);
  const redraw = () => setVersion((version) => version + 1);

  for (const { name, settings } of methods) {
    const result = !settings.length || !state.adjusted ? state.example?.results[name]?.[selected] : undefined;
    if (result && !isCurrent(kept.get(name))) kept.set(name, { input, selected, origin: "built", result });
  }

  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const live = { input, selected, origin: "live" } as const;
    const shown: Results = {};
    const show = (results: Results | null) => {
      if (!results || signal.aborted) return;
      Object.assign(shown, results);
      for (const [name, result] of Object.entries(results)) kept.set(name, { ...live, result });
      redraw();
    };
    const fail = (error: Error) => {
      if (signal.aborted) return;
      for (const { name } of methods) if (!shown[name]) kept.set(name, { ...live, error: error.message });
      redraw();
    };
    const ask = () => {
      // The build has judged the examples, so none of them costs a download.
      if (slow && methods.every(({ name }) => state.example?.results[name])) return;
      if (slow) needNeural();
      if (available) answers(question, { signal, onUpdate: show, background: slow }).then(show, fail);
    };
    const dropStale = () => {
      const stale = [...kept].filter(([, one]) => !isCurrent(one));
      for (const [name] of stale) kept.delete(name);
      if (stale.length) redraw();
    };
    const typed = [...kept.values()].every((one) => one.input !== input);
    const timers = [setTimeout(dropStale, GRACE_MS), slow && typed ? setTimeout(ask, PAUSE_MS) : void ask()];
    return () => {
      for (const timer of timers) clearTimeout(timer);
      controller.abort();
    };
  }, [input, selected, available, state.example?.id]);

  return methods.map((method) => {
    const one = kept.get(method.name);
    // The network's last verdict must not hide the fresh one of a quicker method.
    const last = slow && one?.input !== input ? undefined : one;
    return {
      method,
      result: last?.result,
      row: last?.result?.rows[last.selected] ?? undefined,
      error: last?.error,
      origin: last ? (isCurrent(last) ? last.origin : "stale") : "pending",
    };
  });
}

const leaders = (all: Answer[]) =>
  landing.headlines.flatMap((name) => all.filter(({ method }) => method.name === name));

/** The method that leads until a more trusted one has been downloaded and has a verdict. */
export const usualOf = (all: Answer[]) => leaders(all).find(({ method }) => !method.needsDownload) as Answer;

export const headlineOf = (all: Answer[]) => leaders(all).find(({ row }) => row?.verdict) ?? usualOf(all);
