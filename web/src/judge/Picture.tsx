/** How the chosen method came to its answer. */

import { useMemo } from "preact/hooks";
import type { Case } from "../gallery/api";
import type { Status } from "../python/status";
import { SHORT_WORDS } from "../ui/Badge";
import { useImport } from "../ui/useImport";
import { AlignmentWorking, Exports, type Stepping } from "./Alignment";
import { Angle } from "./Angle";
import type { Detail, Method, Row } from "./api";
import { Coverage, Weighing } from "./Evidence";
import { Fold } from "./Fold";
import { Passages } from "./Passages";
import { Legend, Ribbons } from "./Ribbons";
import { Scale } from "./Scale";
import { alignedPair, type State } from "./state";
import type { Answer } from "./useAnswers";
import { waitingWords } from "./waiting";
import { NearestWords } from "./words";

interface Props {
  state: State;
  answer: Answer;
  headline: Answer;
  status: Status;
}

const loadProof = async () => (await import("./Proof")).Proof;

const passagesOf = ({ result }: Answer) => JSON.stringify(result?.detail?.passages);

export function Picture({ state, answer, headline, status }: Props) {
  const { method, row, result, error } = answer;
  const detail = result?.detail;
  const { estimated } = state.settings;
  const pair = alignedPair(state);
  const stepping = state.step === undefined ? undefined : { pair, step: state.step };
  // Fetched for the method that is chosen, whatever is typed.
  const Proof = useImport(method.name === "logic" ? loadProof : undefined).value;
  // Other methods' answers and download progress arrive often, and must not redraw a large picture.
  const drawing = useMemo(
    () =>
      detail?.proof
        ? Proof && <Proof proof={detail.proof} />
        : detail && row && <Drawing {...{ detail, row, method, estimated, stepping }} />,
    [detail, row, method, estimated, Proof, JSON.stringify(stepping)],
  );
  const absence = (method.needsDownload && status.neural.reason) || waitingWords(method, status);
  const reported = state.example?.method === method.name && state.example.cases[state.selected].paper;
  return (
    <section class="picture card" aria-labelledby="picture-title">
      <header>
        <h2 id="picture-title">{method.title}</h2>
        <p class="hint">
          From the {method.source}. {method.description}
        </p>
      </header>
      {passagesOf(answer) !== passagesOf(headline) && <Passages answer={answer} />}
      {drawing || <p class="picture-empty hint">{error ?? row?.summary ?? absence}</p>}
      {detail && (
        <footer>
          {reported && <Reported paper={reported} />}
          <code>{detail.signature}</code>
          {detail.steps && <Exports pair={pair} />}
        </footer>
      )}
    </section>
  );
}

interface DrawingProps {
  detail: Detail;
  row: Row;
  method: Method;
  estimated: boolean;
  stepping: Stepping;
}

function Drawing({ detail, row, method, estimated, stepping }: DrawingProps) {
  const { shares, counted, steps } = detail;
  const numbered = Boolean(steps ?? shares);
  return (
    <>
      {shares ? <Angle {...{ detail, shares, row }} /> : <Ribbons {...{ detail, numbered }} />}
      <Legend {...{ detail, numbered }} />
      <NearestWords {...{ detail, estimated }} />
      <Fold summary="The working" wanted={Boolean(steps && stepping)}>
        {steps && <AlignmentWorking {...{ detail, row, stepping }} />}
        {counted && <Coverage {...{ detail, counted, row }} />}
        {method.threeWay && <Weighing {...{ detail, method }} />}
        {!steps && !counted && !method.threeWay && <Scale row={row} />}
      </Fold>
    </>
  );
}

function Reported({ paper }: { paper: NonNullable<Case["paper"]> }) {
  const facts = [
    paper.score !== null && `a score of ${paper.score}`,
    paper.entails !== null &&
      `“${SHORT_WORDS[paper.entails ? "entailment" : "not_entailment"].toLowerCase()}”`,
    paper.first && "first place",
    ...paper.links.map(([text, hypothesis]) => `“${text}” with “${hypothesis}”`),
  ].filter(Boolean);
  if (!facts.length) return null;
  return (
    <p class="reported">
      <strong>The paper has</strong> {facts.join(", ")}.
    </p>
  );
}
