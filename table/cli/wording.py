def counted(count: int, noun: str) -> str:
    """Gives "1 hand" or "1,200 hands"."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
