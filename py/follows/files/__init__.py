"""Pairs from users' files, and tables for their spreadsheets. The page and the command line share both.

Each format turns a file into records, and `reader` turns records into pairs. A format's module, and the
library behind it, is imported only when a file needs it.
"""

from follows.files.choices import Choices, ColumnsUnclear, LabelsUnclear, TooManyLabels
from follows.files.export import csv_lines
from follows.files.reader import read_pairs
from follows.files.report import Report

__all__ = ["Choices", "ColumnsUnclear", "LabelsUnclear", "Report", "TooManyLabels", "csv_lines", "read_pairs"]
