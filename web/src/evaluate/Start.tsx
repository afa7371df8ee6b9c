import { Link } from "../ui/Link";
import { PAPER } from "./state";
import { FileButton } from "./Toolbar";

export function Start() {
  return (
    <div class="ev-start">
      <section class="card">
        <span class="label">Bizzoni and Dobnik, section 4</span>
        <h2>The paper’s experiments</h2>
        <p>
          The paper reports 82% on FraCaS and 74% on RTE. Run its method on the same pairs, and see its
          figures beside ours and beside a baseline that reads nothing at all.
        </p>
        <Link view="evaluate" keys={{ data: PAPER }} class="button primary">
          Repeat the paper’s experiments
        </Link>
      </section>
      <section class="card">
        <span class="label">RTE-1, 2 and 3 · FraCaS</span>
        <h2>Methods side by side</h2>
        <p>
          Accuracy with its interval, precision and recall, and whether a difference is more than chance. Drag
          a threshold and watch the mistakes move.
        </p>
        <Link view="evaluate" keys={{ data: "rte3-test" }} class="button">
          Compare the methods on RTE-3
        </Link>
      </section>
      <section class="card ev-own">
        <span class="label">CSV · TSV · Excel · JSON · XML</span>
        <h2>A file of your own</h2>
        <p>
          A text and a hypothesis in each row, up to 50 MB. With gold labels it is evaluated, as is a column
          of another system’s answers; without, it is scored. Drop it anywhere on the page: it never leaves
          this device.
        </p>
        <FileButton>Choose a file</FileButton>
      </section>
    </div>
  );
}
