from fractions import Fraction
from itertools import product
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows import datasets
from follows.errors import FollowsError
from follows.syntax import network as network_module
from follows.syntax.network import WEIGHTS, Network
from follows.syntax.packing import PackedRows
from follows.syntax.parser import Parser
from follows.syntax.spanning import best_tree
from follows.syntax.tree import Amount, Date

PIECES = """the a no not n't and or if that who than of to in by is was 's Ann dog dogs chased left taller
    3 1998 May half million more between km % $ , . ? ; - ( 5-year-old twenty-one A+ < 1/2 3.10 -4
    one é 🐕 ²"""
JUMBLES = st.lists(
    st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " ", " ", " "])), max_size=25
).map(lambda pieces: "".join(map("".join, pieces)))


@pytest.fixture(scope="module")
def parser(resources):
    return resources.shared(Parser)


def tokens(parser, text):
    return [token for sentence in parser.parse(text) for token in sentence.tokens]


def is_tree(heads):
    def reaches_root(word):
        for _ in heads:
            word = heads[word] if word >= 0 else word
        return word < 0

    return heads.count(-1) == 1 and all(map(reaches_root, range(len(heads))))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can't go, and she cannot.", "I|ca|n't|go|,|and|she|can|not|."),
        ("Mr. O’Brien’s dog didnt bark", "Mr.|O’Brien|’s|dog|did|nt|bark"),
        ("im sure shes in but i cant tell", "i|m|sure|she|s|in|but|i|ca|nt|tell"),
        ("C++, C# and A- are opt-out.", "C++|,|C#|and|A-|are|opt-out|."),
        ("AT&T sold v1.2 in the U.S. in 1990-1995", "AT&T|sold|v1.2|in|the|U.S.|in|1990|-|1995"),
        ("At least 1 000 000 fans paid $5 on May 4, 1921", "At least 1 000 000|fans|paid|$5|on|May 4, 1921"),
    ],
)
def test_tokens(parser, text, expected):
    assert [token.text for token in tokens(parser, text)] == expected.split("|")


@pytest.mark.parametrize("retype", [str, str.lower, str.upper, lambda text: text.lower().rstrip(".")])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No dogs bark.", "no/det dog/nsubj bark/root"),
        ("A man is slicing an onion.", "a/det man/nsubj be/aux slice/root a/det onion/obj"),
        (
            "The cat was chased by mice.",
            "the/det cat/nsubj:pass be/aux:pass chase/root by/case mouse/obl:agent",
        ),
        ("Every child who swims sings.", "every/det child/nsubj who/nsubj swim/acl:relcl sing/root"),
        (
            "She didn't say that he saw it.",
            "she/nsubj do/aux not/advmod say/root that/mark he/nsubj see/ccomp it/obj",
        ),
    ],
)
def test_plain_sentences_however_typed(parser, retype, text, expected):
    words = [token for token in tokens(parser, retype(text)) if token.upos != "PUNCT"]
    assert [f"{word.lemma}/{word.relation}" for word in words] == expected.split()


def test_a_name_is_one_subject(parser):
    relations = [token.relation for token in tokens(parser, "Ingrid Solberg designed the bridge.")]
    assert relations[:3] == ["nsubj", "flat", "root"]


@pytest.mark.parametrize(
    ("text", "subject", "verb"),
    [
        ("Tom and Ann weigh 150 kg.", "Tom", "weigh"),
        ("The painter Joan Miro lived in Paris.", "painter", "lived"),
    ],
)
def test_a_finite_verb_is_the_root_and_has_one_subject(parser, text, subject, verb):
    (sentence,) = parser.parse(text)
    assert (sentence.root.text, *(it.text for it in sentence.children(sentence.root, "nsubj"))) == (
        verb,
        subject,
    )


def test_news_with_long_names_gives_trees(parser):
    texts = [pair.text for pair in datasets.load("rte3-dev") if "Lula" in pair.text]
    sentences = [sentence for parse in parser.parse_all(texts) for sentence in parse]
    assert sentences and all(is_tree([token.head for token in it.tokens]) for it in sentences)


