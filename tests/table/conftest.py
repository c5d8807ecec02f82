from functools import cache

import pytest

from table.server import app
from table.storage import schema

_ONE_API = cache(app.create_api)


@pytest.fixture
def one_api(monkeypatch):
    """Its routes are slow to build. Only one table can then be asked at a time."""
    monkeypatch.setattr(app, "create_api", _ONE_API)


@pytest.fixture
def next_format(tmp_path_factory, monkeypatch):
    """The number of a format to come, beside which every real one is older."""
    file = tmp_path_factory.mktemp("migrations") / "next.sql"
    file.write_text("CREATE TABLE sooner (a);\nCREATE TABLE later (a);\n")
    monkeypatch.setitem(schema.MIGRATIONS, number := max(schema.MIGRATIONS) + 1, file)
    schema.layout.cache_clear()
    yield number
    schema.layout.cache_clear()
