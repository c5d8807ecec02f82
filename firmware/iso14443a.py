"""Finds the id of every tag in a field: ISO 14443-3 type A anticollision and selection."""

from binascii import crc_hqx
from functools import lru_cache

from firmware.errors import GarbledError
from firmware.mfrc522 import Answer, Mfrc522

MAX_TAGS = 24  # One reader may hold a muck of ten hands and the burns.

_REQA, _HLTA = b"\x26", b"\x50\x00"
_HALT_S = 0.001  # A tag has this long to refuse HLTA.
_SELECT_CODES = (0x93, 0x95, 0x97)
_NVB_WHOLE = 0x70
_CASCADE_TAG = b"\x88"
_RANDOM_ID = 0x08  # A random id has four bytes, and this is the first.
_SAK_MORE_LEVELS = 0x04
_ATQA_BITS, _SAK_BITS, _LEVEL_BITS = 16, 24, 40  # A level is four bytes and their BCC.
_MIRROR = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def crc_a(data: bytes) -> bytes:
    """CRC_A is the CCITT CRC with its bits mirrored, and so is its preset of 6363."""
    return crc_hqx(data.translate(_MIRROR), 0xC6C6).to_bytes(2).translate(_MIRROR)


def inventory(chip: Mfrc522, known: frozenset[bytes]) -> frozenset[bytes]:
    """The field must be fresh, so that every tag is idle. Known tags are quicker to find again."""
    uids = _one_or_none(chip, *known) if len(known) <= 1 else None
    if uids is None:
        uids = _stack(chip, known)
    # A phone makes up a new id for each field, which identifies nothing.
    return frozenset(uid for uid in uids if len(uid) > 4 or uid[0] != _RANDOM_ID)


def _one_or_none(chip: Mfrc522, known: bytes | None = None) -> set[bytes] | None:
    """Reads a lone tag or none, with no halt. Otherwise returns None, with every tag left idle."""
    if not _request(chip, likely=bool(known)):
        return set()
    uid = _select_known(chip, known) if known else _discover(chip)
    # A request sends the selected tag back to idle in silence, so only another can answer it.
    if uid and not _request(chip, likely=False):
        return {uid}
    _halt(chip)  # This also sends a tag that is not selected back to idle.
    return None


def _stack(chip: Mfrc522, known: frozenset[bytes]) -> set[bytes]:
    uids: set[bytes] = set()
    expected = sorted(known)
    while _request(chip, likely=bool(expected)):
        if uid := _select_known(chip, expected.pop()) if expected else _discover(chip):
            if uid in uids or len(uids) == MAX_TAGS:
                raise GarbledError
            uids.add(uid)
            _halt(chip)
    return uids


def _request(chip: Mfrc522, likely: bool) -> bool:
    """Unlike tags collide in their ATQA, so it counts only as a sign of life."""
    return chip.transceive(_REQA, _ATQA_BITS if likely else 0, last_bits=7) is not None


def _halt(chip: Mfrc522) -> None:
    chip.transceive(_HLTA + crc_a(_HLTA), 0)
    chip.hold_off(_HALT_S)


def _select_known(chip: Mfrc522, uid: bytes) -> bytes | None:
    """Select a tag by its id, which needs no anticollision. The tag checks the BCC and the CRC."""
    levels = _levels(uid)
    for n, level in enumerate(levels):
        if _select(chip, _SELECT_CODES[n], level) is not (n + 1 < len(levels)):
            return None
    return uid


def _discover(chip: Mfrc522) -> bytes:
    """Select any one tag, and return its whole id."""
    uid = b""
    for code in _SELECT_CODES:
        level = _anticollision(chip, code)
        more = _select(chip, code, level)
        if more is False:
            return uid + level[:4]
        if more is None or level[:1] != _CASCADE_TAG:
            break
        uid += level[1:4]
    raise GarbledError


def _select(chip: Mfrc522, code: int, level: bytes) -> bool | None:
    """Whether the id goes on to another level, or None if no tag has these bytes."""
    frame = bytes([code, _NVB_WHOLE, *level])
    if (sak := chip.transceive(frame + crc_a(frame), _SAK_BITS)) is None:
        return None
    data = _sized(sak, _SAK_BITS).value.to_bytes(3, "little")
    if sak.collided or crc_a(data[:1]) != data[1:]:
        raise GarbledError
    return bool(data[0] & _SAK_MORE_LEVELS)


def _anticollision(chip: Mfrc522, code: int) -> bytes:
    prefix = known = 0
    while True:
        whole, spare = divmod(known, 8)
        frame = bytes([code, (2 + whole) << 4 | spare])
        frame += prefix.to_bytes(whole + bool(spare), "little")
        wanted = _LEVEL_BITS - known
        answer = _sized(chip.transceive(frame, wanted, spare, rx_align=spare), wanted)
        prefix |= answer.value << known
        if not answer.collided:
            break
        if known == 0 and answer.coll_pos:
            known = answer.coll_pos
        elif known < 32:
            # Drivers disagree on where CollPos counts from once bits are known, so do without it.
            # The next bit either was agreed or collided, and either way some tag has it.
            known += 1
        else:
            raise GarbledError
        prefix &= (1 << known) - 1

    level = prefix.to_bytes(5, "little")
    if level != _with_bcc(level[:4]):
        raise GarbledError
    return level


@lru_cache(maxsize=256)
def _levels(uid: bytes) -> tuple[bytes, ...]:
    if len(uid) == 4:
        return (_with_bcc(uid),)
    return (_with_bcc(_CASCADE_TAG + uid[:3]), *_levels(uid[3:]))


def _with_bcc(part: bytes) -> bytes:
    return bytes([*part, part[0] ^ part[1] ^ part[2] ^ part[3]])


def _sized(answer: Answer | None, bits: int) -> Answer:
    if answer is None or answer.bits != bits:
        raise GarbledError
    return answer