def test_a_command_is_marked_and_a_letter_is_no_article(parser):
    assert parser.parse("close the door")[0].root.imperative
    assert not parser.parse("Ann did not, however, sign.")[0].root.imperative
    assert "DET" not in [token.upos for token in tokens(parser, "She has hepatitis A.")]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("$1,234,567,891", Amount(1234567891, 1234567891, unit="$")),
        ("1\u202f000\u202f000 euros", Amount(10**6, 10**6, unit="€")),
        ("–5 °C", Amount(-5, -5, unit="°C")),
        ("-$0.10", Amount(Fraction(-1, 10), Fraction(-1, 10), unit="$")),
        ("<5 mg", Amount(-inf, Fraction(5, 1000), "under", "mass")),
        ("≥ 18", Amount(18, inf, "least")),
        ("no more than two hundred and five", Amount(-inf, 205, "most")),
        ("3 or more", Amount(3, inf, "least")),
        ("about £2.5m", Amount(2_250_000, 2_750_000, "about", "£")),
        ("between 70% and 80%", Amount(70, 80, "between", "%")),
        ("5-10 million dollars", Amount(5 * 10**6, 10**7, "between", "$")),
        ("half an hour", Amount(1800, 1800, unit="duration")),
        ("8 pounds", Amount(8, 8, unit="pounds")),
        ("3.10", None),
        ("1,5", None),
    ],
)
def test_amounts(parser, words, expected):
    (token,) = [it for it in tokens(parser, f"It was {words}.") if it.start == 7]
    assert (token.text, token.amount) == (words, expected)


def test_a_bound_leaves_out_its_end():
    five, over, least = Amount(5, 5), Amount(5, inf, "over"), Amount(5, inf, "least")
    assert five.within(least) and over.within(least) and five.excludes(over)
    assert not (five.within(over) or least.within(over) or five.excludes(least))
    assert not five.within(Amount(5, 5, unit="$")) and not five.excludes(Amount(6, 6, unit="$"))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("on 4 May 1921", Date((1921, 1921), (5, 5), (4, 4))),
        ("on 1921-05-04", Date((1921, 1921), (5, 5), (4, 4))),
        ("on Sept. 30", Date(None, (9, 9), (30, 30))),
        ("in the 1980s", Date((1980, 1989))),
        ("in the nineteenth century", Date((1800, 1900))),
        ("at 7:30 p.m. sharp", Date(minute=(1170, 1170))),
        ("on 4/5/1921", None),
        ("and may end", None),
    ],
)
def test_dates(parser, words, expected):
    assert next((it.date for it in tokens(parser, f"It began {words}.") if it.date), None) == expected


@given(JUMBLES)
def test_any_jumble_gives_trees_whose_tokens_are_slices_of_it(parser, text):
    for sentence in parser.parse(text):
        assert is_tree([token.head for token in sentence.tokens])
        assert "".join(it.text for it in sentence.tokens).replace(" ", "") == text[
            slice(*sentence.span)
        ].replace(" ", "")
        assert all(text[slice(*token.span)] == token.text for token in sentence.tokens)


def test_a_sentence_without_end_is_one_tree(parser):
    (sentence,) = parser.parse("the dog saw a cat and " * 70)
    assert is_tree([token.head for token in sentence.tokens])


def test_the_best_tree_is_that_of_an_exhaustive_search():
    trees = [list(heads) for heads in product(range(-1, 4), repeat=4) if is_tree(list(heads))]
    for scores in np.random.default_rng(0).normal(size=(60, 4, 4)):
        best = max(
            trees, key=lambda heads: sum(scores[n, n if head < 0 else head] for n, head in enumerate(heads))
        )
        assert best_tree(scores) == best


def test_a_sentence_gets_the_same_tree_in_any_batch(resources):
    network, random = Network(resources.read(f"package/{WEIGHTS}")), np.random.default_rng(0)
    sentences = [random.choice(PIECES.split(), size).tolist() for size in random.integers(1, 20, 20)]
    assert network.analyse(sentences) == [network.analyse([sentence])[0] for sentence in sentences]


def test_packed_products_are_exact():
    random = np.random.default_rng(0)
    rows, whole = random.integers(-46, 47, (50, 88)), random.integers(-8, 9, (9, 88))
    rows[:2], whole[0] = [[46], [-46]], 8
    assert (PackedRows(rows.astype(np.float32)).products(whole.astype(np.float32)) == whole @ rows.T).all()


def test_no_sum_of_the_weights_can_overflow_its_lane(resources, monkeypatch):
    largest = []
    monkeypatch.setattr(network_module, "_PACKS", True)
    monkeypatch.setattr(
        network_module,
        "PackedRows",
        lambda rows: largest.append(abs(rows).sum(axis=1).max()) or PackedRows(rows),
    )
    Network(resources.read(f"package/{WEIGHTS}"))
    assert network_module._STEPS * max(largest) < 2**15


def test_only_new_sentences_reach_the_network(resources, monkeypatch):
    parser, read, analyse = Parser(resources), [], Network.analyse
    monkeypatch.setattr(Network, "analyse", lambda self, given: read.extend(given) or analyse(self, given))
    text = " ".join(f"Dog {number} barked." for number in range(30))
    assert len(parser.parse(text)) == 30 and len(parser.parse(f"{text} It slept.")) == 31
    assert [len(words) for words in read] == [4] * 30 + [3]


def test_damaged_weights_are_named(resources):
    with pytest.raises(FollowsError, match="parser's weights"):
        Network(resources.read(f"package/{WEIGHTS}")[:1000])
