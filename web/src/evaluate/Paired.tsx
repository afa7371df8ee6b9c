import type { Comparison, Report } from "./api";
import { Scroll } from "./Scroll";
import { type State, showPairs } from "./state";
import { count, points } from "./words";

const SIGNIFICANT = 0.05;

const signed = (share: number) => (share >= 0.0005 ? "+" : "") + points(share);

function from(method: string, one: Comparison): Comparison {
  if (one.first === method) return one;
  return {
    first: one.second,
    second: one.first,
    only_first: one.only_second,
    only_second: one.only_first,
    difference: -one.difference,
    low: -one.high,
    high: -one.low,
    p_value: one.p_value,
  };
}

export function Paired({ report, focus, state }: { report: Report; focus: string; state: State }) {
  const rows = report.comparisons.filter(({ first, second }) => first === focus || second === focus);
  if (!rows.length) return null;
  const title = state.titleOf(focus);
  const only = (right: string, wrong: string, size: number) => (
    <td class="number">
      <button type="button" class="ev-figure" onClick={() => showPairs([`right.${right}`, `wrong.${wrong}`])}>
        {count(size)}
      </button>
    </td>
  );
  return (
    <section class="card stack">
      <h3>Is the difference more than chance?</h3>
      <Scroll label="Paired tests">
        <table class="table ev-paired">
          <thead>
            <tr>
              <th scope="col">{title} against</th>
              <th scope="col">McNemar’s test</th>
              {["Difference in accuracy", `Only ${title} right`, "Only the other right"].map((heading) => (
                <th key={heading} scope="col" class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows
              .map((one) => from(focus, one))
              .map(({ second, only_first, only_second, difference, low, high, p_value }) => (
                <tr key={second}>
                  <th scope="row">{state.titleOf(second)}</th>
                  <td>
                    {p_value < SIGNIFICANT
                      ? `${state.titleOf(difference > 0 ? focus : second)} is better`
                      : "Could be chance"}
                    <small class="ev-range">
                      {p_value < 0.001 ? "p < 0.001" : `p = ${p_value.toFixed(3)}`}
                    </small>
                  </td>
                  <td class="number">
                    {signed(difference)}
                    <small class="ev-range">
                      {signed(low)} to {signed(high)}
                    </small>
                  </td>
                  {only(focus, second, only_first)}
                  {only(second, focus, only_second)}
                </tr>
              ))}
          </tbody>
        </table>
      </Scroll>
    </section>
  );
}
