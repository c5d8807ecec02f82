"""Finds the id of every tag in a field: ISO 14443-3 type A anticollision and selection."""

from binascii import crc_hqx

from firmware.mfrc522 import Answer, GarbledError, Mfrc522

GUARD_S = 0.0051  # from field on to the first command
MAX_TAGS = 24  # on one reader: a muck that holds ten hands and the burns

_REQA, _HLTA = b"\x26", b"\x50\x00"
_SELECT_CODES = (0x93, 0x95, 0x97)
_NVB_WHOLE = 0x70
_CASCADE_TAG = 0x88
_SAK_MORE_LEVELS = 0x04
_LEVEL_BITS = 40  # four bytes and their BCC
_MIRROR = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def crc_a(data: bytes) -> bytes:
    """CRC_A is the CCITT CRC with its bits mirrored, and so is its preset of 6363."""
    return crc_hqx(data.translate(_MIRROR), 0xC6C6).to_bytes(2).translate(_MIRROR)


def inventory(chip: Mfrc522) -> frozenset[bytes]:
    """The field must be fresh, so that every tag is idle."""
    uids: set[bytes] = set()
    for _ in range(MAX_TAGS):
        # Unlike tags collide in their ATQA, so it counts only as a sign of life.
        if chip.transceive(_REQA, last_bits=7) is None:
            if uids:
                raise GarbledError  # the tag that collided with the last one has gone quiet
            return frozenset()
        uid, alone = _select(chip)
        if uid in uids:
            break
        uids.add(uid)
        if alone:
            return frozenset(uids)
        chip.transceive(_HLTA + crc_a(_HLTA))
    raise GarbledError


def _select(chip: Mfrc522) -> tuple[bytes, bool]:
    """The whole id of one tag, and whether it was the only one to answer."""
    uid, alone = b"", True
    for code in _SELECT_CODES:
        level, collided = _anticollision(chip, code)
        alone &= not collided
        frame = bytes([code, _NVB_WHOLE, *level])
        sak = _expect(chip.transceive(frame + crc_a(frame)), bits=24)
        data = sak.value.to_bytes(3, "little")
        if sak.collided or crc_a(data[:1]) != data[1:]:
            raise GarbledError
        if not data[0] & _SAK_MORE_LEVELS:
            return uid + level[:4], alone
        if level[0] != _CASCADE_TAG:
            raise GarbledError
        uid += level[1:4]
    raise GarbledError


def _anticollision(chip: Mfrc522, code: int) -> tuple[bytes, bool]:
    """One tag's five bytes at this cascade level, and whether others differed from them."""
    prefix = known = 0
    while True:
        whole, spare = divmod(known, 8)
        frame = bytes([code, (2 + whole) << 4 | spare]) + prefix.to_bytes(
            whole + bool(spare), "little"
        )
        answer = _expect(chip.transceive(frame, spare, rx_align=spare), _LEVEL_BITS - known)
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
    if level[0] ^ level[1] ^ level[2] ^ level[3] != level[4]:
        raise GarbledError
    return level, known > 0


def _expect(answer: Answer | None, bits: int) -> Answer:
    if answer is None or answer.bits != bits:
        raise GarbledError
    return answer
