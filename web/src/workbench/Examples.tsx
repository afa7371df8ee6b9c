import { createQuery } from "../evaluate/query";
import { labelTone, labelWords } from "../evaluate/words";
import { Badge } from "../ui/Badge";
import { decimal } from "../ui/format";
import { bench } from "./run";

const useExamples = createQuery("workbench.examples");

export function Examples({ code }: { code: string }) {
  const examples = useExamples("examples", {}).value;
  const { examples: scores, code: ran } = bench.use();
  return (
    <section class="card stack">
      <h2>A few pairs</h2>
      <table class={`table wb-examples ${ran === code ? "" : "wb-stale"}`}>
        <thead>
          <tr>
            <th scope="col">Text and hypothesis</th>
            <th scope="col">Gold</th>
            <th scope="col" class="number">
              Score
            </th>
          </tr>
        </thead>
        <tbody>
          {examples?.map(({ text, hypothesis, gold }, place) => {
            const score = scores?.[place];
            return (
              <tr key={hypothesis}>
                <td class="language">
                  {text} <strong>{hypothesis}</strong>
                </td>
                <td>{gold && <Badge tone={labelTone(gold)}>{labelWords(gold)}</Badge>}</td>
                <td class="number">{typeof score === "number" ? decimal(score, 3) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
