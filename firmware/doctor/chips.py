"""What each chip says it is, and whether its digital self-test agrees."""

from binascii import crc32

from firmware import registers
from firmware.doctor.findings import Cause, Examination
from firmware.doctor.probe import UNDRIVEN, Probe
from firmware.registers import Reg

_NXP = (0x90, 0x91, 0x92)
_MAKES = {0x88: "an FM17522", 0x89: "an FM17522E", 0xB2: "a clone", 0x12: "a counterfeit"}
# Each version's self-test gives 64 bytes with this CRC-32.
_SELF_TESTS = {0x91: 0x57AB9CA0, 0x92: 0x367110C6, 0x88: 0xF4D32EDB, 0xB2: 0x1EEA75C7}
_SELF_TEST, _SELF_TEST_S = 0x09, 0.005


def check(probe: Probe, exam: Examination) -> None:
    clones: dict[str, list[int]] = {}
    for channel in exam.reliable:
        version = probe.value(channel, Reg.VERSION)
        if version in UNDRIVEN:
            exam.find(Cause.BAD_CONTACT, [channel])
            continue
        verdict = "unknown"
        if wanted := _SELF_TESTS.get(version):
            # Good chips are reported to fail it the first time.
            passed = any(crc32(_self_test(probe, channel)) == wanted for _ in range(2))
            verdict = "passed" if passed else "failed"
        exam.note(channel, "Version", f"{version:02X}")
        exam.note(channel, "Self-test", verdict)
        if version not in _NXP:
            make = _MAKES.get(version, "an unknown make")
            clones.setdefault(f"version {version:02X} is {make}", []).append(channel)
        elif verdict == "failed":
            clones.setdefault("it claims to be, but fails the self-test", []).append(channel)
    for detail, channels in clones.items():
        exam.find(Cause.CLONE, channels, detail)


def _self_test(probe: Probe, channel: int) -> bytes:
    """Follows the data sheet. The chip then reads no tag until it is reset."""
    registers.soft_reset(probe.bus, channel)
    probe.wait_for_start()
    probe.write(channel, Reg.FIFO_DATA, *bytes(25))
    probe.write(channel, Reg.COMMAND, registers.MEM)
    probe.write(channel, Reg.AUTO_TEST, _SELF_TEST)
    probe.write(channel, Reg.FIFO_DATA, 0)
    probe.write(channel, Reg.COMMAND, registers.CALC_CRC)
    probe.clock.sleep(_SELF_TEST_S)
    probe.write(channel, Reg.COMMAND, registers.IDLE)
    return bytes(probe.read(channel, Reg.FIFO_DATA, registers.FIFO_SIZE))
