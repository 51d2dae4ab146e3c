import gc
import os

import pytest
from hypothesis import settings

settings.register_profile("arena", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("arena")
# At its default, the collector spends much of the run walking the tests and their imports.
gc.set_threshold(20_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _own_folders_and_no_real_keys(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARENA_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("ARENA_STATE", str(tmp_path_factory.mktemp("state")))
        for name in list(os.environ):
            # An outer make would hand its own ARGS down to the one that a test runs.
            if name.endswith(("_API_KEY", "_BASE_URL")) or name in ("MAKEFLAGS", "ARGS"):
                patch.delenv(name)
        yield
