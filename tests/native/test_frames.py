import pytest

import follows
from follows.files import Choices, ColumnsUnclear

pandas = pytest.importorskip("pandas")

COLUMNS = {
    "Sentence 1": ["A dog runs.", None, "The shop is open.", "It rains."],
    "sentence2": ["A dog runs.", "A cat.", "Penguins eat fish.", "It rains."],
    "gold_label": ["entailment", "neutral", "neutral", None],
    "fold": [1, 1, 2, None],
}
FRAME = pandas.DataFrame(COLUMNS, index=[7, 3, 5, 9])


@pytest.mark.parametrize(
    "given",
    [FRAME, FRAME.convert_dtypes(), FRAME.astype("category"), FRAME.to_dict("records"), COLUMNS],
    ids=["frame", "nullable", "categorical", "dictionaries", "columns"],
)
def test_columns_are_read_as_a_files_are(given):
    report = follows.evaluate(given, "alignment")
    assert (report.gold, report["alignment"].accuracy.value) == ({"entailment": 1, "neutral": 1}, 1)
    assert list(report["alignment"].slices["fold"]) == ["1", "2"]
    assert report.notes == (
        "Skipped 1 row with an empty text or hypothesis: row 2.",
        "No gold label for 1 pair: row 4.",
    )


def test_score_names_pairs_by_the_index_and_warns_of_empty_cells():
    with pytest.warns(UserWarning, match="row 2"):
        assert [each.id for each in follows.score(FRAME, "alignment")] == ["7", "5", "9"]


def test_an_empty_frame_has_no_results():
    assert list(follows.score(FRAME[:0])) == []


def test_a_column_of_sources_is_checked():
    (finding,) = follows.check(FRAME["sentence2"], ["Penguins eat fish."], "features")
    assert (finding.status, finding.quotes[0].source) == ("supported", "source 3")


def test_unusual_columns_are_asked_about():
    frame = pandas.DataFrame([("A dog runs.", "A dog runs.", True)])
    with pytest.raises(ColumnsUnclear, match="choices="):
        follows.evaluate(frame, "alignment")
    assert [each.score for each in follows.score(frame, "alignment", choices=Choices(1, 2))] == [1]
    assert follows.evaluate(frame, "alignment", choices=Choices(1, 2, 3)).gold == {"entailment": 1}
