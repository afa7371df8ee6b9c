import { site } from "../python/site";
import { useStatus } from "../python/status";
import { Badge, type Verdict } from "../ui/Badge";
import { CopyLink } from "../ui/CopyLink";
import { decimal } from "../ui/format";
import { Link } from "../ui/Link";
import type { Catalogue, Experiment, Paper } from "./api";
import { Export } from "./Export";
import { Axis, Interval, Key, Range, type Scale, scaleFor } from "./Interval";
import { Missing } from "./Missing";
import { Waiting } from "./Progress";
import { createQuery } from "./query";
import { Scroll } from "./Scroll";
import { labelTone, pairs, points } from "./words";

const usePaper = createQuery("evaluate.paper");

const LABELS: Verdict[] = ["entailment", "neutral", "contradiction"];
const EXPERIMENTS = [
  { withUnknowns: false, title: "1. Entailment against contradiction, unknowns left out" },
  { withUnknowns: true, title: "2. Unknowns counted as non-entailment" },
];

export function PaperResults({ catalogue }: { catalogue: Catalogue }) {
  const names = catalogue.presets
    .filter(({ needs }) => site.datasets.includes(needs))
    .map(({ name }) => name);
  const missing = catalogue.presets.filter(({ name }) => !names.includes(name)).map(({ needs }) => needs);
  const { value, error } = usePaper(`paper ${useStatus().restarts}`, names.length ? { names } : null);
  return (
    <>
      {missing.length > 0 && <Missing catalogue={catalogue} names={missing} />}
      {value ? <Tables paper={value} names={names} /> : names.length > 0 && <Waiting error={error} />}
    </>
  );
}

function Tables({ paper, names }: { paper: Paper; names: string[] }) {
  const { experiments } = paper;
  const scale = scaleFor(
    experiments.map(({ result }) => result.accuracy),
    experiments.map((one) => one.paper),
  );
  return (
    <>
      <section class="card stack">
        <header class="ev-head">
          <div>
            <h2>The paper’s experiments, repeated</h2>
            <p class="hint">
              Alignment with a threshold of 0.5, on Google’s word vectors alone. Percentages.
            </p>
          </div>
          <div class="row">
            <CopyLink />
            <Export what="paper" name="paper" args={{ names }} />
          </div>
        </header>
        <Scroll label="The paper’s figures and ours">
          <table class="table ev-board ev-paper">
            <thead>
              <tr>
                <th scope="col">Data</th>
                {["The paper", "Our accuracy", "Our precision", "Baseline"].map((heading) => (
                  <th key={heading} scope="col" class="number">
                    {heading}
                  </th>
                ))}
                <td class="ev-plot">
                  <Axis scale={scale} />
                </td>
              </tr>
            </thead>
            {EXPERIMENTS.map(({ withUnknowns, title }) => (
              <tbody key={title}>
                <tr class="ev-group">
                  <th scope="rowgroup" colSpan={6}>
                    {title}
                  </th>
                </tr>
                {experiments
                  .filter((one) => one.withUnknowns === withUnknowns)
                  .map((one) => (
                    <ExperimentRow key={one.name} experiment={one} scale={scale} />
                  ))}
              </tbody>
            ))}
          </table>
        </Scroll>
        <Key paper />
        <p class="hint">
          The paper calls its figures precision and may mean accuracy, so both are here. The baseline always
          gives the commonest answer. Choose a figure to see its pairs.
        </p>
      </section>
      <div class="ev-grid ev-even">
        <section class="card stack">
          <h3>Mean score by gold label</h3>
          <Means paper={paper} />
        </section>
        {paper.findings.length > 0 && (
          <section class="card stack">
            <h3>What the paper does not say</h3>
            <ul class="ev-findings">
              {paper.findings.map((finding) => (
                <li key={finding}>{finding}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <p class="ev-signatures hint">
        <code>{experiments[0]?.result.signature}</code>
      </p>
    </>
  );
}

function ExperimentRow({ experiment, scale }: { experiment: Experiment; scale: Scale }) {
  const { name: data, corpus, paper, result } = experiment;
  const { accuracy, precision } = result;
  return (
    <tr data-experiment={data}>
      <th scope="row">
        <Link view="evaluate" keys={{ data }}>
          {corpus}
        </Link>
        <small class="ev-range">{pairs(accuracy.pairs)}</small>
      </th>
      <td class="number">{Math.round(paper * 100)}</td>
      <td class="number">
        <Link view="evaluate" keys={{ data, list: `wrong.${result.method}` }} class="ev-figure ev-main">
          {points(accuracy.value)}
        </Link>
        <Range figure={accuracy} />
      </td>
      <td class="number">
        {precision && (
          <>
            <Link view="evaluate" keys={{ data, list: "says.entailment" }} class="ev-figure">
              {points(precision.value)}
            </Link>
            <Range figure={precision} />
          </>
        )}
      </td>
      <td class="number">{points(accuracy.baseline)}</td>
      <td class="ev-plot">
        <Interval scale={scale} baseline={accuracy.baseline} figure={accuracy} paper={paper} />
      </td>
    </tr>
  );
}

function Means({ paper }: { paper: Paper }) {
  return (
    <Scroll label="Mean scores">
      <table class="table ev-means">
        <thead>
          <tr>
            <th scope="col">Gold label</th>
            <th scope="col" class="number">
              The paper
            </th>
            {threeWay(paper).map(({ corpus }) => (
              <th key={corpus} scope="col" class="number">
                {corpus}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LABELS.map((label) => (
            <tr key={label}>
              <th scope="row">
                <Badge tone={labelTone(label)}>{label === "neutral" ? "neutral (unknown)" : label}</Badge>
              </th>
              <td class="number">{paper.means[label] ?? "–"}</td>
              {threeWay(paper).map(({ name, result }) => (
                <td key={name} class="number">
                  <Link view="evaluate" keys={{ data: name, list: `gold.${label}` }} class="ev-figure">
                    {decimal(result.mean_scores[label] ?? Number.NaN)}
                  </Link>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

const threeWay = (paper: Paper) => paper.experiments.filter(({ withUnknowns }) => withUnknowns);
