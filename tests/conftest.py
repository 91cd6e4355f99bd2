import os

import pytest
from hypothesis import settings

import rulebinder
from tests.sites import REPOSITORY, Folder

os.environ["NO_MKDOCS_2_WARNING"] = "1"
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture
def site(tmp_path):
    """`site({"content/index.md": "..."}, use_directory_urls=False)` writes a site and gives its `Folder`."""
    return lambda files, **config: Folder(tmp_path / "game").configure(**config).write(files)


@pytest.fixture(scope="session")
def samples():
    """The sample books, through the public API."""
    return rulebinder.load(REPOSITORY)
