import numpy as np
import pytest

from follows.browser import alignment, gallery, judge
from follows.browser.wire import encode
from follows.engine import judge_pairs
from follows.errors import FollowsError, NotLoadedError
from follows.gallery import EXAMPLES, PAPER
from follows.methods import default_methods
from follows.resources import Resources
from follows.results import Pair

TEXT = "🦊 Anna sold her old car to a dealer in Paris in 1998."
HYPOTHESES = ["A cat sleeps.", "Anna sold a car in France.", "", "Anna sold her car in 2008."]
FILLER = "The committee met on Tuesday and talked about the weather for an hour. "


def run(steps):
    updates = []
    while True:
        try:
            updates.append(next(steps))
        except StopIteration as end:
            return end.value, [update for update in updates if update]


def ask(resources, method, text=TEXT, hypotheses=HYPOTHESES, selected=1, **settings):
    return run(judge.verdicts(resources, method, text, hypotheses, selected, settings))[0]


@pytest.mark.parametrize("method", default_methods())
def test_rows_are_the_engines_judgements_ranked(resources, method):
    result = ask(resources, method)
    judgements = judge_pairs([Pair(TEXT, one) for one in HYPOTHESES], method, resources, rivals=True)
    assert [row["verdict"] for row in result["rows"]] == [one.verdict for one in judgements]
    assert [row["score"] for row in result["rows"]] == pytest.approx(
        [one.score for one in judgements], abs=1e-5
    )
    scores = [result["rows"][index]["score"] for index in result["order"]]
    assert scores == [*sorted(scores[:-1], reverse=True), None]
    assert [word["text"] for word in result["detail"]["hypothesis"]] == [
        "Anna",
        "sold",
        "a",
        "car",
        "in",
        "France",
    ]
    assert "Anna" in encode(result)[0]


def test_a_hypothesis_with_no_verdict_has_a_message_and_no_picture(resources):
    result = ask(resources, "alignment", selected=2)
    assert result["detail"] is None
    assert "no words" in result["rows"][2]["summary"]


def test_the_same_words_in_another_order_share_a_rank(resources):
    result = ask(resources, "bag-of-words", hypotheses=["a cat", "Anna sold cars", "cars sold Anna"])
    assert [row["rank"] for row in result["rows"]] == [3, 1, 1]


def test_the_workings_add_up_to_the_scores(resources):
    bag, lexical = (ask(resources, name) for name in ("bag-of-words", "lexical"))
    assert sum(bag["detail"]["shares"]) == pytest.approx(bag["rows"][1]["score"], abs=1e-3)
    covered = len(lexical["detail"]["links"]) / len(lexical["detail"]["counted"])
    assert covered == pytest.approx(lexical["rows"][1]["score"], abs=1e-5)


def test_the_grid_holds_each_links_similarity(resources):
    drawn = ask(resources, "alignment")["detail"]
    cells = drawn["grid"]["cells"]
    assert cells.shape == (len(drawn["hypothesis"]), len(drawn["text"]))
    for link in drawn["links"]:
        assert cells[link["hypothesis"], link["text"]] / 100 == pytest.approx(link["similarity"], abs=0.006)


def test_reasons_point_at_their_words_after_an_emoji(resources):
    drawn = ask(resources, "features", selected=3)["detail"]
    words = {word["key"]: word["text"] for word in drawn["text"] + drawn["hypothesis"]}
    assert any({"1998", "2008"} <= {words[key] for key in reason["words"]} for reason in drawn["reasons"])


def test_words_say_what_vector_they_have(resources):
    guessed = resources.vectors.words[int(np.flatnonzero(resources.vectors.estimated)[0])]

    def marks(estimated):
        words = ask(resources, "alignment", f"the Zorgs colour {guessed}", ["red"], 0, estimated=estimated)
        return [(word.get("vector"), word.get("form")) for word in words["detail"]["text"]]

    assert marks(True) == [(None, None), ("none", None), (None, "color"), ("estimated", None)]
    assert marks(False)[3][0] != "estimated"


