"""A throw-away root, with stand-ins for the commands that would change a real system."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from tests.support import PATIENCE_S

SYSTEMD = Path(__file__).parents[2] / "systemd"
STAND_INS = """apt-get cage chown chromium curl df dpkg dpkg-query id journalctl lsblk mount
mountpoint mv raspi-config runuser sleep ss sudo sync systemctl systemd-sysusers udevadm umount"""
FRESH = {
    "root/boot/firmware/config.txt": "#dtparam=spi=on\n",
    "root/dev/null": "",
    "root/etc/os-release": "ID=debian\nVERSION_CODENAME=trixie\n",
    "root/proc/device-tree/compatible": "raspberrypi,4-model-b\0brcm,bcm2711\0",
    "root/proc/meminfo": "MemTotal:        1892528 kB\n",
    "root/run/pokertable-install.lock": "",
    "root/usr/lib/python3/spidev.py": "",
    "root/usr/lib/python3/RPi/__init__.py": "",
    "root/usr/lib/python3/scipy/__init__.py": "",
    "state/active/ssh": "",
    "state/architecture": "arm64",
    "state/calls": "",
    "state/enabled/ssh": "",
    "state/free_mb": "5000",
    "state/packages/curl": "",
    "state/uid": "0",
    "state/verdict": "All 13 readers pass.",
}
PARTS = "LICENSE README.md pyproject.toml requirements.lock equity/a firmware/a hw-sim/a web/a"


class Pi:
    def __init__(self, folder):
        self.folder, self.root, self.state = folder, folder / "root", folder / "state"
        self.data, self.backups = (self.root / f"var/{at}/pokertable" for at in ("lib", "backups"))
        self.source = folder / "Mo's poker table"
        shutil.copytree(SYSTEMD, self.source / "systemd")
        for name, text in (FRESH | {self.source / part: "" for part in PARTS.split()}).items():
            self.write(name, text)
        for name in ["root/usr/bin/python3", *(f"bin/{name}" for name in STAND_INS.split())]:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).symlink_to(Path(__file__).with_name("commands.sh"))
        self.fetch("1")
        self.environment = {
            "PATH": f"{folder / 'bin'}:{os.defpath}",
            "HOME": str(self.state),
            "POKERTABLE_ROOT": str(self.root),
            "REAL_PYTHON": sys.executable,
        }

    def write(self, name, text=""):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def fetch(self, version):
        self.write(self.source / "table/version", version)

    def run(self, *command):
        self.write("state/calls")
        noting_its_pid = ["sh", "-c", 'echo $$ >state/installer; exec "$@"', "-", *command]
        return subprocess.run(
            ["env", "--default-signal", *noting_its_pid],  # even if the tests run under nohup
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=PATIENCE_S,
        )

    def install(self, *options, status=0):
        result = self.run(self.source / "systemd/install.sh", *options)
        assert result.returncode == status, result.stdout
        return result.stdout

    def install_until_the_power_fails(self, at_sync):
        self.write("state/cut_at", str(at_sync))
        self.install(status=-signal.SIGKILL)

    def calls(self, start=""):
        """What the last run asked of the system."""
        calls = (self.state / "calls").read_text().splitlines()
        return [call for call in calls if call.startswith(start)]

    def names(self, kind):
        return {path.name for path in (self.state / kind).iterdir()} - {"ssh"}

    @property
    def running(self):
        version = self.state / "active/pokertable"
        return version.read_text().strip() if version.exists() else None

    def files(self, under=""):
        top = self.root / under
        return {
            str(path.relative_to(top)): path.readlink() if path.is_symlink() else path.read_text()
            for path in top.rglob("*")
            if path.is_symlink() or path.is_file()
        }

    def everything(self):
        return self.files(), self.running, *map(self.names, ("active", "enabled", "packages"))
