import pytest

from follows.errors import FollowsError
from follows.methods.neural.reader import Reader
from follows.resources.network import install


@pytest.fixture(scope="module")
def published():
    try:
        return install.download()
    except FollowsError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def reader(published, resources):
    return resources.shared(Reader)
