import "./gallery.css";
import gallery from "built:gallery";
import { useEffect } from "preact/hooks";
import { methodNamed } from "../judge/state";
import { Badge, SHORT_WORDS, toneOf, type Verdict } from "../ui/Badge";
import { decimal } from "../ui/format";
import { Link } from "../ui/Link";
import { createStore } from "../ui/store";
import { type Card, type Cards, type Case, cards, labelSource } from "./api";

const built = gallery as Cards & { document: { title: string; note: string } };
const shown = createStore<Cards>(built);

const GROUPS: Record<string, { title: string; note: string }> = {
  paper: {
    title: "From the paper",
    note: "Bizzoni and Dobnik’s pairs, with their values beside ours. Like them, we use only Google’s vectors here. They usually cut a score off where we round it.",
  },
  lecture: {
    title: "From the lecture",
    note: "Cabrio’s pairs. Where the lecture gives no answer, the expected one is model-labelled, and you may disagree with it.",
  },
  monotonicity: {
    title: "Monotonicity",
    note: "Whether a word may be widened or narrowed depends on the words around it. Each pair opens on its proof, or on the step that is missing.",
  },
};

const DOCUMENT = "A whole document";

const idOf = (title: string) => title.replaceAll(" ", "-");

/** The fragment holds the page's state, so it cannot name an anchor. */
function jumpTo(title: string): void {
  const heading = document.getElementById(idOf(title));
  heading?.scrollIntoView();
  heading?.focus();
}

function Heading({ title }: { title: string }) {
  return (
    <h2 id={idOf(title)} tabIndex={-1}>
      {title}
    </h2>
  );
}

export function GalleryView() {
  const current = shown.use();
  useEffect(() => {
    if (current !== built) return;
    const controller = new AbortController();
    // The build's results are the same, so they stay if Python cannot answer.
    cards(controller.signal).then(shown.set, () => {});
    return () => controller.abort();
  }, []);
  return (
    <div class="gallery" data-gallery={current === built ? "built" : "live"}>
      <div class="view-head">
        <h1>Gallery</h1>
        <p>
          Every example from the paper and the lecture, the failures included, and some on monotonicity. Open
          one to see all the methods on it, and change it as you like.
        </p>
        <div class="row screen-only gallery-jumps">
          {[...Object.keys(current.groups).map((group) => GROUPS[group].title), DOCUMENT].map((title) => (
            <button key={title} type="button" class="button" onClick={() => jumpTo(title)}>
              {title}
            </button>
          ))}
        </div>
      </div>
      {Object.entries(current.groups).map(([group, cards]) => (
        <Group key={group} {...GROUPS[group]} cards={cards} />
      ))}
      <section>
        <Heading title={DOCUMENT} />
        <div class="topic">
          <h3>Checking claims</h3>
          <ul class="bare-list">
            <li class="card example">
              <h4>
                <Link view="check" keys={{ example: "document" }}>
                  {built.document.title}
                </Link>
              </h4>
              <p class="hint">{built.document.note}</p>
            </li>
          </ul>
        </div>
      </section>
    </div>
  );
}

function Group({ title, note, cards }: { title: string; note: string; cards: Card[] }) {
  return (
    <section>
      <Heading title={title} />
      <p class="hint">{note}</p>
      {[...new Set(cards.map(({ topic }) => topic))].map((topic) => (
        <div key={topic} class="topic">
          <h3>{topic}</h3>
          <ul class="bare-list">
            {cards.map((card) => card.topic === topic && <ExampleCard key={card.id} card={card} />)}
          </ul>
        </div>
      ))}
    </section>
  );
}

function ExampleCard({ card }: { card: Card }) {
  return (
    <li class="card example">
      <h4>
        <Link view="judge" keys={{ example: card.id }}>
          {card.title}
        </Link>
      </h4>
      <p class="hint">{card.note}</p>
      <p class="language example-text">{card.text}</p>
      <ul class="bare-list">
        {card.cases.map((one) => (
          <li key={one.hypothesis} class="example-case">
            <p class="language">{one.hypothesis}</p>
            <Comparison card={card} one={one} />
          </li>
        ))}
      </ul>
      <p class="example-source">
        {methodNamed(card.method)?.title}
        {card.section && `; the paper’s ${card.section}`}
      </p>
    </li>
  );
}

function Comparison({ card, one }: { card: Card; one: Case }) {
  const { paper } = one;
  const verdict = (name: Verdict, unsure = false) => (
    <Badge tone={toneOf(name, unsure)}>
      {SHORT_WORDS[name]}
      {unsure && "?"}
    </Badge>
  );
  const ranked = card.method === "bag-of-words" && card.cases.length > 1;

  return (
    <dl>
      <dt>Ours</dt>
      <dd>
        {paper && one.score !== null && <span class="number">{decimal(one.score)}</span>}
        {ranked ? one.first && "ranks first" : one.verdict && verdict(one.verdict, one.unsure)}
        {one.right === false && !paper && <span class="tag wrong">we get this wrong</span>}
      </dd>
      {paper ? (
        <>
          <dt>Paper</dt>
          <dd>
            {paper.score !== null && <span class="number">{paper.score}</span>}
            {paper.entails !== null && verdict(paper.entails ? "entailment" : "not_entailment")}
            {paper.first && "ranks first"}
            {paper.score === null && paper.entails === null && "gives no score"}
          </dd>
        </>
      ) : (
        <>
          <dt>Expected</dt>
          <dd>
            {one.label && verdict(one.label)}
            {labelSource(one)}
          </dd>
        </>
      )}
    </dl>
  );
}
