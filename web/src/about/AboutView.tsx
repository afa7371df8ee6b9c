import "./about.css";
import builtPack from "built:pack";
import { type Figure, landing } from "../judge/api";
import { Badge } from "../ui/Badge";
import { percent } from "../ui/format";
import { Link } from "../ui/Link";

const pack = builtPack as { name: string; source: number; estimated: number };
const count = (rows: number) => rows.toLocaleString("en-GB");

export function AboutView() {
  return (
    <article class="about">
      <div class="view-head">
        <h1>How it works</h1>
        <p>Follows tells you whether a hypothesis follows from a text, and shows why.</p>
      </div>

      <h2>What “follows” means</h2>
      <p>
        In the <strong>strict</strong> sense of logic, a text entails a hypothesis if there is no possible
        situation in which the text is true and the hypothesis false. Little of what people say meets that
        bar.
      </p>
      <p>
        Follows uses the <strong>applied</strong> sense: a person who reads the text, and has ordinary
        knowledge of the world, would conclude that the hypothesis is most likely true, as in{" "}
        <Link view="judge" keys={{ example: "gps" }}>
          the invention of GPS
        </Link>
        . The text has to play a part, so this is no fact check: a true hypothesis need not follow, and a
        false one can.
      </p>
      <dl class="about-verdicts">
        <dt>
          <Badge tone="yes">Follows</Badge>
        </dt>
        <dd>Given the text, the hypothesis is most likely true.</dd>
        <dt>
          <Badge tone="no">Contradicts</Badge>
        </dt>
        <dd>The two cannot both be true.</dd>
        <dt>
          <Badge tone="open">Not settled</Badge>
        </dt>
        <dd>
          The text leaves it open. The simpler methods say “does not follow” for this and the last alike.
        </dd>
        <dt>
          <Badge tone="unsure">Unsure</Badge>
        </dt>
        <dd>No answer stands out clearly. Read the text yourself.</dd>
      </dl>

      <h2>Which answer to believe</h2>
      <p>
        Go by the headline. It comes from Features, or from Neural once that has loaded. The other methods
        measure how alike two sentences are, and a sentence is very like its own denial: they are here to show
        how far that idea goes. Every method makes mistakes.
      </p>
      <Accuracies />

      <h2>Whose vectors these are</h2>
      <p>
        A word vector is a list of numbers that places a word near others that are used like it. Here{" "}
        <strong>{count(pack.source)} words</strong> have{" "}
        {pack.name.startsWith("google-news")
          ? "Google’s own vectors, from the word2vec model of Google News that the paper used (it has three million)"
          : `vectors from “${pack.name}”, not from the Google News model that the paper used`}
        , stored at lower precision.
      </p>
      {pack.estimated > 0 && (
        <p>
          Another <strong>{count(pack.estimated)} are our estimates, not Google’s</strong>, made from the word
          table of the neural model. They are rougher, have a{" "}
          <span class="vector-estimated">dashed line</span> under them, and can be turned off under Settings.
          The gallery does without them.
        </p>
      )}
      <p>
        A word with a <span class="vector-none">dotted line</span> has no vector and matches only itself. Most
        names and numbers are like that.
      </p>

      <h2>Your text stays with you</h2>
      <p>
        The methods are written in Python, which runs inside this page. The page fetches the same files
        whatever you type, and your words stay out of the address bar. Only <em>Copy link</em> puts them in a
        link.
      </p>

      <h2>Credit</h2>
      <ul>
        <li>
          The bag of words and the alignment are from Yuri Bizzoni and Simon Dobnik,{" "}
          <cite>Distributional semantic models for detection of textual entailment</cite> (CLASP, University
          of Gothenburg).
        </li>
        <li>
          Lexical matching, the idea behind Features and both definitions are from Elena Cabrio’s lecture{" "}
          <cite>Textual Entailment</cite> (FBK-Irst). She takes the strict one from Chierchia and
          McConnell-Ginet.
        </li>
        <li>
          The word2vec vectors are by Tomas Mikolov and colleagues at Google; WordNet is Princeton
          University’s; the neural model is Sentence Transformers’ nli-deberta-v3-xsmall, built on Microsoft’s
          DeBERTa.
        </li>
        <li>The RTE pairs are from the PASCAL challenges. Python runs here thanks to Pyodide and NumPy.</li>
      </ul>
    </article>
  );
}

function Accuracies() {
  const sets = ["rte3-test", "everyday"] as const;
  const cell = (figure: Figure | undefined, field: "value" | "baseline") =>
    figure ? percent(figure[field]) : "–";
  const [{ accuracy: measured }] = landing.methods;
  return (
    <>
      <table class="table">
        <thead>
          <tr>
            <th>Method</th>
            <th class="number">RTE-3</th>
            <th class="number">Everyday</th>
          </tr>
        </thead>
        <tbody>
          {landing.methods.map(({ name, title, description, accuracy }) => (
            <tr key={name}>
              <td>
                <strong>{title}.</strong> {description}
              </td>
              {sets.map((set) => (
                <td key={set} class="number">
                  {cell(accuracy[set], "value")}
                </td>
              ))}
            </tr>
          ))}
          <tr class="hint">
            <td>Always giving the commoner answer</td>
            {sets.map((set) => (
              <td key={set} class="number">
                {cell(measured[set], "baseline")}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      <p class="hint">
        How often each method is right about whether a hypothesis follows, on pairs that it was not fitted on:
        the test set of the third RTE challenge, mostly news, whose figure the main view gives, and short
        pairs about daily life. Those are model-labelled, and of the kinds that Features was written for, so
        expect less of it on your own text. <Link view="evaluate">Evaluate</Link> measures them on other data,
        or on yours.
      </p>
    </>
  );
}
