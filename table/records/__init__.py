"""What is kept of a hand, its replay, and the flight recorder. Records hold the hidden cards."""

from table.records.record import Privacy, Record, SeatRecord

__all__ = ["Privacy", "Record", "SeatRecord"]
