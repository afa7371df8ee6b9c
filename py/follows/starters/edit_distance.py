from follows import Sentence

DELETE, INSERT, REPLACE = 1.0, 1.0, 1.0  # what if deleting were free?


def edit_distance(text: Sentence, hypothesis: Sentence) -> float:
    """1 less the cost of editing the text into the hypothesis, over the dearest way."""
    words = [word.lower() for word in text.words]
    row = [j * DELETE for j in range(len(words) + 1)]
    for wanted in map(str.lower, hypothesis.words):
        above, row = row, [row[0] + INSERT]
        for j, word in enumerate(words):
            replaced = above[j] + (word != wanted) * REPLACE
            row.append(min(replaced, row[j] + DELETE, above[j + 1] + INSERT))
    return 1 - row[-1] / (len(words) * DELETE + len(hypothesis.words) * INSERT)
