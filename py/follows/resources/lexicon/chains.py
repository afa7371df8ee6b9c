"""The lecture's LexicalCompare, put in words: "Paris, part of France"."""

from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.graph import Graph
from follows.text.spelling import fold

CHAIN_STEPS = 3


def chain_graphs(lexicon: Lexicon) -> dict[str, Graph]:
    """The relations that a chain may follow, by their wording."""
    graph = lexicon.wordnet.graph
    return {
        "a kind of": lexicon.wordnet.kinds,
        "part of": graph("part_of"),
        "a member of": graph("member_of"),
    }


def shortest_chain(lexicon: Lexicon, text_word: str, hypothesis_word: str) -> str:
    """How one word covers another, given that it does."""
    if fold(text_word) == fold(hypothesis_word):
        return "same word"
    shared = [entry for entry in lexicon.entries(text_word) if entry.lemma in lexicon.lemmas(hypothesis_word)]
    if shared:
        return f"forms of {max(shared, key=lambda entry: entry.count).lemma}"
    starts, goals = lexicon.senses(text_word), set(lexicon.senses(hypothesis_word))
    if goals.intersection(starts):
        return f"{text_word}, a synonym of {hypothesis_word}"
    graphs = chain_graphs(lexicon)
    paths = [(wording, [sense]) for sense in starts for wording in graphs]
    for _ in range(CHAIN_STEPS):
        paths = [(wording, [*path, step]) for wording, path in paths for step in graphs[wording][path[-1]]]
        for wording, path in paths:
            if path[-1] in goals:
                names = [*(lexicon.names(sense)[0] for sense in path[1:-1]), hypothesis_word]
                instances = [lexicon.related(sense, "instance_of") for sense in path]
                steps = [
                    f"{'an instance of' if sense in of and wording == 'a kind of' else wording} {name}"
                    for sense, of, name in zip(path[1:], instances, names, strict=False)
                ]
                return ", ".join([text_word, *steps])
    return "same word"
