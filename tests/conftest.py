import gc
import os

from hypothesis import settings

# For the many processes that the tests start. Each would compile the whole project again, and
# numpy's BLAS would start threads that spin on the other cores.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

gc.set_threshold(20_000)  # as the command does

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Started last, a long test would leave the other cores idle."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if count := sum("PHH_HANDS" in str(report.longrepr) for report in skipped):
        terminalreporter.write_line(
            f"THE TESTS OF RECORDED HANDS DID NOT RUN ({count} skipped): get the hands from "
            "https://github.com/uoftcprg/phh-dataset and set PHH_HANDS, as CONTRIBUTING.md says.",
            yellow=True,
            bold=True,
        )
