import { useState } from "preact/hooks";
import type { Columns } from "./api";
import { type Chosen, readAgain } from "./file";
import { Scroll } from "./Scroll";

const ROLES = ["text", "hypothesis", "label"] as const;
const ROLE_NAMES = { text: "Text", hypothesis: "Hypothesis", label: "Gold label" };

/** A title stands in many narrow cells. Names of models tend to differ at their ends. */
const shortened = (title: string) => title.replace(/^(.{9}).{3,}(.{9})$/su, "$1…$2");

/** Columns go by their numbers, from 1; 0 is none. */
export function ColumnChooser({
  columns,
  file,
  message,
}: {
  columns: Columns;
  file: Chosen;
  message: string;
}) {
  const { names, rows, roles, headed } = columns;
  const [numbers, setNumbers] = useState({
    text: roles.text ?? 0,
    hypothesis: roles.hypothesis ?? 0,
    label: roles.label ?? 0,
  });
  const [predicted, setPredicted] = useState(file.predictions.map(({ number }) => number));
  // Until a reading has worked, a first row that was taken for names is only a guess.
  const [header, setHeader] = useState(headed === null || (roles.text ? headed : file.choices.header));
  const lines = headed === false ? rows : [names, ...rows];
  const headings = names.map((_, place) => (header && lines[0]?.[place]) || `Column ${place + 1}`);
  const used = Object.values(numbers).filter(Boolean);
  const clash = new Set(used).size < used.length;
  const spare = headings
    .map((title, place) => ({ name: `column-${place + 1}`, title: shortened(title), number: place + 1 }))
    .filter(({ number }) => !used.includes(number) && number !== roles.id);

  const submit = (event: Event) => {
    event.preventDefault();
    const { sheet, labels } = file.choices;
    const kept = numbers.label === roles.label ? labels : undefined;
    readAgain({
      choices: { ...numbers, label: numbers.label || "", header, sheet, labels: kept },
      predictions: spare.filter(({ number }) => predicted.includes(number)),
    });
  };
  if (!names.length) return <p class="notice">{message}</p>;
  return (
    <form class="stack ev-question" onSubmit={submit}>
      <div>
        <h3>Which columns hold the pairs?</h3>
        {message && <p class="hint">{message}</p>}
      </div>
      <Scroll label="The start of the file">
        <table class="table ev-preview">
          <thead>
            <tr>
              {headings.map((heading, place) => (
                <th key={place} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.slice(header ? 1 : 0).map((cells, line) => (
              <tr key={line}>
                {names.map((_, place) => (
                  <td key={place} class="language">
                    {cells[place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      {headed !== null && (
        <fieldset class="row">
          <legend class="label">The first row is</legend>
          {[true, false].map((isHeader) => (
            <label key={isHeader} class="button ev-check">
              <input
                type="radio"
                name="header"
                required
                checked={header === isHeader}
                onChange={() => setHeader(isHeader)}
              />
              {isHeader ? "Names of columns" : "A pair"}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row ev-roles">
        {ROLES.map((role) => (
          <div key={role} class="field">
            <label class="label" for={`ev-${role}`}>
              {ROLE_NAMES[role]}
            </label>
            <select
              id={`ev-${role}`}
              required={role !== "label"}
              value={numbers[role] || ""}
              onChange={({ currentTarget }) =>
                setNumbers({ ...numbers, [role]: currentTarget.selectedIndex })
              }
            >
              <option value="">{role === "label" ? "None: just score the pairs" : "Choose…"}</option>
              {headings.map((heading, place) => (
                <option key={place} value={place + 1}>
                  {heading}
                </option>
              ))}
            </select>
          </div>
        ))}
      </div>
      {used.length === ROLES.length && spare.length > 0 && (
        <fieldset class="row">
          <legend class="label">Another system’s scores or verdicts, to evaluate (optional)</legend>
          {spare.map(({ title, number }) => (
            <label key={number} class="button ev-check">
              <input
                type="checkbox"
                checked={predicted.includes(number)}
                onChange={({ currentTarget: { checked } }) =>
                  setPredicted(checked ? [...predicted, number] : predicted.filter((one) => one !== number))
                }
              />
              {title}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row">
        <button type="submit" class="button primary" disabled={clash}>
          Use these columns
        </button>
        {clash && <p role="alert">Each needs a column of its own.</p>}
      </div>
    </form>
  );
}
