from follows import Sentence


def overlap(text: Sentence, hypothesis: Sentence) -> float:
    """The share of the hypothesis's words that the text has too."""
    known = {word.lower() for word in text.words}
    shared = [word for word in hypothesis.words if word.lower() in known]
    return len(shared) / len(hypothesis.words)
