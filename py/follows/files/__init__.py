"""Pairs from users' files, and tables for their spreadsheets. The page and the command line share both.

Each format turns a file into records, and `pairing` turns records into pairs. A format's module, and the
library behind it, is imported only when a file needs it.
"""

from follows.files.choices import (
    Choices,
    Column,
    ColumnsUnclear,
    Label,
    LabelsUnclear,
    TooManyLabels,
    WrongColumn,
)
from follows.files.export import beside, csv_lines, kept_cell
from follows.files.given import Rows, given_pairs
from follows.files.reader import read_pairs, read_records
from follows.files.report import Report

__all__ = [
    "Choices",
    "Column",
    "ColumnsUnclear",
    "Label",
    "LabelsUnclear",
    "Report",
    "Rows",
    "TooManyLabels",
    "WrongColumn",
    "beside",
    "csv_lines",
    "given_pairs",
    "kept_cell",
    "read_pairs",
    "read_records",
]
