"""Mounting a USB stick for the table's backups."""

import shutil

import pytest

from tests.systemd.pi import SYSTEMD

FILES = {
    "etc/udev/rules.d/90-pokertable-stick.rules",
    "etc/systemd/system/pokertable-stick@.service",
}


def plug_in(pi, name, disk, mounted):
    pi.write(f"state/PKNAME/dev/{name}", f"{disk}\n")
    pi.write(f"state/MOUNTPOINT/dev/{disk or name}", mounted)
    result = pi.run(SYSTEMD / "stick/mount.sh", "start", name)
    assert result.returncode == 0, result.stdout
    return pi.calls("mount ")


@pytest.mark.parametrize(("name", "disk"), [("sda2", "sda"), ("sda", "")])
def test_a_stick_is_mounted_for_the_table_alone_and_leaves_nothing_behind(pi, name, disk):
    folder = pi.root / "media/pokertable" / name
    (mount,) = plug_in(pi, name, disk, f"\n{folder.with_name('sda1')}\n\n")
    assert "uid=987,gid=987,dmask=077,fmask=177,nosuid,nodev,noexec" in mount
    assert mount.endswith(f"/dev/{name} {folder}")
    pi.run(SYSTEMD / "stick/mount.sh", "stop", name)
    assert (pi.calls("umount"), folder.exists()) == ([f"umount --lazy {folder}"], False)


@pytest.mark.parametrize("mounted", ["\n\n/\n", "\n/boot/firmware\n/\n", "\n/mnt/photos\n"])
def test_a_disk_that_the_system_uses_is_left_alone(pi, mounted):
    assert plug_in(pi, "sda1", "sda", mounted) == []


def test_the_installed_table_may_write_to_sticks(used):
    unit = used.files()["etc/systemd/system/pokertable.service"].splitlines()
    assert "Environment=POKERTABLE_STICKS=/media/pokertable" in unit
    assert "ReadWritePaths=-/media/pokertable" in unit
    assert (set(used.files()) >= FILES, (used.root / "media/pokertable").is_dir()) == (True, True)


def test_uninstalling_deletes_nothing_from_a_stick(used):
    used.write("root/media/pokertable/sda1/photo", "mine")
    used.install("--uninstall")
    assert used.calls("systemctl stop pokertable-stick@")
    assert (used.files("media"), FILES & set(used.files())) == (
        {"pokertable/sda1/photo": "mine"},
        set(),
    )


def test_a_rollback_to_a_version_without_sticks_takes_their_rule_away(used):
    old = used.root / "opt/pokertable/current/systemd"
    shutil.rmtree(old / "stick")
    (old / "pokertable-stick@.service").unlink()
    used.fetch("crashes")
    assert "The version before is running again" in used.install(status=1)
    assert not FILES & set(used.files())
