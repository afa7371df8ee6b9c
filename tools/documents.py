"""Measure long texts and document checking: `python -m tools.documents [METHOD ...]`."""

import argparse
import random
import time
import tomllib
import tracemalloc
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import follows
from follows import datasets
from follows.methods import HEADLINE, get_method
from follows.resources.disk import open_resources
from follows.results import Judgement, Pair, Span
from tools.fit.readings import kept_on_disk

ARTICLES = Path(__file__).parent.parent / "tests" / "data" / "articles.toml"
DISTRACTORS = 50


def hidden_pairs(split: str, every: int = 1) -> list[tuple[Pair, Pair, Span]]:
    """Each RTE-3 pair, the same with its text among unrelated ones, and where the text then stands."""
    others = sorted({pair.text for pair in datasets.load(f"rte1-{split}")})
    hidden = []
    for pair in datasets.load(f"rte3-{split}")[::every]:
        chance = random.Random(pair.id)
        texts = chance.sample(others, DISTRACTORS)
        place = chance.randint(0, DISTRACTORS)
        start = sum(len(text) + 1 for text in texts[:place])
        texts.insert(place, pair.text)
        hidden.append((pair, pair._replace(text=" ".join(texts)), (start, start + len(pair.text))))
    return hidden


def _accuracy(judgements: list[Judgement]) -> float:
    right = sum((j.verdict == "entailment") == (j.pair.label == "entailment") for j in judgements)
    return right / len(judgements)


def measure_hidden(method: str, split: str, every: int) -> str:
    alone, among, places = zip(*hidden_pairs(split, every), strict=True)
    before, after = list(follows.score(alone, method)), list(follows.score(among, method))
    found = [
        any(start < right and left < end for start, end in judgement.passages)
        for judgement, (left, right) in zip(after, places, strict=True)
        if judgement.pair.label == "entailment"
    ]
    return (
        f"{len(after)} hidden texts: passage found {sum(found) / len(found):.1%}, "
        f"accuracy {_accuracy(before):.1%} alone and {_accuracy(after):.1%} hidden"
    )


def measure_articles(method: str, split: str) -> str:
    counts: Counter[tuple[str, str]] = Counter()
    supported: Counter[tuple[str, str]] = Counter()
    for article in tomllib.loads(ARTICLES.read_text(encoding="utf-8"))["article"]:
        for truth in ("true", "false") if article["split"] == split else ():
            for kind, claim in article[truth]:
                keys = [(truth, "all"), (truth, kind)]
                counts.update(keys)
                if follows.check(article["source"], claim, method)[-1].status == "supported":
                    supported.update(keys)
    return "claims supported: " + ", ".join(
        f"{' '.join(key)} {supported[key]}/{counts[key]}" for key in counts
    )


def measure_growth(method: str, words: int) -> str:
    pairs = datasets.load("rte1-test")
    claims = "\n".join(pair.hypothesis for pair in pairs[:10])
    source = " ".join(" ".join(pair.text for pair in pairs).split()[:words])
    follows.check(source, claims, method)
    # A changed source is indexed afresh, while the vectors and the lexicon stay loaded.
    start = time.process_time()
    follows.check(source + " ", claims, method)
    seconds = time.process_time() - start
    tracemalloc.start()
    follows.check(source + "  ", claims, method)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"10 claims against {words:,} words: {seconds:.2f} s, {peak / 1e6:.1f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", default=["features", "neural"])
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="hide only every Nth RTE-3 text")
    arguments = parser.parse_args()
    for method in arguments.methods:
        with kept_on_disk(open_resources()) if get_method(method).needs_download else nullcontext():
            print(method, measure_articles(method, arguments.split), flush=True)
            print(method, measure_hidden(method, arguments.split, arguments.every), flush=True)
    for words in (2_000, 20_000):
        print(HEADLINE, measure_growth(HEADLINE, words))


if __name__ == "__main__":
    main()
