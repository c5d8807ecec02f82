"""Makes of chip, which differ in their version, their self-test and how soon they start."""

from typing import NamedTuple

from hwsim import registers as reg
from hwsim.faults import Fault


class Variant(NamedTuple):
    version: int
    self_test: bytes
    min_start_up_s: float = 0.0
    lacks: tuple[int, ...] = ()  # These registers always read 0.


_NXP = Variant(
    0x92,
    bytes.fromhex(
        "00EB66BA57BF2395D0E30D3D27895CDE9D3BA700215B8982513AEB020CA50049"
        "7C844DB3CCD21B815D4876D5716121A986968338CF9D5B6DDC15BA3E7D953B2F"
    ),
)
_CLONE = Variant(
    0xB2,
    bytes.fromhex(
        "00EB4485FA9A780174E51C7A0AA071E1F3FA966D28A134463A1C3296B9E64487"
        "0A4598A93660890F069B7B17B30C1A6C1AAE2CAC0E6F2E022BCB8AB245DD7E3C"
    ),
)
_COUNTERFEIT = Variant(0x12, bytes(64), min_start_up_s=0.05, lacks=(reg.DEMOD,))


def variant(faults: set[Fault]) -> Variant:
    if Fault.COUNTERFEIT in faults:
        return _COUNTERFEIT
    return _CLONE if Fault.CLONE in faults else _NXP
