import copy
import shutil

import pytest

from tests.systemd.pi import Pi


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A Pi that has been installed and played on, and a copy of its folder."""
    pi = Pi(tmp_path_factory.mktemp("pi"))
    pi.install()
    pi.write(pi.data / "table.db", "a night's hands\n")
    pi.write(pi.data / "table.toml", "[table]\nseats = 6\n")
    return pi, shutil.copytree(pi.folder, tmp_path_factory.mktemp("kept") / "pi", symlinks=True)


@pytest.fixture
def used(installed):
    """Put back as it was, in the same place, since its links are absolute."""
    pi, kept = installed
    shutil.rmtree(pi.folder)
    shutil.copytree(kept, pi.folder, symlinks=True)
    return copy.deepcopy(pi)
