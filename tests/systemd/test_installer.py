import fcntl

import pytest

from tests.systemd.pi import SYSTEMD

UNIT = "etc/systemd/system/pokertable.service"
KIOSK = "pokertable-kiosk"


def releases(pi):
    return list(pi.root.glob("opt/pokertable/release-*"))


def test_a_first_install(pi):
    said = pi.install()
    assert pi.running == "1"
    assert "dtparam=spi=on" in pi.files()["boot/firmware/config.txt"].splitlines()
    assert pi.files()[UNIT] == (SYSTEMD / "pokertable.service").read_text()
    assert pi.names("enabled") == {"pokertable", KIOSK, "avahi-daemon"}
    assert {"python3-spidev", "python3-rpi-lgpio", "cage", "xwayland"} <= pi.names("packages")
    assert pi.calls("systemd-sysusers")
    assert pi.data.stat().st_mode & 0o777 == 0o700
    assert pi.files("var/cache/pokertable") == {"engine": "1\n"}
    assert all(call.startswith("runuser -u pokertable ") for call in pi.calls("runuser"))
    assert said.splitlines()[-5:] == [
        "All 13 readers pass.",
        "",
        "To put the page on the HDMI port, run: sudo reboot",
        "The table's address is http://felt.local:8080/",
        "To be the host, type: 123456",
    ]


def test_the_venv_has_only_the_systems_hardware_modules(used):
    assert set(used.files("opt/pokertable/current/site")) == {"spidev.py", "RPi"}


def test_a_table_that_is_not_wired_yet_is_installed(pi):
    pi.write("state/verdict", "No reader answers.")
    assert "No reader answers." in pi.install()
    assert pi.running == "1"


def test_if_spi_needs_a_reboot_the_table_waits_for_it(pi):
    pi.write("state/spi_needs_a_reboot")
    pi.write("root/dev/spidev10.0")  # a Pi 5's, for its bootloader
    assert "To turn SPI on and start the table, run: sudo reboot" in (said := pi.install())
    assert "123456" in said
    assert (pi.running, "pokertable" in pi.names("enabled")) == (None, True)


def test_a_second_run_changes_nothing(used):
    before = used.everything()
    used.write(used.source / "table/__pycache__/cli.pyc")
    used.write(used.source / "web/node_modules/preact")
    assert "already running" in used.install()
    assert used.everything() == before
    assert not any(map(used.calls, ["systemctl stop", "apt-get", "pip", "raspi-config"]))


def test_a_second_run_mends_what_is_missing(used):
    (used.root / UNIT).unlink()
    used.run("systemctl", "stop", "pokertable")
    used.install()
    assert (used.running, UNIT in used.files(), used.calls("pip")) == ("1", True, [])


def test_an_upgrade_is_backed_up_first(used):
    data = used.files(used.data)
    used.write("root/opt/pokertable/current/site/mfrc522")
    used.fetch("2")
    assert "All 13 readers pass." in used.install()
    (backup,) = used.backups.iterdir()
    assert used.files(backup) == data
    assert used.backups.stat().st_mode & 0o777 == 0o700
    assert used.files(used.data) == data | {"table.db": "a night's hands\nopened by 2\n"}
    assert (used.running, len(releases(used))) == ("2", 1)
    assert used.files("var/cache/pokertable") == {"engine": "2\n"}
    assert "mfrc522" in used.files("opt/pokertable/current/site")


def test_five_backups_are_kept(used):
    for day in range(1, 7):
        used.write(used.backups / f"2020-01-0{day}/table.db")
    for day in (1, 6):
        used.write(used.backups / f"2020-01-0{day}-failed/table.db")
    used.write(used.backups / "mine/table.db")
    used.fetch("2")
    used.install()
    *old, failed, new, mine = sorted(path.name for path in used.backups.iterdir())
    assert old == [f"2020-01-0{day}" for day in range(3, 7)]
    assert (failed, mine) == ("2020-01-06-failed", "mine")
    assert used.files(used.backups / new)["table.db"] == "a night's hands\n"


def test_the_new_backup_is_kept_though_the_clock_is_behind(used):
    for day in range(1, 7):
        used.write(used.backups / f"2999-01-0{day}/table.db")
    used.fetch("2")
    used.install()
    assert list(used.files(used.backups).values()).count("a night's hands\n") == 1
    assert len(list(used.backups.iterdir())) == 5


@pytest.mark.parametrize(
    "version", ["crashes", "stalls", "restarts", "cannot-save", "cannot-compile", "interrupted"]
)
def test_a_failed_upgrade_is_rolled_back(used, version):
    program, data = used.files("opt"), used.files(used.data)
    used.fetch(version)
    used.write(used.source / "systemd/pokertable.service", "[Service]\n")
    result = used.run(used.source / "systemd/install.sh")
    assert result.returncode
    assert "the last line of the log\nThe upgrade failed. The version before is" in result.stdout
    assert (used.running, used.files("opt")) == ("1", program)
    assert used.files(used.data) == data | {"table.db": "a night's hands\nopened by 1\n"}
    assert used.files()[UNIT] == (SYSTEMD / "pokertable.service").read_text()
    assert used.files("var/cache/pokertable") == {"engine": "1\n"}


def test_a_rollback_sets_aside_what_the_new_version_wrote(used):
    used.fetch("crashes")
    used.install(status=1)
    (failed,) = used.backups.glob("*-failed")
    assert used.files(failed)["table.db"] == "a night's hands\nopened by crashes\n"


def test_a_rollback_needs_no_room_for_that(used):
    used.fetch("crashes")
    used.write("state/no_room")
    assert "could not be kept" in used.install(status=1)
    assert used.files(used.data)["table.db"] == "a night's hands\nopened by 1\n"
    assert len(list(used.backups.iterdir())) == 1


