import "./check.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRoute } from "../link/route";
import { needNeural } from "../python/client";
import { useStatus } from "../python/status";
import { createStore } from "../ui/store";
import { fetchExample, type Input, type Method } from "./api";
import { Findings } from "./Findings";
import { Form } from "./Form";
import { inputOf } from "./keys";
import { begin, isAbout, latest, stop } from "./run";
import { Sources } from "./Sources";
import { Summary } from "./Summary";

const example = createStore<Input | Error | null>(null);

/** What the link holds. The example's texts come from Python, and are null until they have. */
function useInput(params: URLSearchParams): Input | Error | null {
  const fetched = example.use();
  const typed = useMemo(() => inputOf(params), [params]);
  const wanted = params.get("example") === "document" && !params.has("t") && !params.has("claims");
  useLayoutEffect(() => {
    if (wanted && !fetched) fetchExample().then(example.set, example.set);
  }, [wanted, fetched]);
  return wanted ? fetched : typed;
}

export function CheckView() {
  const { params } = useRoute();
  const input = useInput(params);
  return (
    <>
      <div class="view-head">
        <h1>Check a document</h1>
        <p>See which sentences of a summary or an answer its source supports.</p>
      </div>
      {input instanceof Error ? (
        <p class="notice error" role="alert">
          {input.message}
        </p>
      ) : input ? (
        <Check input={input} editing={params.has("edit")} asked={params.get("method")} />
      ) : (
        <p class="hint">Loading the example…</p>
      )}
    </>
  );
}

function Check({ input, editing, asked }: { input: Input; editing: boolean; asked: string | null }) {
  const { neural } = useStatus();
  const method: Method = neural.state === "ready" && asked !== "features" ? "neural" : "features";
  const last = latest.use();
  const run = isAbout(last, input) ? last : null;
  const wanted = !editing && input.sources.some(({ text }) => text) && input.claims !== "";

  useLayoutEffect(() => {
    if (!wanted) return stop();
    // The model's arrival does not restart a check that someone has stopped.
    if (!run || (run.method !== method && (run.state !== "stopped" || asked === method)))
      begin(input, method);
  }, [wanted, input, method, asked]);

  useLayoutEffect(() => {
    if (wanted && asked !== "features") needNeural();
  }, [wanted, asked]);

  const again = () => begin(input, method);
  if (!wanted || run?.state === "failed") {
    const error = wanted && run ? run.error : "";
    return <Form input={input} error={error} onCheck={() => run?.state === "done" || again()} />;
  }
  return (
    run && (
      <div class="stack">
        <Summary run={run} asked={asked} onAgain={again} />
        <div class="check-columns">
          <Findings run={run} />
          <Sources run={run} />
        </div>
      </div>
    )
  );
}
