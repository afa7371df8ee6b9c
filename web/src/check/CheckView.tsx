import "./check.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRoute } from "../link/route";
import { needNeural } from "../python/client";
import { useStatus } from "../python/status";
import { builtFor, example, type Input, type Method } from "./api";
import { Findings } from "./Findings";
import { Form } from "./Form";
import { inputOf } from "./keys";
import { begin, isAbout, latest, stop } from "./run";
import { Sources } from "./Sources";
import { Summary } from "./Summary";

export function CheckView() {
  const { params } = useRoute();
  const typed = useMemo(() => inputOf(params), [params]);
  const isExample = params.get("example") === "document" && !params.has("t") && !params.has("claims");
  return (
    <>
      <div class="view-head">
        <h1>Check a document</h1>
        <p>See which sentences of a summary or an answer its source supports.</p>
      </div>
      <Check
        input={isExample ? example.input : typed}
        editing={params.has("edit")}
        asked={params.get("method")}
      />
    </>
  );
}

function Check({ input, editing, asked }: { input: Input; editing: boolean; asked: string | null }) {
  const { neural } = useStatus();
  const isBuilt = Boolean(builtFor(input, "neural"));
  const hasNeural = isBuilt || neural.state === "ready";
  const method: Method = hasNeural && asked !== "features" ? "neural" : "features";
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
    if (wanted && asked !== "features" && !isBuilt) needNeural();
  }, [wanted, asked, isBuilt]);

  const again = () => begin(input, method);
  if (!wanted || run?.state === "failed") {
    const error = wanted && run ? run.error : "";
    return <Form input={input} error={error} onCheck={() => run?.state === "done" || again()} />;
  }
  return (
    run && (
      <div class="stack">
        <Summary run={run} asked={asked} hasNeural={hasNeural} onAgain={again} />
        <div class="check-columns">
          <Findings run={run} />
          <Sources run={run} />
        </div>
      </div>
    )
  );
}
