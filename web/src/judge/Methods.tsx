import { update } from "../link/route";
import type { Status } from "../python/status";
import { Badge, SHORT_WORDS, toneOf } from "../ui/Badge";
import { compared, decimal, percent } from "../ui/format";
import { landing, type Row } from "./api";
import { PAPER_PICTURE, type State } from "./state";
import type { Answer } from "./useAnswers";
import { waitingWords } from "./waiting";

const SOURCES = [...new Set(landing.methods.map(({ source }) => source))];
const listed = new Intl.ListFormat("en-GB");

interface Props {
  state: State;
  answers: Answer[];
  headline: Answer;
  status: Status;
}

export function Methods({ state, answers, headline, status }: Props) {
  const follows = (row: Row) => row.verdict === "entailment";
  const lead = headline.row;
  const others = answers.filter(({ row, method }) => row?.verdict && !method.threeWay);
  const dissent = others.filter(({ row }) => row && lead && follows(row) !== follows(lead));
  const outranked = dissent.every(({ row }) => row?.threshold === null && !follows(row));
  const names = listed.format(dissent.map(({ method }) => method.title));
  const [verb, they] =
    dissent.length > 1 ? ["disagree", "they only measure"] : ["disagrees", "it only measures"];
  return (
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
      <div class="method-sources">
        {SOURCES.map((source) => {
          const own = answers.filter(({ method }) => method.source === source);
          return (
            <div key={source} class="method-source" style={{ "--cards": own.length }}>
              <h3 class="label">{source}</h3>
              <ul class="bare-list">
                {own.map((answer) => (
                  <MethodCard
                    key={answer.method.name}
                    {...{ answer, state, status }}
                    leads={answer === headline}
                  />
                ))}
              </ul>
            </div>
          );
        })}
      </div>
    </section>
  );
}

interface CardProps {
  answer: Answer;
  state: State;
  status: Status;
  leads: boolean;
}

function MethodCard({ answer: { method, row, origin, error }, state, status, leads }: CardProps) {
  const current = origin === "stale" ? undefined : row;
  const { neural } = status;
  const pending = waitingWords(method, status);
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

function figure({ score, threshold, likelihood, rank, unsure, note }: Row, count: number): string {
  if (note || score === null) return note;
  if (likelihood !== null) return `${unsure ? "unsure: " : ""}${likelihood} likely`;
  if (threshold === null) return `${decimal(score)}, rank ${rank} of ${count}`;
  return compared(score, threshold, 2).join(", threshold ");
}
