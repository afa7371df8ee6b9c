import "./about.css";
import builtPack from "built:pack";
import { landing, type Method } from "../judge/api";
import { Badge } from "../ui/Badge";
import { percent } from "../ui/format";
import { Link } from "../ui/Link";

const pack = builtPack as { name: string; source: number; estimated: number };
const count = (rows: number) => rows.toLocaleString("en-GB");

const DIRECTIONS = [
  {
    arrow: "↑",
    name: "Upward",
    means: "A wider word keeps the sentence true. Most places are like this.",
    text: "Some poodles bark.",
    hypothesis: "Some dogs bark.",
    follows: true,
  },
  {
    arrow: "↓",
    name: "Downward",
    means:
      "A narrower word does. “No”, “not”, “every” and “if” turn the arrow round, and two of them turn it back.",
    text: "No dogs bark.",
    hypothesis: "No poodles bark.",
    follows: true,
  },
  {
    arrow: "=",
    name: "Neither",
    means: "Only a word of the same meaning will do, as after “exactly three” or “the tallest”.",
    text: "Exactly three poodles bark.",
    hypothesis: "Exactly three dogs bark.",
    follows: false,
  },
];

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
        Go by the headline. It comes from Neural, a large download that the examples do not need. For a pair
        of your own it comes from Features until that has arrived. Logic says “follows” only with a proof that
        you can read, so it is seldom wrong when it does, and often leaves open what a reader would accept.
        The other three measure how alike two sentences are, and a sentence is very like its own denial: they
        show how far that idea goes. Every method makes mistakes.
      </p>
      <Accuracies />
      <p>
        You can{" "}
        <Link view="judge" keys={{ example: "japanese", step: 0 }}>
          watch an alignment being found
        </Link>
        , or write a method of your own in the <Link view="workbench">workbench</Link> and measure it beside
        these.
      </p>

      <h2>Monotonicity: why a proof needs arrows</h2>
      <p>
        A poodle is a dog. Whether one word can stand for the other depends on where it stands, so Logic gives
        each word an arrow.
      </p>
      <dl class="about-arrows">
        {DIRECTIONS.map(({ arrow, name, means, text, hypothesis, follows }) => (
          <div key={name}>
            <dt>
              <span aria-hidden="true">{arrow}</span> {name}
            </dt>
            <dd>
              {means}
              <Link view="judge" keys={{ t: text, h: hypothesis, show: "logic" }} class="language">
                “{text}” {follows ? "gives" : "does not give"} “{hypothesis}”
              </Link>
            </dd>
          </div>
        ))}
      </dl>
      <p>
        The arrows are worked out on a tree of the sentence, which a small trained parser builds. A proof then
        turns the text into the hypothesis by steps that each keep truth: a word exchanged as its arrow
        allows, a modifier added or dropped, a passive made active. What Logic does not know blocks a step,
        and without a proof it names the step that is missing. A wrong tree or a wrong sense of a word can
        still mislead it. The <Link view="gallery">gallery</Link> has more.
      </p>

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
          table of a pretrained language model. They are rougher, have a{" "}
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
        whatever words you type, and your words stay out of the address bar. Only <em>Copy link</em> puts them
        in a link.
      </p>

      <h2>Credit</h2>
      <ul>
        <li>
          The bag of words and the alignment are from Yuri Bizzoni and Simon Dobnik,{" "}
          <cite>Distributional semantic models for detection of textual entailment</cite> (CLASP, University
          of Gothenburg).
        </li>
        <li>
          Lexical matching, the ideas behind Features and Logic, and both definitions are from Elena Cabrio’s
          lecture <cite>Textual Entailment</cite> (FBK-Irst). She takes the strict one from Chierchia and
          McConnell-Ginet.
        </li>
        <li>
          Logic follows the natural logic of Bill MacCartney and Christopher Manning. Its parser was trained
          on the English Web Treebank of Universal Dependencies.
        </li>
        <li>
          The word2vec vectors are by Tomas Mikolov and colleagues at Google; WordNet is Princeton
          University’s; the neural model is Moritz Laurer’s DeBERTa-v3-base-mnli-fever-anli, built on
          Microsoft’s DeBERTa.
        </li>
        <li>
          The RTE pairs are from the PASCAL challenges. Python runs here thanks to Pyodide and NumPy, and the
          neural model thanks to ONNX Runtime.
        </li>
      </ul>
    </article>
  );
}

function Accuracies() {
  const cells = ({ accuracy }: Method, field: "value" | "baseline") =>
    ["rte3-test", "sick-test"].map((set) => (
      <td key={set} class="number">
        {accuracy[set] ? percent(accuracy[set][field]) : "–"}
      </td>
    ));
  return (
    <>
      <table class="table">
        <thead>
          <tr>
            <th>Method</th>
            <th class="number">RTE-3</th>
            <th class="number">SICK</th>
          </tr>
        </thead>
        <tbody>
          {landing.methods.map((method) => (
            <tr key={method.name}>
              <td>
                <strong>{method.title}.</strong> {method.description}
              </td>
              {cells(method, "value")}
            </tr>
          ))}
          <tr class="hint">
            <td>Always giving the commoner answer</td>
            {cells(landing.methods[0], "baseline")}
          </tr>
        </tbody>
      </table>
      <p class="hint">
        How often each method is right about whether a hypothesis follows, on test pairs that people labelled
        and nothing was fitted to. RTE-3, whose figure the main view gives, is mostly news; SICK is short
        descriptions of pictures. <Link view="evaluate">Evaluate</Link> measures them on other data, or on
        yours.
      </p>
    </>
  );
}
