import { useEffect } from "preact/hooks";
import { useRoute } from "../link/route";
import { site } from "../python/site";
import type { Catalogue } from "./api";
import { chosen, FILE, rememberFile } from "./file";
import { Missing } from "./Missing";
import { PaperResults } from "./PaperResults";
import { Waiting } from "./Progress";
import { createQuery } from "./query";
import { Results } from "./Results";
import { Start } from "./Start";
import { PAPER, readState, type State } from "./state";
import { FileButton, Toolbar } from "./Toolbar";
import "./evaluate.css";
import "./charts.css";

// The first worker is up long before the second, which waits for all the vectors.
const useCatalogue = createQuery("evaluate.catalogue");

export function EvaluateView() {
  const { params } = useRoute();
  const { value: known, error } = useCatalogue("catalogue", {});
  const file = chosen.use();
  const columns = (params.get("data") === FILE && file?.predictions) || [];
  const catalogue = known && {
    ...known,
    methods: [...columns.map(({ name, title }) => ({ name, title, slow: false })), ...known.methods],
  };
  useEffect(rememberFile);
  const state = catalogue && readState(params, catalogue);
  return (
    <div class="ev">
      <div class="view-head">
        <h1>Evaluate</h1>
        {!params.get("data") && <p>How often is each method right, and on which pairs does it go wrong?</p>}
      </div>
      {!params.get("data") ? (
        <Start />
      ) : catalogue && state ? (
        <div class="stack">
          <Toolbar catalogue={catalogue} state={state} />
          <Content catalogue={catalogue} state={state} />
        </div>
      ) : (
        <Waiting error={error} />
      )}
    </div>
  );
}

function Content({ catalogue, state }: { catalogue: Catalogue; state: State }) {
  const file = chosen.use()?.file;
  if (state.data === PAPER) return <PaperResults catalogue={catalogue} />;
  if (state.data === FILE) {
    if (file) return <Results catalogue={catalogue} state={state} title={file.name} />;
    return (
      <div class="notice row">
        <span>These results came from a file, and a file never goes into a link. Choose it again.</span>
        <FileButton>Choose a file</FileButton>
      </div>
    );
  }
  const entry = [...catalogue.presets, ...catalogue.datasets].find(({ name }) => name === state.data);
  if (!entry) {
    return (
      <p class="notice error" role="alert">
        This link names a data set that the page does not have. Choose one above, or open its file.
      </p>
    );
  }
  if (!site.datasets.includes(entry.needs)) return <Missing catalogue={catalogue} names={[entry.needs]} />;
  return <Results catalogue={catalogue} state={state} title={entry.title} credit={entry.credit} />;
}
