"""Tables, and the marker comments that generated text sits between."""

import re
from collections.abc import Iterable, Mapping, Sequence

_MARKED = re.compile(r"<!-- make docs: (\w+) -->.*?<!-- end -->", re.DOTALL)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    first, *rest = (f"| {' | '.join(map(str, row))} |" for row in [head, *rows])
    return "\n".join([first, "|---" * len(head) + "|", *rest])


def fill(page: str, parts: Mapping[str, str]) -> str:
    """Puts each part between the markers that name it."""
    if unmatched := set(parts) ^ set(_MARKED.findall(page)):
        raise ValueError(f"Each part needs a marker, and each marker a part: {sorted(unmatched)}")

    def marked(match: re.Match[str]) -> str:
        part = parts[match[1]]
        gap = "\n\n" if "\n" in part else ""  # A figure stays within its sentence.
        return f"<!-- make docs: {match[1]} -->{gap}{part}{gap}<!-- end -->"

    return _MARKED.sub(marked, page)
