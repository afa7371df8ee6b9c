from follows import Sentence, needleman_wunsch


def aligned(text: Sentence, hypothesis: Sentence) -> float:
    """The paper's alignment: the mean similarity of words that are paired in order."""
    grid = text.similarities(hypothesis)
    path = needleman_wunsch(grid, gap=0.01)
    return sum(float(grid[i, j]) for i, j in path) / len(hypothesis.words)
