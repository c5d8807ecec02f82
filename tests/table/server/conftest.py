import pytest

from tests.table.server.served import serve


@pytest.fixture
def table(tmp_path):
    with serve(tmp_path) as served:
        yield served
