"""Measure the parser on the treebank's own words: `python -m tools.parser [dev]`."""

import sys
from collections.abc import Callable

from follows.resources.disk import PACKAGE_DATA
from follows.syntax.network import WEIGHTS, Network
from tools.parser.treebank import Word, read_treebank


def accuracy(sentences: list[list[Word]], retype: Callable[[str], str] = str) -> tuple[float, float]:
    """Of universal tags, and of labelled attachment as in CoNLL 2018: punctuation in, subtypes out."""
    network = Network((PACKAGE_DATA / WEIGHTS).read_bytes())
    analyses = network.analyse([[retype(word.text) for word in sentence] for sentence in sentences])
    tags = attachments = 0
    for sentence, analysis in zip(sentences, analyses, strict=True):
        for word, tag, head, relation in zip(sentence, *analysis, strict=True):
            tags += tag.split()[0] == word.tag.split()[0]
            attachments += (head, relation.split(":")[0]) == (word.head, word.relation.split(":")[0])
    words = sum(map(len, sentences))
    return 100 * tags / words, 100 * attachments / words


if __name__ == "__main__":
    treebank = read_treebank(sys.argv[1] if sys.argv[1:] else "test")
    print("As written: tags {:.1f}, labelled attachment {:.1f}".format(*accuracy(treebank)))
    print("Lower case: tags {:.1f}, labelled attachment {:.1f}".format(*accuracy(treebank, str.lower)))
