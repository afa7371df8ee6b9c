"""The lexicon and `lexical` against NLTK's WordNet reader. Set NLTK_DATA to a folder with corpora/wordnet.

Run as a script, this writes again the sample of NLTK's answers that the unit tests read.
"""

import json
import random
import warnings
from pathlib import Path

import pytest

from follows.methods import lexical
from follows.methods.batch import Batch
from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.stop_words import is_stop_word
from follows.results import Pair
from tools.wordnet import export

DATA = Path(__file__).parents[1] / "data"
POINTERS = {
    "hypernym": "hypernyms",
    "instance_of": "instance_hypernyms",
    "part_of": "part_holonyms",
    "member_of": "member_holonyms",
    "substance_of": "substance_holonyms",
    "entails": "entailments",
    "causes": "causes",
    "attribute": "attributes",
}
SAMPLE = "Paris geese snored happier wolves oxygen French kills quickly acquisition axes Tuesday huge firemen"


@pytest.fixture(scope="module")
def wordnet():
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    class EnglishOnly(WordNetCorpusReader):
        def map_wn(self, version="wordnet"):
            """Skips several seconds of work that only other languages need."""

        def _morphy(self, form, pos, *more, **options):
            """NLTK reads "pass" as the plural of "pas", and we do not."""
            lemmas = super()._morphy(form, pos, *more, **options)
            return [it for it in lemmas if not (form.endswith("ss") and it == form[:-1])]

    try:
        folder = nltk.data.find("corpora/wordnet")
    except LookupError:
        pytest.skip("NLTK's WordNet data is not installed; see docs/vectors.md")
    with warnings.catch_warnings(action="ignore"):
        return EnglishOnly(folder, None)


def plain(name):
    return name.lower().replace("_", " ")


def names(synset):
    return sorted({plain(name) for name in synset.lemma_names()})


def answers(wordnet, word):
    """For each entry of a word, each sense's names, class and pointers, in sense order."""
    word = word.lower().replace(" ", "_")
    entries = {}
    for pos in "nvar":
        for lemma in wordnet._morphy(word, pos):
            offsets = wordnet._lemma_pos_offset_map[lemma][pos]
            entries[f"{plain(lemma)}.{pos}"] = [
                {
                    "names": names(synset),
                    "category": synset.lexname(),
                    **{
                        ours: targets
                        for ours, theirs in POINTERS.items()
                        if (targets := sorted(map(names, getattr(synset, theirs)())))
                    },
                }
                for synset in (wordnet.synset_from_pos_and_offset(pos, offset) for offset in offsets)
            ]
    return entries


def readings(wordnet, word):
    return [
        reading
        for pos in "nvar"
        for lemma in wordnet._morphy(word, pos)
        for synset in wordnet.synsets(lemma, pos)
        for reading in synset.lemmas()
        if reading.name().lower() == lemma
    ]


def sampled_words(wordnet, count):
    chance = random.Random(4)
    lemmas = sorted(name for name in wordnet.all_lemma_names() if "_" not in name)
    irregular = sorted(form for pos in "nva" for form in wordnet._exception_map[pos] if "_" not in form)
    endings = ["", "", "s", "es", "ed", "ing", "er", "est"]
    return [lemma + chance.choice(endings) for lemma in chance.sample(lemmas, count)] + chance.sample(
        irregular, count // 5
    )


def test_every_lemma_is_there(wordnet, resources):
    assert resources.lexicon.wordnet.lemmas == sorted({plain(name) for name in wordnet.all_lemma_names()})


def test_entries_senses_and_pointers(wordnet, resources):
    lexicon = resources.lexicon

    def ours(sense):
        return sorted(map(plain, lexicon.names(sense)))

    for word in sampled_words(wordnet, 1500):
        expected = answers(wordnet, word)
        assert {f"{entry.lemma}.{entry.pos}" for entry in lexicon.entries(word)} == set(expected), word
        for entry in lexicon.entries(word):
            senses = lexicon.wordnet.senses[entry.id]
            for sense, known in zip(senses, expected[f"{entry.lemma}.{entry.pos}"], strict=True):
                assert (ours(sense), lexicon.category(sense)) == (known["names"], known["category"])
                for pointer in POINTERS:
                    assert sorted(map(ours, lexicon.related(sense, pointer))) == known.get(pointer, [])


