const NAMES = [
  ["text.string", "as it was written"],
  ["text.words", "a list, without punctuation"],
  ["text.vectors", "a NumPy row of length 1 for each word, or of zeros"],
  ["text.similarities(hypothesis)", "the cosines, with a row for each word of the text"],
  ["follows.needleman_wunsch(grid, gap)", "the (row, column) of each cell on the best path"],
  ["follows.wordnet()", "what WordNet knows about words"],
];

export function Reference() {
  return (
    <details class="card wb-reference">
      <summary>What the code can use</summary>
      <p>
        The last function of two arguments is the method. It returns a number that rises with entailment. It
        can import NumPy and the standard library, and what it prints appears under its line.
      </p>
      <dl>
        {NAMES.map(([name, meaning]) => (
          <div key={name}>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">Ctrl+Enter or ⌘+Enter runs. Escape and then Tab leaves the editor.</p>
    </details>
  );
}
