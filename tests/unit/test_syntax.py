import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.syntax import Parser
from follows.syntax.word import Moment


@pytest.fixture(scope="module")
def parse(resources):
    return resources.shared(Parser).parse


def find(words, text):
    return next(word for word in words if word.text.lower() == text.lower())


def ties(words):
    return {(word.lemma, role, it.lemma) for word in words for role, it in word.dependents}


@pytest.mark.parametrize(
    ("sentence", "word", "tag"),
    [
        ("She books a room.", "books", "verb"),
        ("She sells books.", "books", "noun"),
        ("The shop is open.", "open", "adjective"),
        ("They will open the shop.", "open", "verb"),
        ("Smoking causes cancer.", "Smoking", "noun"),
        ("The doctor who treated Sam lives in Cork.", "lives", "verb"),
        ("Dickens wrote it.", "Dickens", "name"),
        ("tom lives in leeds", "leeds", "name"),
        ("THE DOG BARKED", "dog", "noun"),
        ("The WHO issued a warning.", "WHO", "name"),
        ("It may rain.", "may", "modal"),
        ("It rained in May.", "May", "date"),
    ],
)
def test_tags(parse, sentence, word, tag):
    assert find(parse(sentence), word).tag == tag


@pytest.mark.parametrize("typed", ["She didn't go.", "She didn’t go", "she didnt go", "SHE DID NOT GO!"])
def test_negation_is_found_however_it_is_typed(parse, typed):
    assert find(parse(typed), "go").negator


@pytest.mark.parametrize(
    ("phrase", "value", "unit"),
    [
        ("3,000", 3000, ""),
        ("twenty-five", 25, ""),
        ("two hundred and five", 205, ""),
        ("a dozen", 12, ""),
        ("half a million", 5e5, ""),
        ("2.5 million", 2.5e6, ""),
        ("$4bn", 4e9, "$"),
        ("15 euros", 15, "€"),
        ("12%", 12, "%"),
        ("twelve per cent", 12, "%"),
        ("5 km", 5000, "length"),
        ("two hours", 7200, "duration"),
        ("-5 degrees", -5, "temperature"),
    ],
)
def test_amounts(parse, phrase, value, unit):
    (word,) = [it for it in parse(f"It was {phrase}.") if it.amount]
    assert (word.text, word.amount.value, word.amount.unit) == (phrase, pytest.approx(value), unit)


@given(st.integers(0, 10**12))
def test_a_number_reads_the_same_with_and_without_commas(parse, number):
    assert find(parse(f"We counted {number:,} people."), f"{number:,}").amount.value == number
    assert find(parse(f"We counted {number} people."), str(number)).amount.value == number


@pytest.mark.parametrize("noun", ["cats", "maps", "goats"])
def test_the_first_letter_of_a_noun_is_no_unit(parse, noun):
    assert find(parse(f"We saw 3 {noun}."), "3").amount.unit == ""


def test_bounds_make_ranges(parse):
    over, least, between = (
        next(it.amount for it in parse(f"It has {phrase} rooms.") if it.amount)
        for phrase in ("more than 80", "at least 80", "between 5 and 9")
    )
    assert over.low > 80 == least.low
    assert (between.low, between.high) == (5, 9)


@pytest.mark.parametrize("date", ["4 May 1921", "May 4, 1921", "the 4th of May 1921", "1921-05-04"])
def test_dates(parse, date):
    moments = [it.moment for it in parse(f"It was signed on {date}.") if it.moment]
    assert moments == [Moment((1921, 1921), (5, 5), (4, 4))]


def test_a_date_that_could_be_either_way_round_is_not_guessed(parse):
    assert not any(it.moment for it in parse("It was signed on 4/5/1921."))


@pytest.mark.parametrize(
    ("sentence", "tie"),
    [
        ("The thief was arrested by the police.", ("arrest", "subject", "police")),
        ("The thief was arrested by the police.", ("arrest", "object", "thief")),
        ("Jack gave his mother the flowers.", ("give", "to", "mother")),
        ("The ship, which carried grain, sank.", ("sink", "subject", "ship")),
        ("The cake that Tina baked won.", ("bake", "object", "cake")),
        ("A portrait painted by Goya was sold.", ("sell", "object", "portrait")),
        ("Sam and Priya climbed the tower.", ("climb", "subject", "priya")),
        ("Leo washed the dishes and swept the floor.", ("sweep", "subject", "leo")),
        ("Dan told Eve to leave.", ("leave", "subject", "eve")),
        ("Brazil's exports grew.", ("export", "owner", "brazil")),
        ("The players' wages fell.", ("wage", "owner", "player")),
        ("John spoke to Mary. So did Bill.", ("speak", "subject", "bill")),
        ("John went by car, and Bill by train.", ("go", "by", "train")),
    ],
)
def test_roles(parse, sentence, tie):
    words = parse(sentence)
    assert tie in ties(words) or (tie[0] + "s", *tie[1:]) in ties(words)


def test_two_clauses_do_not_share_subjects(parse):
    assert ("sweep", "subject", "leo") not in ties(parse("Leo washed up and Amy swept the floor."))


@pytest.mark.parametrize(
    ("sentence", "word", "denied"),
    [
        ("Bill, who does not drive, took the train.", "took", False),
        ("Bill, who does not drive, took the train.", "drive", True),
        ("Nobody came.", "came", True),
        ("He left without paying.", "left", False),
        ("He left without paying.", "paying", True),
        ("He failed to escape.", "escape", True),
        ("He did not fail to escape.", "escape", False),
        ("He did not know that she left.", "left", False),
        ("There is no man singing.", "singing", True),
    ],
)
def test_scope_of_negation(parse, sentence, word, denied):
    assert bool(find(parse(sentence), word).negator) == denied


def test_pronouns_agree_with_their_antecedents(parse):
    words = parse("Paul phoned Lisa because she was ill. He was worried.")
    assert [it.text for it in find(words, "she").aliases] == ["Lisa"]
    assert [it.text for it in find(words, "He").aliases] == ["Paul"]


@given(st.text(max_size=80))
def test_any_text_parses_into_words_with_true_spans(parse, text):
    for word in parse(text):
        assert text[word.start : word.end] == word.text