# The syncs follow the build, the backup, the note of what to go back to, the new units, the new
# version's removal, its data's copy, the old data's return, and the old units.
@pytest.mark.parametrize("at_sync", range(1, 9))
def test_a_power_cut_in_a_failing_upgrade_loses_nothing(used, at_sync):
    program = used.files("opt")
    used.fetch("crashes")
    used.install_until_the_power_fails(at_sync)
    if at_sync == 6:
        (used.data / "table.db").unlink()  # as if it had got a little further
    assert "The version before is running again" in used.install(status=1)
    assert (used.running, used.files("opt")) == ("1", program)
    assert used.files(used.data)["table.db"] == "a night's hands\nopened by 1\n"


def test_nights_played_since_a_power_cut_survive_the_next_failed_upgrade(used):
    used.fetch("2")
    used.install_until_the_power_fails(at_sync=4)
    used.write(used.data / "table.db", "more nights\n")
    used.fetch("crashes")
    used.install(status=1)
    assert (used.running, len(releases(used))) == ("2", 1)
    assert used.files(used.data)["table.db"] == "more nights\nopened by 2\nopened by 2\n"


def test_a_failed_build_never_stops_the_table(used):
    before = used.everything()
    used.fetch("cannot-build")
    assert "the table is as it was" in used.install(status=1)
    assert (used.everything(), used.calls("systemctl stop")) == (before, [])


def test_a_failed_first_install_can_be_put_right(pi):
    pi.fetch("crashes")
    assert "Put right what it names" in pi.install(status=1)
    pi.fetch("2")
    pi.install()
    assert (pi.running, len(releases(pi))) == ("2", 1)


def test_uninstalling_leaves_only_the_data(pi):
    fresh = set(pi.files())
    pi.install()
    data = pi.files(pi.data)
    pi.write(f"state/active/{KIOSK}")
    assert f"stay in {pi.data}" in pi.install("--uninstall")
    assert set(pi.files()) - fresh == {"var/lib/pokertable/table.db", "dev/spidev0.0"}
    assert pi.files(pi.data) == data
    assert (pi.names("active"), pi.names("enabled")) == (set(), {"avahi-daemon"})
    assert pi.calls("systemctl start") == ["systemctl start getty@tty1"]

    pi.install("--uninstall")
    pi.install()
    assert pi.files(pi.data) == {"table.db": "opened by 1\nopened by 1\n"}


def test_a_dry_run_changes_nothing(pi):
    def says(step, *options):
        pi.write("state/uid", "1000")
        before = pi.everything()
        assert f"==> {step}" in pi.install("--dry-run", *options)
        assert pi.everything() == before
        assert not any(map(pi.calls, ["chown", "systemd-sysusers", "runuser"]))
        pi.write("state/uid", "0")

    says("Turn SPI on")
    pi.install()
    pi.fetch("2")
    says("Back up")
    says("Remove the program", "--uninstall")


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("state/architecture", "armhf", "Write the 64-bit Raspberry Pi OS Lite"),
        ("state/free_mb", "900", "and 900 MB is free"),
        ("state/uid", "1000", "Run it with sudo"),
        ("state/offline", "", "Check the Pi's network"),
        ("root/etc/os-release", "VERSION_CODENAME=bullseye", "Write bookworm or trixie"),
    ],
)
def test_what_is_refused_before_anything_changes(pi, name, text, advice):
    pi.write(name, text)
    before = pi.everything()
    assert advice in pi.install(status=2)
    assert pi.everything() == before


def test_a_wrong_option_is_refused(pi):
    assert "There is no option --dryrun. See --help." in pi.install("--dryrun", status=2)
    assert "--dry-run" in pi.install("--help")
    assert not pi.calls()


def test_one_installer_runs_at_a_time(pi):
    with (pi.root / "run/pokertable-install.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "already running" in pi.install(status=2)


@pytest.mark.parametrize(
    ("chip", "has_rpi_gpio", "gets_lgpio"),
    [("bcm2712", True, True), ("bcm2711", True, False), ("bcm2837", False, True)],
)
def test_the_gpio_library_suits_the_model(pi, chip, has_rpi_gpio, gets_lgpio):
    pi.write("root/proc/device-tree/compatible", f"raspberrypi\0brcm,{chip}\0")
    pi.write("root/etc/os-release", "VERSION_CODENAME=bookworm\n")
    if has_rpi_gpio:
        pi.write("state/packages/python3-rpi.gpio")
    pi.install()
    assert ("python3-rpi-lgpio" in pi.names("packages")) == gets_lgpio


def test_a_small_pi_gets_no_kiosk_unless_asked(pi):
    pi.write("root/proc/meminfo", "MemTotal:         427072 kB\n")
    assert "too little memory for a browser" in pi.install()
    assert not {KIOSK, "chromium"} & (pi.names("enabled") | pi.names("packages"))
    pi.install("--kiosk")
    assert {KIOSK, "chromium"} <= pi.names("enabled") | pi.names("packages")


def test_no_kiosk_is_remembered(used):
    used.install("--no-kiosk")
    used.fetch("2")
    used.install()
    assert KIOSK not in used.names("enabled")
    assert not any("kiosk" in name for name in used.files("etc/udev"))


def test_the_command_works_on_the_tables_data(used):
    command = used.root / "usr/local/bin/pokertable"
    used.write("state/uid", "1000")
    assert "sudo systemctl start pokertable" in used.run(command, "serve").stdout
    assert (used.run(command, "equity").returncode, used.calls("sudo")) == (0, [])
    assert used.run(command, "links", "--json").stdout == f"ran links --json on {used.data}\n"
    assert used.calls("sudo")
    assert used.calls()[-1] == f"chown -Rh pokertable: {used.data}"
