from follows import Sentence


def subsequence(text: Sentence, hypothesis: Sentence) -> float:
    """The most words that both have in one order, over the hypothesis's length."""
    words = [word.lower() for word in text.words]
    row = [0] * (len(words) + 1)
    for wanted in map(str.lower, hypothesis.words):
        above, row = row, [0]
        for j, word in enumerate(words):
            row.append(above[j] + 1 if word == wanted else max(above[j + 1], row[j]))
    return row[-1] / len(hypothesis.words)
