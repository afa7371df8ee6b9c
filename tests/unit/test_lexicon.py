import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.errors import FollowsError
from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.columns import Columns, write_columns
from follows.resources.lexicon.graph import Reach
from follows.resources.lexicon.relations import Relation, relate

DATA = Path(__file__).parents[1] / "data"
NLTK_ANSWERS = json.loads((DATA / "wordnet-answers.json").read_bytes())
FORMAT_1 = (DATA / "lexicon-format-1.bin").read_bytes()


@pytest.fixture
def lexicon(resources):
    return resources.lexicon


@pytest.mark.parametrize("word", NLTK_ANSWERS)
def test_agrees_with_nltk_s_saved_answers(lexicon, word):
    def names(sense):
        return sorted(name.lower() for name in lexicon.names(sense))

    def described(sense):
        pointers = "hypernym instance_of part_of member_of substance_of entails causes attribute"
        targets = {
            pointer: sorted(map(names, lexicon.related(sense, pointer))) for pointer in pointers.split()
        }
        found = {pointer: senses for pointer, senses in targets.items() if senses}
        return {"names": names(sense), "category": lexicon.category(sense), **found}

    assert NLTK_ANSWERS[word] == {
        f"{entry.lemma}.{entry.pos}": list(map(described, lexicon.wordnet.senses[entry.id]))
        for entry in lexicon.entries(word)
    }


def test_fits_its_budget(resources):
    assert len(resources.read("package/lexicon.bin")) <= 2_000_000


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [
        ("MICE", "mouse"),
        ("cafés", "cafe"),
        ("o’clock", "o'clock"),
        ("took off", "take off"),
        ("police officers", "police officer"),
        ("e mail", "e-mail"),
        ("Zorgs", "zorgs"),
    ],
)
def test_words_as_typed(lexicon, typed, lemma):
    assert lexicon.lemma(typed) == lemma


def test_questions_about_a_word(lexicon):
    assert lexicon.is_a("surgeons", "person") and not lexicon.is_a("table", "person")
    assert lexicon.is_proper("Paris") and not lexicon.is_proper("table")
    assert lexicon.tag_counts("walked").keys() == {"v"}
    assert "purchase" in lexicon.synonyms("bought")
    assert "small" in lexicon.antonyms("huge")
    assert "france" in lexicon.derivations("French")
    assert lexicon.phrase_endings("took")["off"] >= 2


@pytest.mark.parametrize(
    ("one", "other", "forwards", "backwards"),
    [
        ("Geese", "goose", "FORM", "FORM"),
        ("bought", "purchased", "SYNONYM", "SYNONYM"),
        ("acquired", "acquisition", "DERIVED", "DERIVED"),
        ("poodle", "animal", "HYPERNYM", "HYPONYM"),
        ("Paris", "France", "PART_OF", "HAS_PART"),
        ("snores", "sleeps", "ENTAILS", "ENTAILED_BY"),
        ("rose", "fell", "ANTONYM", "ANTONYM"),
        ("huge", "tiny", "ANTONYM", "ANTONYM"),
        ("Tuesday", "Friday", "SIBLING", "SIBLING"),
        ("cat", "dog", "SIBLING", "SIBLING"),
        ("penguin", "noon", "NONE", "NONE"),
    ],
)
def test_relations_have_a_direction(lexicon, one, other, forwards, backwards):
    assert relate(lexicon, one, other) == Relation[forwards]
    assert relate(lexicon, other, one) == Relation[backwards]


@given(word=st.text(max_size=12))
def test_any_string_can_be_looked_up(resources, word):
    assert (word in resources.lexicon) == bool(resources.lexicon.senses(word))


@given(st.lists(st.integers(0, 2**31 - 1)))
def test_columns_round_trip(values):
    assert Columns(write_columns("test", {"a": np.array(values, np.int64)})).integers("a").tolist() == values


@given(st.lists(st.integers(0, 6)), st.lists(st.integers(0, 6)))
def test_walks_meet_wherever_they_share_a_node(ours, theirs):
    one, other = (
        Reach(np.arange(len(n)), np.array(n, np.intp), np.ones(len(n), "f")) for n in (ours, theirs)
    )
    left, right, _ = one.meet(other)
    expected = [(i, j) for i, a in enumerate(ours) for j, b in enumerate(theirs) if a == b]
    assert sorted(zip(left.tolist(), right.tolist(), strict=True)) == expected


def test_format_1_still_opens():
    lexicon = Lexicon(FORMAT_1)
    assert lexicon.tag_counts("geese") == {"n": 300}
    assert lexicon.is_a("geese", "animal")
    assert lexicon.derivations("geese") == {"goose"}
    assert lexicon.category(lexicon.senses("anser")[0]) == "noun.animal"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a Follows lexicon"),
        (b"<!doctype html>", "not a Follows lexicon"),
        (FORMAT_1[:40], "damaged"),
        (FORMAT_1[:-1], "damaged"),
        (FORMAT_1[:4] + b"\x09" + FORMAT_1[5:], "upgrade"),
    ],
    ids=["empty", "a web page", "cut early", "cut late", "newer"],
)
def test_a_bad_file_is_named(data, message):
    with pytest.raises(FollowsError, match=message):
        Lexicon(data)


@pytest.mark.parametrize("word", ["pass", "boss", "discuss"])
def test_a_word_in_ss_is_no_plural(lexicon, word):
    assert lexicon.lemmas(word) == (word,)
    assert word in lexicon.lemmas(f"{word}es")
