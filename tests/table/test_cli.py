import json
import socket

import pytest

from tests.in_process import refusal_here, run_here
from tests.support import HEADS_UP, refusal, run


def test_equity_as_json():
    result = run("equity", "as ks", "Q♥,Q♦", "--board", "2c 9s 10s", "--dead", "QsJs", "--json")
    assert json.loads(result.stdout) == {
        "boards": 903,
        "wins": [453, 450],
        "ties": [0, 0],
        "equities": [453 / 903, 450 / 903],
        "exact": True,
    }


def test_equity_as_a_table():
    lines = run_here("equity", "AsKs", "QhQd").stdout.splitlines()
    assert lines[1].split()[:4] == ["AsKs", "46.21%", "787,966", "6,732"]
    assert lines[3] == "Exact, over 1,712,304 boards."


def test_equity_refuses_a_repeated_card():
    assert "As appears twice" in refusal("equity", "AsKs", "AsQd")


def test_equity_explains_a_board_that_the_shell_has_split():
    assert "--board 2c9sTs" in refusal_here("equity", "AsKs", "QhQd", "--board", "2c", "9s", "Ts")


def test_sim_run_prints_only_what_is_shown(tmp_path):
    text = f"{HEADS_UP}wait 1\nshow\nshow room\n"
    (tmp_path / "hand.txt").write_text(text, encoding="utf-8-sig")
    result = run("sim", "run", "-", stdin=text)
    assert [json.loads(line)["view"] for line in result.stdout.splitlines()] == ["live", "room"]
    assert run_here("sim", "run", tmp_path / "hand.txt").stdout == result.stdout


def test_sim_run_checks_the_whole_script_first():
    assert "line 2: there is no command 'deal'" in refusal_here(
        "sim", "run", "-", stdin="show\ndeal"
    )


def test_sim_run_with_a_file_that_cannot_be_read(tmp_path):
    assert "No such file" in refusal_here("sim", "run", tmp_path / "missing.txt")
    (tmp_path / "wide.txt").write_text("show", encoding="utf-16")
    assert "UTF-8" in refusal_here("sim", "run", tmp_path / "wide.txt")


def test_an_unmet_expectation_exits_1():
    result = run("sim", "run", "-", stdin="expect hand 1")
    assert result.returncode == 1
    assert result.stderr == "Failed: line 1: expected hand 1, but found 0.\n"


def test_a_deck_is_enrolled_and_piped_to_another_folder(tmp_path):
    old, new = ("--data", tmp_path / "old"), ("--data", tmp_path / "new")
    assert run("deck", "enrol", "red", "--simulate", *old).stdout.count("Lay down") == 52
    exported = run("deck", "export", "-", *old).stdout
    assert run("deck", "import", "-", *new, stdin=exported).stdout == "Imported 52 tags.\n"


@pytest.mark.parametrize(
    "command", [["serve", "--port", "0", "--host", "127.0.0.1"], ["deck", "enrol"]]
)
def test_away_from_a_pi(tmp_path, command):
    assert "need a Raspberry Pi" in refusal(*command, "--data", tmp_path)


@pytest.mark.parametrize("command", ["demo", "serve"])
def test_a_busy_port(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal(command, "--host", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert f"Port {port} is busy" in message


@pytest.mark.parametrize("command", [["demo"], ["serve"], ["deck", "enrol"]])
def test_a_data_folder_that_cannot_be_written(tmp_path, command):
    (tmp_path / "file").touch()  # which stops root too
    assert "Can't write to the data folder" in refusal_here(
        *command, "--data", tmp_path / "file" / "in"
    )


def test_serve_reads_the_settings_in_its_data_folder(tmp_path):
    (tmp_path / "table.toml").write_text("[server]\nprot = 80")
    assert "Did you mean port?" in refusal_here("serve", "--data", tmp_path)
    assert "Can't read" in refusal_here(
        "serve", "--data", tmp_path, "--config", tmp_path / "no.toml"
    )


def test_links_before_any_table_has_run(tmp_path):
    assert "Start 'pokertable serve' first" in refusal_here("links", "--data", tmp_path)
    assert "no data folder" in refusal_here("links", "--data", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()
