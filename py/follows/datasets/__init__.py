"""The data sets that Follows knows by name."""

from follows.datasets.catalogue import DATASETS, Dataset, get_dataset
from follows.datasets.loading import load
from follows.datasets.sources import DatasetUnavailable, fetch

__all__ = ["DATASETS", "Dataset", "DatasetUnavailable", "fetch", "get_dataset", "load"]
