import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.errors import FollowsError
from follows.resources.table import Table, read_tables, write_codes, write_table

MATRIX = np.random.default_rng(0).normal(size=(7, 24)).astype(np.float32)


@given(st.integers(1, 8), st.integers(0, 5), st.integers(1, 21), st.integers(0, 2**16))
def test_codes_survive_a_round_trip(bits, rows, columns, seed):
    codes = np.random.default_rng(seed).integers(-(2 ** (bits - 1)), 2 ** (bits - 1), (rows, columns))
    table = Table(write_codes(codes, np.full((rows, 1), 0.5), bits))
    assert np.array_equal(table.codes(), codes)
    assert np.array_equal(table.values(), codes * 0.5)


@pytest.mark.parametrize("group", [None, 8])
def test_each_bit_halves_the_error(group):
    for bits in range(3, 9):
        error = Table(write_table(MATRIX, bits, group)).values() - MATRIX
        assert np.sqrt(np.mean(error**2)) < 1.5 / 2**bits


def test_rows_decode_alone_and_tables_follow_one_another():
    coarse, exact = read_tables(write_table(MATRIX, 5) + write_table(MATRIX, 32))
    assert np.array_equal(coarse.values(np.array([5, 2])), coarse.values()[[5, 2]])
    assert np.array_equal(exact.values(), MATRIX)


def test_a_row_of_zeros_stays_zero():
    assert not Table(write_table(np.zeros((1, 4)), 6)).values().any()


@given(st.data())
def test_any_damage_is_refused(data):
    whole = bytearray(write_table(MATRIX, 6))
    place = data.draw(st.integers(0, len(whole) - 1))
    with pytest.raises(FollowsError):
        Table(bytes(whole[:place]))
    whole[place] ^= data.draw(st.integers(1, 255))
    with pytest.raises(FollowsError):
        Table(bytes(whole))


def test_a_table_of_format_1_opens():
    stored = bytes.fromhex("4651544201000600010000000400000004000000ac872104003880f7cc")
    assert Table(stored).values().tolist() == [[-16, -0.5, 0, 15.5]]
