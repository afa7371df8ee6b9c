import "./judge.css";
import "./results.css";
import "./pictures.css";
import "./ribbons.css";
import "./charts.css";
import { useLayoutEffect } from "preact/hooks";
import { labelSource } from "../gallery/api";
import { reject, useRoute } from "../link/route";
import { useStatus } from "../python/status";
import { SHORT_WORDS } from "../ui/Badge";
import { CopyLink } from "../ui/CopyLink";
import { Draft } from "../ui/Draft";
import { Link } from "../ui/Link";
import { useImport } from "../ui/useImport";
import { exampleLoader, landing } from "./api";
import { Controls } from "./Controls";
import { Headline } from "./Headline";
import { Inputs } from "./Inputs";
import { Methods } from "./Methods";
import { Picture } from "./Picture";
import { Ranking } from "./Ranking";
import { readState, type State } from "./state";
import { headlineOf, useAnswers } from "./useAnswers";
import { chosen, lighting } from "./words";

export function JudgeView() {
  const { params, visit } = useRoute();
  useLayoutEffect(() => chosen.set(null), [visit]);
  const typed = params.has("t") || params.has("h");
  const named = typed ? null : params.get("example");
  const load = named === null ? undefined : exampleLoader(named);
  // The landing example comes with the page, but only its first hypothesis has its pictures there.
  const rest = !typed && params.has("pick") ? exampleLoader(landing.example.id) : undefined;
  const { value, failed } = useImport(load ?? rest);
  if (load && !value) {
    return <h1>{failed ? "The example could not be fetched" : "Opening the example…"}</h1>;
  }
  const state = readState(params, typed ? undefined : (value?.default ?? landing.example));
  if (named !== null && !load) state.ignored.push("example");
  return <Judge state={state} />;
}

function Judge({ state }: { state: State }) {
  useLayoutEffect(() => {
    if (state.ignored.length) reject(state.ignored);
  });
  const status = useStatus();
  const answers = useAnswers(state, status.neural.state === "ready");
  const headline = headlineOf(answers);
  const shown = answers.find(({ method }) => method === state.show) ?? headline;
  return (
    <div class="judge">
      <div class="judge-side">
        <section class="judge-input" aria-labelledby="question">
          <Introduction state={state} />
          <Inputs state={state} rows={headline.result?.rows ?? []}>
            <CopyLink keys={{ example: state.example?.id, headline: headline.row && headline.method.name }} />
          </Inputs>
        </section>
        <div class="judge-extras">
          <Controls state={state} answers={answers} />
          <Ranking state={state} answers={answers} headline={headline} />
        </div>
      </div>
      <div class="judge-results" {...lighting}>
        <Headline state={state} answer={headline} answers={answers} status={status} />
        <Methods state={state} answers={answers} headline={headline} status={status} />
        <Picture state={state} answer={shown} headline={headline} status={status} />
      </div>
    </div>
  );
}

function Introduction({ state: { example, selected } }: { state: State }) {
  const one = example?.cases[selected];
  return (
    <div class="judge-intro">
      <h1 id="question">Does it follow?</h1>
      {example && example.id !== landing.example.id ? (
        <p class="hint">
          <strong>{example.title}</strong>
          {/[?]$/.test(example.title) ? " " : ". "}
          {example.note}
          {one?.label && ` Expected: ${SHORT_WORDS[one.label].toLowerCase()} (${labelSource(one)}).`}
        </p>
      ) : (
        <p class="hint screen-only">
          Type a text and what might follow from it, or open an example from the{" "}
          <Link view="gallery">gallery</Link>.
        </p>
      )}
      <Draft />
    </div>
  );
}
