# shellcheck shell=bash
# These checks run before anything changes.

BUILD_MB=1000 # This covers the venv, its downloads and its build tools.
BROWSER_MB=1200
SPARE_MB=200

lock_as_root() {
    [[ $(id -u) == 0 ]] || refuse "This needs root. Run it with sudo."
    exec 9>"$ROOT/run/pokertable-install.lock"
    flock --nonblock 9 || refuse "The installer is already running. Wait for it to finish."
}

check_machine() {
    local architecture codename
    if ! command -v raspi-config >/dev/null; then
        refuse "This is not Raspberry Pi OS. To try the table here, run: make demo"
    fi
    # uname would mislead, since the 32-bit system runs a 64-bit kernel on a Pi 4 or 5.
    architecture=$(dpkg --print-architecture)
    if [[ $architecture != arm64 ]]; then
        refuse "This system is 32-bit ($architecture), and the odds engine needs 64. Write the 64-bit Raspberry Pi OS Lite to the card, for a Pi 3, 4, 5 or Zero 2 W."
    fi
    codename=$(sed -n 's/^VERSION_CODENAME=//p' "$ROOT/etc/os-release")
    if [[ $codename != bookworm && $codename != trixie ]]; then
        refuse "This is Raspberry Pi OS ${codename:-of an unknown release}. Write bookworm or trixie to the card."
    fi
    if [[ ! -e $SOURCE/requirements.lock ]]; then
        refuse "$SOURCE is not a copy of the repository. Run systemd/install.sh from one."
    fi
}

check_disk() {
    local release=$1 packages=$2 need_mb=0 free_mb
    is_built "$release" || need_mb=$((BUILD_MB + SPARE_MB))
    [[ $packages != *chromium* ]] || need_mb=$((need_mb + BROWSER_MB))
    if [[ -r $DATA && ! $CURRENT -ef $release ]]; then # A backup and a rollback each copy the data.
        need_mb=$((need_mb + 2 * $(du -sm "$DATA/" | cut -f1)))
    fi
    free_mb=$(df -m --output=avail "$ROOT/" | tail -n 1)
    if ((free_mb < need_mb)); then
        refuse "This needs $need_mb MB of disk, and $((free_mb)) MB is free. Free some, as with 'sudo apt clean', or use a larger card."
    fi
}
