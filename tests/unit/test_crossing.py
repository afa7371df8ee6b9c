import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from follows.methods.batch import Batch
from follows.methods.crossing import align, cells
from follows.resources.lexicon.relations import Relation
from follows.results import Pair

WORDS = "the a of was by not dog cat chased bit New York UN United Nations 12 twelve Zorg café 🙂 took off 's"
SENTENCES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=8).map(" ".join)


def linked(resources, text, hypothesis):
    batch = Batch([Pair(text, hypothesis)], resources)
    ours, theirs = batch.texts.words[0], batch.hypotheses.words[0]
    return {(ours[m.text], theirs[m.hypothesis]): m.relation.name for m in align(batch)[0].matches}


def test_links_cross_in_a_passive(resources):
    batch = Batch(
        [Pair("The thief was arrested by the police.", "The police arrested the thief.")], resources
    )
    assert [match.text for match in align(batch)[0].best] == [5, 6, 3, 0, 1]


def test_context_chooses_between_repeats(resources):
    text = "The bank of Italy hired staff while the bank of Spain closed offices."
    batch = Batch([Pair(text, "The bank of Spain closed offices.")], resources)
    assert [match.text for match in align(batch)[0].matches] == [7, 8, 9, 10, 11, 12]


@pytest.mark.parametrize(
    ("text", "hypothesis", "words", "relation"),
    [
        ("She bought a laptop.", "She bought a computer.", ("laptop", "computer"), "HYPERNYM"),
        ("He saw an animal.", "He saw a fox.", ("animal", "fox"), "HYPONYM"),
        ("John lives in Paris.", "John lives in France.", ("Paris", "France"), "PART_OF"),
        ("He passed away in May.", "He died in May.", ("passed", "died"), "SYNONYM"),
        ("The World Health Organization warned us.", "The WHO warned us.", ("World", "WHO"), "ACRONYM"),
        ("Regina Schueller left.", "Regina Shueller left.", ("Schueller", "Shueller"), "SPELLING"),
        ("It injured 12 people.", "It injured twelve people.", ("12", "twelve"), "SYNONYM"),
        ("The soup was hot.", "The soup was cold.", ("hot", "cold"), "ANTONYM"),
        ("She left before noon.", "She left after noon.", ("before", "after"), "ANTONYM"),
        ("The car is red.", "The car is blue.", ("red", "blue"), "SIBLING"),
        ("He is in Austria.", "He is in Australia.", ("Austria", "Australia"), "SIBLING"),
        ("He planted tulips there.", "He planted flowers there.", ("tulips", "flowers"), "SIMILAR"),
        ("It was founded in 1998.", "It was founded in 2008.", ("1998", "2008"), "OTHER_NUMBER"),
        ("John Smith won.", "Mary Smith won.", ("John", "Mary"), "OTHER_NAME"),
        ("Maria won.", "Mario won.", ("Maria", "Mario"), "OTHER_NAME"),
        ("She sold the piano today.", "She sold the secret today.", ("piano", "secret"), "OTHER_WORD"),
    ],
)
def test_a_link_names_its_relation(resources, text, hypothesis, words, relation):
    assert linked(resources, text, hypothesis).get(words) == relation
    assert Relation[relation].clashes == (relation in ("ANTONYM", "SIBLING") or "OTHER" in relation)


def test_what_the_hypothesis_adds_stays_unlinked(resources):
    found = linked(resources, "A boy is reading a book.", "A boy is reading a history book in the library.")
    assert {word for _, word in found} == {"A", "boy", "is", "reading", "a", "book"}
    assert linked(resources, "The train leaves at noon.", "Penguins eat fish.") == {}


def test_links_carry_spans_and_wording(resources):
    pair = Pair("🙂 Prices rose.", "Prices  fell.")
    last = align(Batch([pair], resources))[0].links(pair.text, pair.hypothesis)[-1]
    assert (last.text, last.hypothesis, last.relation) == ((9, 13), (8, 12), "opposites")


@settings(max_examples=30)
@given(
    pairs=st.lists(st.tuples(SENTENCES, SENTENCES).map(lambda sides: Pair(*sides)), min_size=1, max_size=3)
)
def test_a_pair_is_aligned_alike_in_any_batch(resources, pairs):
    batch = Batch(pairs, resources)
    for pair, words, together in zip(pairs, batch.hypotheses.words, align(batch), strict=True):
        (alone,) = align(Batch([pair], resources))
        assert (together.matches, together.best) == (alone.matches, alone.best)
        assert together.relations.tolist() == alone.relations.tolist()
        assert len(alone.best) == len(words)
        for match in alone.matches:
            assert alone.relations[match.text, match.hypothesis] == match.relation != Relation.NONE
            assert 0 <= match.strength <= 1


@settings(max_examples=30)
@given(sentence=SENTENCES)
def test_a_sentence_aligns_with_itself(resources, sentence):
    (alignment,) = align(Batch([Pair(sentence, sentence)], resources))
    assert [match.text for match in alignment.best] == list(range(len(alignment.best)))


def test_capitals_throughout_make_no_names(resources):
    assert (
        linked(resources, "SHE SOLD THE PIANO TODAY", "SHE SOLD THE SECRET TODAY")["PIANO", "SECRET"]
        == "OTHER_WORD"
    )


def test_a_large_batch_is_cut_without_effect(resources, monkeypatch):
    batch = Batch(
        [Pair(f"{n} dogs chased the cat.", "The cat was chased by 3 dogs.") for n in range(7)], resources
    )
    whole = [one.matches for one in align(batch)]
    monkeypatch.setattr(cells, "_MOST_CELLS", 80)
    assert [one.matches for one in align(batch)] == whole


def test_the_longest_input(resources):
    words = [word for word in resources.vectors.words[300:1500] if word.isalpha()]
    batch = Batch([Pair(" ".join(words[:300]), " ".join(words[:500]))], resources)
    assert [match.text for match in align(batch)[0].best[:300]] == list(range(300))
