import { useEffect, useRef } from "preact/hooks";
import { methodNamed, thresholdKey } from "../judge/state";
import { getRoute, openPair, savedScroll, update } from "../link/route";
import { announce } from "../ui/announce";
import { Badge } from "../ui/Badge";
import { decimal } from "../ui/format";
import { Icon } from "../ui/Icon";
import { type Answer, ask, type Selection } from "./api";
import { Export } from "./Export";
import { Waiting } from "./Progress";
import { createQuery } from "./query";
import { goToPairs, isAbout, PAIRS_ID, type State } from "./state";
import { count, labelTone, labelWords, pairs } from "./words";

const usePage = createQuery("evaluate_pairs.page");

/** The pair that was last opened, which takes the focus again on the way back. */
let opened: { query: string; place: number } | undefined;

interface Props {
  state: State;
  selection: Selection;
  source: string;
  name: string;
  labelled: boolean;
}

export function Pairs({ state, selection, source, name, labelled }: Props) {
  const { filters, search, sort } = state;
  const listed = { ...selection, filters, search, sort };
  const awaited = state.methods.find(
    (method) => !selection.methods.includes(method) && [...filters, sort].some((key) => isAbout(method, key)),
  );
  const { value, error, fresh } = usePage(source, awaited ? null : { ...listed, number: state.page });
  const page = awaited ? undefined : value;
  const section = useRef<HTMLElement>(null);
  const query = `${source} ${getRoute().params}`;

  useEffect(() => {
    if (opened?.query === query) {
      section.current?.querySelector<HTMLElement>(".ev-opened button")?.focus({ preventScroll: true });
    } else if (filters.length && !savedScroll()) goToPairs();
  }, []);
  useEffect(() => {
    if (fresh && page && (filters.length || search)) announce(`${pairs(page.total)} listed.`);
  }, [fresh]);

  const open = async (place: number) => {
    const { text, hypothesis, estimated } = await ask("evaluate_pairs.whole", {
      data: state.data,
      place,
    });
    opened = { query, place };
    const shown = methodNamed(state.focus)
      ? { show: state.focus, [thresholdKey(state.focus)]: state.cut }
      : {};
    openPair(text, [hypothesis], { ...shown, estimated: estimated ? null : 0 });
  };
  const turnTo = (number: number) => {
    update({ page: number > 1 ? number : null });
    goToPairs();
  };
  const orders = [
    ["", "File order"],
    ...(labelled ? [["gold", "Gold label"]] : []),
    ["hypothesis", "Hypothesis, A to Z"],
    ...selection.methods.flatMap((method) => [
      [`-${method}`, `${state.titleOf(method)}, highest first`],
      [method, `${state.titleOf(method)}, lowest first`],
    ]),
  ];

  return (
    <section class="card stack ev-pairs" ref={section} aria-busy={!fresh}>
      <header class="ev-head">
        <h2 id={PAIRS_ID} tabIndex={-1}>
          {page ? pairs(page.total) : "Pairs"}
        </h2>
        <div class="row">{page && page.total > 0 && <Export what="pairs" name={name} args={listed} />}</div>
      </header>
      <div class="row">
        <input
          type="search"
          class="screen-only"
          aria-label="Search the pairs"
          placeholder="Search the pairs"
          value={search}
          onInput={(event) => update({ q: event.currentTarget.value || null, page: null })}
        />
        <select
          class="screen-only"
          aria-label="Sort by"
          value={orders.some(([key]) => key === sort) ? sort : ""}
          onChange={(event) => update({ sort: event.currentTarget.value || null, page: null })}
        >
          {orders.map(([key, words]) => (
            <option key={key} value={key}>
              {words}
            </option>
          ))}
        </select>
        {page?.conditions.map((words, place) => (
          <button
            key={words}
            type="button"
            class="ev-chip"
            aria-label={`Remove the filter ${words}`}
            onClick={() => {
              update({ list: filters.filter((_, other) => other !== place), page: null });
              goToPairs();
            }}
          >
            {words}
            <Icon name="no" />
          </button>
        ))}
        {(error || awaited) && (
          <button type="button" class="button" onClick={() => update({ list: null, sort: null, page: null })}>
            List all the pairs
          </button>
        )}
      </div>
      {awaited ? (
        <p class="hint">This list waits until {state.titleOf(awaited)} has judged the pairs.</p>
      ) : (
        !page && <Waiting error={error} />
      )}
      {page?.total === 0 && <p class="hint">No pair meets all of these conditions.</p>}
      {page && page.total > 0 && (
        <ol class="bare-list ev-list">
          {page.rows.map((row) => (
            <li
              key={row.place}
              class={opened?.query === query && opened.place === row.place ? "ev-opened" : ""}
            >
              <button type="button" class="ev-pair" onClick={() => open(row.place)}>
                <span class="language">{row.text}</span>
                <span class="language ev-hypothesis">
                  <span class="visually-hidden">Hypothesis: </span>
                  {row.hypothesis}
                </span>
              </button>
              <dl class="ev-answers">
                <div>
                  <dt>Pair {row.id}</dt>
                  <dd>
                    {row.gold ? (
                      <Badge tone={labelTone(row.gold)}>gold: {labelWords(row.gold)}</Badge>
                    ) : (
                      "no gold label"
                    )}
                  </dd>
                </div>
                {row.answers.map((answer, place) => (
                  <Said
                    key={page.methods[place]}
                    method={page.methods[place] ?? ""}
                    answer={answer}
                    state={state}
                  />
                ))}
              </dl>
            </li>
          ))}
        </ol>
      )}
      {page && page.pages > 1 && (
        <nav class="row ev-pages" aria-label="Pages of pairs">
          <button
            type="button"
            class="button"
            disabled={page.number === 1}
            onClick={() => turnTo(page.number - 1)}
          >
            Previous
          </button>
          <span class="hint">
            Page {count(page.number)} of {count(page.pages)}
          </span>
          <button
            type="button"
            class="button"
            disabled={page.number === page.pages}
            onClick={() => turnTo(page.number + 1)}
          >
            Next
          </button>
        </nav>
      )}
    </section>
  );
}

function Said({ method, answer, state }: { method: string; answer: Answer; state: State }) {
  const { verdict, score, message, right, unmoved } = answer;
  const inFocus = method === state.focus;
  return (
    <div class={inFocus ? "ev-in-focus" : ""}>
      <dt>{state.titleOf(method)}</dt>
      <dd>
        {verdict ? labelWords(verdict) : inFocus ? message : "no verdict"}
        {right === false && <span class="ev-miss">wrong</span>}
        {score !== null && <span class="number">{decimal(score)}</span>}
      </dd>
      {unmoved && <dd class="ev-caveat">at your threshold; it opens as {labelWords(unmoved)}</dd>}
    </div>
  );
}
