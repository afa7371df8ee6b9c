import { Badge, type Verdict } from "../ui/Badge";
import { percent } from "../ui/format";
import type { Result, Said } from "./api";
import { Scroll } from "./Scroll";
import { showPairs } from "./state";
import { count, entries, labelTone, labelWords } from "./words";

/** "Not entailment" agrees with neutral and with contradiction. */
function agrees(gold: Verdict, said: Said): boolean {
  const both = [gold, said];
  return (
    gold === said ||
    (both.includes("not_entailment") && !both.includes("entailment") && said !== "no_verdict")
  );
}

export function Confusion({ result, title }: { result: Result; title: string }) {
  const rows = entries(result.confusion).map(([gold, counts]) => ({
    gold,
    cells: entries(counts),
  }));
  const verdicts = rows[0]?.cells.map(([said]) => said) ?? [];
  return (
    <section class="card stack">
      <h3>Confusion matrix</h3>
      <Scroll label="Gold labels against verdicts">
        <table class="ev-confusion">
          <thead>
            <tr>
              <th scope="col" rowSpan={2} class="label">
                Gold
              </th>
              <th scope="colgroup" colSpan={verdicts.length} class="label">
                {title} says
              </th>
            </tr>
            <tr>
              {verdicts.map((said) => (
                <th key={said} scope="col">
                  {labelWords(said)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ gold, cells }) => {
              const total = cells.reduce((sum, [, size]) => sum + size, 0);
              return (
                <tr key={gold}>
                  <th scope="row">
                    <Badge tone={labelTone(gold)}>{labelWords(gold)}</Badge>
                  </th>
                  {cells.map(([said, size]) => (
                    <td key={said}>
                      <button
                        type="button"
                        class={agrees(gold, said) ? "ev-right" : "ev-wrong"}
                        data-cell={`${gold} ${said}`}
                        style={{ "--share": size / total }}
                        onClick={() => showPairs([`gold.${gold}`, `says.${said}`])}
                      >
                        <strong>{count(size)}</strong>
                        <small>{agrees(gold, said) ? "right" : "wrong"}</small>
                        <small>{percent(size / total)}</small>
                      </button>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroll>
      <p class="hint">Shares are of the row. Choose a cell to list its pairs.</p>
    </section>
  );
}
