from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

import follows
from follows.render.printable import printable
from follows.render.terminal import judgements_text


@given(st.text(st.characters(max_codepoint=0x2100)))
def test_printable_text_has_no_control_character(text):
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 or c in "\u2028\u202e" for c in printable(text))


def test_printable_spells_controls_out_and_leaves_the_rest():
    assert printable("café\xa0👩\u200d🔬\n\x1b[2J") == "café\xa0👩\u200d🔬 \\x1b[2J"


def test_a_long_gap_is_one_row_that_says_how_much_it_holds():
    judgement = follows.judge("Dogs bark" + " very" * 40 + " loudly.", "Dogs bark.", "alignment")
    assert "very very (37 more) very loudly" in judgements_text([[judgement]])


def test_a_notebook_gets_the_picture_with_text_as_text():
    html = follows.judge(
        "<script>alert(1)</script> A dog barks.", "A dog <b>barks", "alignment"
    )._repr_html_()
    root = ElementTree.fromstring(html)
    tags = {element.tag.rpartition("}")[2] for element in root.iter()}
    assert "svg" in tags
    assert not tags & {"script", "b"}
    assert "Follows from the text" in "".join(root.itertext())


def test_a_notebook_gets_the_message_when_there_is_no_verdict():
    assert "has no words" in follows.judge("A dog.", "", "alignment")._repr_html_()
