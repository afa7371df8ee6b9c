import { update } from "../link/route";
import type { Report } from "./api";
import { Scroll } from "./Scroll";
import { type State, showPairs } from "./state";
import { count, points } from "./words";

export function Slices({ report, state }: { report: Report; state: State }) {
  const { slices, results, unsliced } = report;
  const number = slices[state.category] ? state.category : 0;
  const category = slices[number];
  const tooVaried = unsliced.length > 0 && (
    <p class="hint">Too many different values to slice by: {unsliced.join(", ")}.</p>
  );
  if (!category) return tooVaried || null;
  return (
    <section class="card stack">
      <header class="ev-head">
        <h3>Accuracy by {category.name}</h3>
        {slices.length > 1 && (
          <select
            class="screen-only"
            aria-label="Slice by"
            value={number}
            onChange={(event) => update({ by: Number(event.currentTarget.value) || null })}
          >
            {slices.map(({ name }, place) => (
              <option key={name} value={place}>
                {name}
              </option>
            ))}
          </select>
        )}
      </header>
      <Scroll label="Slices">
        <table class="table ev-slices">
          <thead>
            <tr>
              <th scope="col">{category.name || "Group"}</th>
              {["Pairs", ...results.map(({ method }) => state.titleOf(method)), "Baseline"].map((heading) => (
                <th key={heading} scope="col" class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {category.groups.map((group) => {
              const slice = `slice.${number}.${group.number}`;
              return (
                <tr key={slice}>
                  <th scope="row">
                    <button type="button" class="ev-figure" onClick={() => showPairs([slice])}>
                      {group.value || "(empty)"}
                    </button>
                  </th>
                  <td class="number">{count(group.pairs)}</td>
                  {results.map(({ method }, place) => {
                    const accuracy = group.accuracies[place] ?? 0;
                    return (
                      <td key={method} class="number">
                        <button
                          type="button"
                          class="ev-figure"
                          onClick={() => showPairs([slice, `wrong.${method}`])}
                        >
                          {points(accuracy)}
                        </button>
                        <i class="ev-meter" style={{ "--share": accuracy, "--baseline": group.baseline }} />
                      </td>
                    );
                  })}
                  <td class="number">{points(group.baseline)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroll>
      {tooVaried}
    </section>
  );
}
