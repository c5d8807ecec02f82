"""The package as users get it: installed far from the checkout, with no development tools."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import Daemon, has_odds

ROOT = Path(__file__).parents[1]


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def uv(*arguments):
    call(sys.executable, "-m", "uv", "--quiet", *arguments)


@pytest.fixture
def repository(tmp_path):
    """The working tree, committed or not, as a repository of its own."""
    copy = tmp_path / "repository"
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    call(*git, "init", "--quiet", "--initial-branch=main")
    call(*git, "add", ".")
    call(*git, "commit", "--quiet", "--no-gpg-sign", "--message=test")
    return copy


def as_wheel(repository):
    uv("build", repository)  # by way of the source distribution, which checks that too
    (wheel,) = (repository / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if re.search("node_modules|/src/", name)]
    return wheel


def as_git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.long
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
@pytest.mark.parametrize("source", [as_wheel, pytest.param(as_git_url, marks=pytest.mark.soak)])
def test_the_installed_demo_serves_its_page_and_pushes_odds(tmp_path, repository, source):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "-c", ROOT / "requirements.lock", source(repository))
    shutil.rmtree(repository)

    bare = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    demo = Daemon("demo", "--seats", 2, command=[venv / "bin/pokertable"], cwd=tmp_path, env=bare)
    with demo, demo.viewer() as viewer:
        pages = "".join(demo.http.get(page).text for page in ("", "host", "odds", "overlay"))
        files = re.findall(r'(?:src|href)="(.*?)"', pages)
        assert {"assets/tv.js", "assets/host.js", "assets/fonts.css"} <= set(files)
        assert all(demo.http.get(file).status_code == 200 for file in files)
        state = viewer.until(has_odds)
        assert demo.http.get("api/odds?hand=AsKs&hand=QhQd").json()["hands"][0]["wins"] == 787966
    assert sum(seat["equity"] or 0 for seat in state["seats"]) == pytest.approx(1, abs=1e-5)