def test_derivations_and_antonyms(wordnet, resources):
    for word in sampled_words(wordnet, 1000) + SAMPLE.lower().split():
        own = readings(wordnet, word)
        family = {
            plain(to.name()) for one in own for to in one.derivationally_related_forms() + one.pertainyms()
        }
        assert resources.lexicon.derivations(word) == family, word
        satellites = [one.synset() for one in own if one.synset().pos() == "s"]
        heads = [one for synset in satellites for head in synset.similar_tos() for one in head.lemmas()]
        assert resources.lexicon.antonyms(word) == {
            plain(to.name()) for one in own + heads for to in one.antonyms()
        }


@pytest.mark.parametrize("word", ["run", "book", "open", "fly", "watch", "quickly"])
def test_tag_counts(wordnet, resources, word):
    for entry in resources.lexicon.entries(word):
        assert entry.count == sum(reading.count() for reading in wordnet.lemmas(entry.lemma, entry.pos))


def covers(wordnet, text_word, hypothesis_word):
    """The lecture's LexicalCompare, a word at a time."""
    ours, theirs = (
        {lemma for pos in "nvar" for lemma in wordnet._morphy(word, pos)} | {word}
        for word in (text_word, hypothesis_word)
    )
    reached = set(wordnet.synsets(text_word))
    for step in (
        lambda synset: synset.hypernyms() + synset.instance_hypernyms(),
        lambda synset: synset.part_holonyms(),
        lambda synset: synset.member_holonyms(),
    ):
        level = wordnet.synsets(text_word)
        for _ in range(3):
            level = [further for synset in level for further in step(synset)]
            reached.update(level)
    return bool(ours & theirs or reached.intersection(wordnet.synsets(hypothesis_word)))


def test_lexical_matches_the_lecture_s_loop(wordnet, resources):
    chance = random.Random(7)
    common = [word for word in resources.vectors.words[:1500] if word.isalpha() and word.islower()]
    common += ["paris", "france", "europe", "wheel", "car", "finger", "hand", "arm", "tree", "forest"] * 10
    sides = [(chance.sample(common, 12), chance.sample(common, 6)) for _ in range(60)]
    expected = []
    for text, hypothesis in sides:
        text, hypothesis = ([word for word in side if not is_stop_word(word)] for side in (text, hypothesis))
        expected.append(sum(any(covers(wordnet, t, h) for t in text) for h in hypothesis) / len(hypothesis))
    pairs = [Pair(" ".join(text), " ".join(hypothesis)) for text, hypothesis in sides]
    assert 0 < sum(expected) < len(pairs)
    assert lexical.scores(Batch(pairs, resources)) == pytest.approx(expected, abs=1e-6)


def write_tiny_wordnet(folder):
    files = {
        "data.noun": (
            "00000001 05 n 01 animal 0 000 | a living thing\n"
            "00000002 05 n 02 goose 0 Anser 0 002 @ 00000001 n 0000 + 00000001 v 0101 | a bird\n"
        ),
        "data.verb": "00000001 35 v 01 goose 0 001 + 00000002 n 0101 01 + 08 00 | to poke\n",
        "index.noun": "animal n 1 0 1 0 00000001\nanser n 1 0 1 0 00000002\ngoose n 1 1 @ 1 1 00000002\n",
        "index.verb": "goose v 1 0 1 0 00000001\n",
        "index.sense": "goose%1:05:00:: 00000002 1 300\n",
        "noun.exc": "geese goose\n",
        "lexnames": "".join(f"{n} {'noun.animal' if n == 5 else 'other'} 1\n" for n in range(36)),
    }
    empty = ["LICENSE", "data.adj", "data.adv", "index.adj", "index.adv", "verb.exc", "adj.exc", "adv.exc"]
    for name, content in (files | dict.fromkeys(empty, "")).items():
        (folder / name).write_text(content)


def test_export_is_repeatable_and_reads_back(tmp_path):
    write_tiny_wordnet(tmp_path)
    assert export(tmp_path) == export(tmp_path)
    lexicon = Lexicon(export(tmp_path))
    assert lexicon.tag_counts("geese") == {"n": 300}
    assert lexicon.is_a("geese", "animal")
    assert lexicon.names(lexicon.senses("anser")[0]) == ("goose", "Anser")


if __name__ == "__main__":
    from nltk.corpus import wordnet as reader

    lines = [f"{json.dumps(word)}: {json.dumps(answers(reader, word))}" for word in SAMPLE.split()]
    (DATA / "wordnet-answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
