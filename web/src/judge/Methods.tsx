import { update } from "../link/route";
import type { Status } from "../python/status";
import { Badge, SHORT_WORDS, toneOf } from "../ui/Badge";
import { decimal, percent } from "../ui/format";
import type { Row } from "./api";
import { Fold } from "./Fold";
import { neuralState } from "./NeuralOffer";
import { PAPER_PICTURE, type State } from "./state";
import type { Answer } from "./useAnswers";

const listed = new Intl.ListFormat("en-GB");

interface Props {
  state: State;
  answers: Answer[];
  headline: Answer;
  neural: Status["neural"];
}

export function Methods({ state, answers, headline, neural }: Props) {
  const follows = (row: Row) => row.verdict === "entailment";
  const lead = headline.row;
  const others = answers.filter(({ row, method }) => row?.verdict && !method.threeWay);
  const dissent = others.filter(({ row }) => row && lead && follows(row) !== follows(lead));
  const outranked = dissent.every(({ row }) => row?.threshold === null && !follows(row));
  const names = listed.format(dissent.map(({ method }) => method.title));
  const [verb, they] =
    dissent.length > 1 ? ["disagree", "they only measure"] : ["disagrees", "it only measures"];
  return (
    <Fold summary={`All methods${dissent.length ? `: ${dissent.length} ${verb}` : ""}`}>
      <section class="methods" aria-label="Every method">
        <p class="methods-note">
          {lead?.verdict && dissent.length > 0 ? (
            <>
              <strong>
                {names} {verb},
              </strong>{" "}
              but{" "}
              {outranked
                ? "it only favours the hypotheses with the most similar words"
                : `${they} how alike the words are`}
              . Go by {headline.method.title}
              {lead.unsure && ", with caution"}.
            </>
          ) : (
            <span class="screen-only">Choose a method to see how it decides.</span>
          )}
        </p>
        <ul class="bare-list">
          {answers.map((answer) => (
            <MethodCard key={answer.method.name} {...{ answer, state, neural }} leads={answer === headline} />
          ))}
        </ul>
      </section>
    </Fold>
  );
}

interface CardProps {
  answer: Answer;
  state: State;
  neural: Status["neural"];
  leads: boolean;
}

function MethodCard({ answer: { method, row, origin, error }, state, neural, leads }: CardProps) {
  const current = origin === "stale" ? undefined : row;
  const pending = method.needsDownload ? neuralState(neural) : "Checking…";
  const words = row?.verdict ? SHORT_WORDS[row.verdict] : row || error ? "No verdict" : pending;
  const measured = method.accuracy["rte3-test"];
  const byDefault = method.name === PAPER_PICTURE && !state.example;
  return (
    <li
      data-method={method.name}
      data-verdict={current?.verdict ?? undefined}
      data-score={current?.score ?? undefined}
      data-live={origin === "live" ? "true" : undefined}
    >
      <button
        type="button"
        class="method"
        title={method.description}
        aria-pressed={method === state.show}
        onClick={() => update({ show: byDefault ? null : method.name })}
      >
        <span class="method-name">
          {method.title} {leads && <span class="tag">headline</span>}
        </span>
        <Badge tone={toneOf(row?.verdict ?? null, row?.unsure)}>
          {words}
          {row?.verdict && row.unsure && "?"}
        </Badge>
        <span class="method-figure">
          {method.needsDownload && neural.state === "loading" ? (
            <span class="bar">
              <span style={{ width: percent(neural.loaded / neural.total) }} />
            </span>
          ) : (
            row && figure(row, state.hypotheses.length)
          )}
        </span>
        {measured && (
          <span
            class="method-accuracy"
            title={`Of ${measured.pairs} unseen pairs, mostly news (RTE-3 test). Always giving one answer gets ${percent(measured.baseline)}.`}
          >
            <strong>{percent(measured.value)}</strong> right in tests
          </span>
        )}
      </button>
    </li>
  );
}

function figure({ score, threshold, likelihood, rank, unsure }: Row, count: number): string {
  if (score === null) return "";
  if (likelihood !== null) return `${unsure ? "unsure: " : ""}${likelihood} likely`;
  const against = threshold === null ? `rank ${rank} of ${count}` : `threshold ${decimal(threshold)}`;
  return `${decimal(score)}, ${against}`;
}
