import sys
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from follows.methods.sentences import Sentences
from follows.resources.disk import open_resources

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class SkipForGensim:
    """Skips whatever test or test file comes to import it, however indirectly."""

    def find_spec(self, name, path=None, target=None):
        if name == "gensim":
            pytest.skip("gensim is not installed; it has no wheel for Python 3.14", allow_module_level=True)


if not find_spec("gensim"):
    sys.meta_path.append(SkipForGensim())


@pytest.fixture(scope="session")
def resources():
    return open_resources()


@pytest.fixture(scope="session")
def similarities():
    """The grid of two lists of words in a pack."""

    def grid(pack, ours, theirs):
        one, other = Sentences([" ".join(ours), " ".join(theirs)], pack)
        return one.similarities(other)

    return grid
