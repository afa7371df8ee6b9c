import pytest
from hypothesis import HealthCheck, settings

from follows.disk import open_resources

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def resources():
    return open_resources()
