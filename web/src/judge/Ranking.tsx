import { update } from "../link/route";
import { Badge, toneOf } from "../ui/Badge";
import { decimal } from "../ui/format";
import { landing } from "./api";
import { Fold } from "./Fold";
import { PAPER_PICTURE, type State, select } from "./state";
import type { Answer } from "./useAnswers";

interface Props {
  state: State;
  answers: Answer[];
  headline: Answer;
}

export function Ranking({ state, answers, headline }: Props) {
  const { hypotheses, selected } = state;
  if (hypotheses.length < 2 || hypotheses.length > landing.mostHypotheses) return null;
  const usable = answers.filter(({ result }) => result?.rows.length === hypotheses.length);
  const by = [state.rank?.name, headline.method.name, PAPER_PICTURE]
    .map((name) => usable.find(({ method }) => method.name === name))
    .find(Boolean);
  if (!by) return null;
  return (
    <Fold summary="Ranking">
      <section class="ranking" aria-label="Ranking">
        <div class="row">
          <label class="label" for="rank">
            Ranked by
          </label>
          <select id="rank" value={by.method.name} onChange={(e) => update({ rank: e.currentTarget.value })}>
            {answers.map(({ method, result }) => (
              <option key={method.name} value={method.name} disabled={!result}>
                {method.title}
              </option>
            ))}
          </select>
          <span class="hint">
            {by.result?.rows.some((row) => row?.chance) ? "chance it follows" : "score"}
          </span>
        </div>
        <ol class="bare-list">
          {by.result?.order.map((index) => {
            const row = by.result?.rows[index];
            return (
              <li key={index}>
                <button type="button" aria-current={index === selected} onClick={() => select(index)}>
                  <span class="language">{hypotheses[index] || "(empty)"}</span>
                  <span class="number">
                    {row?.score != null && (row.note || (row.chance ?? decimal(row.score, 3)))}
                  </span>
                  <Badge tone={toneOf(row?.verdict ?? null, row?.unsure)}>
                    {row?.summary ?? "Checking…"}
                  </Badge>
                </button>
              </li>
            );
          })}
        </ol>
      </section>
    </Fold>
  );
}
