"""The sections together: the layout that they make, and the checks that span them."""

from collections import Counter
from functools import cached_property
from typing import Any, Self

from pydantic import Field, ValidationError, model_validator

from firmware import Wiring
from table.cards import BOARD, MUCK, Spot, seat_spots
from table.errors import UserError
from table.settings.errors import explain
from table.settings.sections import (
    Channel,
    KioskSection,
    ReadersSection,
    Section,
    ServerSection,
    TableSection,
    Timing,
    WiringSection,
)

_SPI0_PINS = {8, 9, 10, 11}


class Settings(Section):
    table: TableSection = TableSection()
    """The seats and the game."""
    timing: Timing = Timing()
    """How long the rules of a hand wait, in seconds."""
    wiring: WiringSection = WiringSection()
    """Where the wires meet the Pi. Pins are BCM numbers."""
    readers: ReadersSection = ReadersSection()
    """How the readers are driven."""
    channels: dict[str, Channel] = Field(default_factory=dict)
    """The mux channel of a spot that is not on its usual one, as in `board1 = 15`.
    The doctor's map writes this section."""
    server: ServerSection = ServerSection()
    """How screens and phones reach the table."""
    kiosk: KioskSection = KioskSection()
    """The screen on the Pi's own HDMI port."""

    @cached_property
    def layout(self) -> dict[Spot, int]:
        """Each spot's channel. Unless the file says otherwise, they run in order from 0."""
        seats = [spot for n in range(self.table.seats) for spot in seat_spots(n + 1)]
        spots = [*seats, *BOARD, *([MUCK] if self.table.muck else [])]
        return {spot: self.channels.get(spot.name, n) for n, spot in enumerate(spots)}

    @cached_property
    def scanner_wiring(self) -> Wiring:
        channels = tuple(self.layout.values())
        return Wiring(channels, **self.wiring.model_dump(), **self.readers.model_dump())

    def with_table(self, **changes: object) -> "Settings":
        """Changes these keys of [table], but for any that are None."""
        values = self.model_dump()
        values["table"] |= {key: value for key, value in changes.items() if value is not None}
        return check(values)

    @model_validator(mode="after")
    def _check_channels(self) -> Self:
        names = [spot.name for spot in self.layout]
        if unknown := [name for name in self.channels if name not in names]:
            raise ValueError(
                f"channels.{unknown[0]}: this table has no such spot. It has {', '.join(names)}."
            )
        for channel, uses in Counter(self.layout.values()).items():
            if uses > 1:
                sharing = [spot.name for spot, used in self.layout.items() if used == channel]
                raise ValueError(
                    f"channels: {' and '.join(sharing)} are both on channel {channel}. "
                    "Give each its own."
                )
        return self

    @model_validator(mode="after")
    def _check_pins(self) -> Self:
        wiring = self.scanner_wiring
        if max(wiring.channels) > 15 and len(wiring.enable_pins) < 2:
            raise ValueError(
                "wiring.enable_pins: channels past 15 are on a second multiplexer. Add its pin."
            )
        taken = dict.fromkeys(_SPI0_PINS if wiring.spi_bus == 0 else (), "SPI")
        for key, pins in [
            ("select_pins", wiring.select_pins),
            ("enable_pins", wiring.used_enable_pins),
            ("reset_pin", (wiring.reset_pin,)),
        ]:
            for pin in pins:
                if pin in taken:
                    raise ValueError(
                        f"wiring.{key}: pin {pin} is already used by {taken[pin]}. Choose another."
                    )
                taken[pin] = key
        return self


def check(values: dict[str, Any]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise UserError(explain(error.errors()[0], Settings().model_dump())) from error
