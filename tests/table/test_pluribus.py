"""248 recorded hands, dealt from one deck as one night through the simulated readers."""

import pytest
from pokerkit import HandHistory

from table.settings import Settings
from table.sim import runner, script
from tests.table import recorded

FILES, pytestmark = recorded.find("pluribus/*/*.phh")
FILES.sort(key=lambda file: (file.parent.name, int(file.stem)))


@pytest.mark.parametrize(
    ("muck", "hands", "through_bus"),
    [
        pytest.param(False, 248, False, id="as readings", marks=pytest.mark.long),
        pytest.param(False, 20, True, id="the first folds by absence"),
        pytest.param(True, 30, True, id="the first folds by muck reader"),
        pytest.param(False, 248, True, id="folds by absence", marks=pytest.mark.soak),
        pytest.param(True, 248, True, id="folds by muck reader", marks=pytest.mark.soak),
    ],
)
def test_the_night(muck, hands, through_bus):
    files = FILES[:hands]
    histories = [HandHistory.loads(file.read_text()) for file in files]
    seat_of = {name: n for n, name in enumerate(histories[0].players, start=1)}
    deals = [recorded.Deal(h, [seat_of[name] for name in h.players], muck) for h in histories]
    lines = [
        f"table seats=6 muck={muck} bus={through_bus}",
        *(line for deal in deals for line in deal.lines),
    ]
    shown = runner.run(script.parse("\n".join(lines), Settings()))

    for number, (file, deal) in enumerate(zip(files, deals, strict=True), start=1):
        assert {state.hand for state in deal.check(shown, file)} == {number}, file
    assert number == hands
