"""What a viewer may ask its socket for, beyond its own view."""

import pytest

from tests.table.server.served import serve


@pytest.mark.parametrize(
    ("role", "asked", "given"),
    [("live", "room", "room"), ("live", "delayed", "live"), (None, "live", "room")],
)
def test_a_viewer_can_ask_for_the_room_view_and_no_other(table, role, asked, given):
    assert {state["view"] for state in table.viewer(role, view=asked).events()} == {given}
    assert table.state()["live_viewers"] == (given == "live")


def test_the_demos_felt_goes_only_to_a_live_viewer_who_asks(tmp_path):
    with serve(tmp_path, demo=True) as served:
        asking = [served.viewer(role, felt=True) for role in ("live", "delayed", "host", None)]
        others = [served.viewer("live"), served.viewer("live", view="room", felt=True)]
        script = "place seat1a B:As\nplace seat1a bank-card\nfault all weak\nmend seat1b"
        served.ask("POST", "api/sim", json={"script": script})
        assert asking[0].events("felt")[-1]["spots"][:2] == [
            {"spot": "seat1a", "tags": ["B:As", "uid:5f3ac271"], "faults": ["weak"]},
            {"spot": "seat1b", "tags": [], "faults": []},
        ]
        assert not any(viewer.events("felt") for viewer in asking[1:] + others)