def test_a_long_text_shows_its_passage_and_where_that_is(resources):
    text = FILLER * 120 + "Anna sold her car in Paris. " + FILLER * 40
    drawn = ask(resources, "alignment", text, ["Anna sold a car"], 0)["detail"]
    [passage], overview = drawn["passages"], drawn["overview"]
    assert "Anna sold her car" in passage["text"]
    assert passage["place"] == pytest.approx(0.75, abs=0.03)
    assert len(drawn["text"]) < 100 and overview["words"] == 160 * 13 + 6
    [[start, end]] = overview["passages"]
    assert start - 1 <= overview["cells"][1].argmax() <= end


def test_of_many_hypotheses_the_selected_one_comes_first(resources):
    hypotheses = [f"Anna sold {count} cars." for count in range(2, 10)]
    result, updates = run(judge.verdicts(resources, "features", TEXT, hypotheses, 5, {}))
    assert [row is not None for row in updates[0]["rows"]] == [index == 5 for index in range(8)]
    assert updates[0]["detail"] == result["detail"]
    assert all(result["rows"])


def test_too_many_hypotheses_are_refused(resources):
    with pytest.raises(FollowsError, match="limit is 200"):
        ask(resources, "features", hypotheses=["a dog"] * 201)


def test_neighbours_or_the_reason_for_none(resources):
    assert "Italy" in [word["text"] for word in judge.neighbours(resources, "Italian", False)["nearest"]]
    assert judge.neighbours(resources, "Zorgs", True)["nearest"] == []
    assert "Google left" in judge.neighbours(resources, "of", True)["note"]


def test_an_export_without_a_verdict_is_refused(resources):
    with pytest.raises(FollowsError, match="no words"):
        alignment.export(resources, TEXT, "", {}, "svg")


def test_the_gallery_has_the_papers_pairs_and_stated_verdicts():
    cases = [case for example in PAPER for case in example.cases]
    assert (len(cases), sum(case.paper_entails is not None for case in cases)) == (32, 13)


def test_examples_that_links_may_name_are_still_there():
    frozen = """
        welcome japanese accardo italian-city civil-war poet paris edison cough-syrup accardo-aligned
        nintendo koog gaspe fox bee heart-of-stone heart-of-gold robinson animals rome-won gps google
        cardinal spd dow normandy blake honda cleopatra ran met mourning car manager banker palm-oil
        tried failed could-drive centrifuges hanssen congressman soldiers room
    """
    ids = [example.id for example in EXAMPLES]
    assert set(frozen.split()) <= set(ids) and len(set(ids)) == len(ids)


def test_cards_compare_our_verdict_with_the_label(resources):
    cards, _ = run(gallery.cards(resources))
    by_id = {card["id"]: card["cases"] for group in cards["groups"].values() for card in group}
    assert (by_id["japanese"][0]["right"], by_id["animals"][0]["right"]) == (True, False)
    assert [case["first"] for case in by_id["accardo"]] == [True, False]
    assert [by_id[name][0]["modelLabelled"] for name in ("google", "room")] == [False, True]


def test_the_papers_methods_answer_before_the_lexicon_has_arrived(resources):
    def read(name):
        if name.endswith("lexicon.bin"):
            raise NotLoadedError(name)
        return resources.read(name)

    settings = {method: {} for method in default_methods()}
    updates = []
    with pytest.raises(NotLoadedError):
        updates.extend(judge.answers(Resources(read), TEXT, HYPOTHESES, 1, settings))
    assert [name for update in updates for name in update] == ["bag-of-words", "alignment"]


def test_the_likeness_methods_are_sent_before_those_that_parse_and_none_is_sent_twice(resources):
    settings = {method: {} for method in default_methods()}
    for _ in range(2):
        last, updates = run(judge.answers(resources, TEXT, HYPOTHESES, 1, settings))
    sent = [(name, result["rows"]) for update in [*updates, last] for name, result in update.items()]
    assert sent == [(name, ask(resources, name)["rows"]) for name in settings]
    assert all("features" not in update for update in [*updates, last] if "lexical" in update)
