import pytest

from follows.datasets.sources import DatasetUnavailable
from follows.resources.disk import PACKAGE_DATA
from follows.syntax.network import WEIGHTS
from tools.parser.__main__ import accuracy
from tools.parser.treebank import read_treebank


def test_the_parser_reaches_its_targets_on_the_treebank():
    try:
        sentences = read_treebank("test")
    except DatasetUnavailable as error:
        pytest.skip(str(error))
    tags, attachment = accuracy(sentences)
    assert tags >= 95.5 and attachment >= 85
    assert accuracy(sentences, str.lower) == pytest.approx((tags, attachment), abs=1)


def test_the_weights_are_small():
    assert (PACKAGE_DATA / WEIGHTS).stat().st_size <= 1_500_000
