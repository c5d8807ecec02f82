#!/usr/bin/env bash
# This installs, upgrades or removes the table on a Raspberry Pi. docs/pi.md describes it.
set -euo pipefail
shopt -s inherit_errexit
umask 022

SOURCE=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
ROOT=${POKERTABLE_ROOT:-} # The tests set a throw-away root.
HOME_DIR=$ROOT/opt/pokertable
CURRENT=$HOME_DIR/current
DATA=$ROOT/var/lib/pokertable
CACHE=$ROOT/var/cache/pokertable
BACKUPS=$ROOT/var/backups/pokertable
STICKS=$ROOT/media/pokertable
RUN_DIR=$ROOT/run/pokertable

# shellcheck source-path=SCRIPTDIR
{
    source "$SOURCE/systemd/installer/checks.sh"
    source "$SOURCE/systemd/installer/system.sh"
    source "$SOURCE/systemd/installer/release.sh"
    source "$SOURCE/systemd/installer/switch.sh"
}

usage() {
    cat <<END
Usage: sudo $0 [OPTION]...

Installs the table from this folder, or upgrades it. It is safe to run again.

  --dry-run     Say what would be done, and change nothing
  --no-kiosk    Leave the HDMI port alone. Later runs remember this
  --kiosk       Put the page on the HDMI port after all
  --uninstall   Remove the program, and keep the decks, hands and settings
END
}

main() {
    local action=install_table
    dry_run='' kiosk='' reboot_for=''
    for option; do
        case $option in
            --dry-run) dry_run=yes ;;
            --kiosk) kiosk=on ;;
            --no-kiosk) kiosk=off ;;
            --uninstall) action=uninstall_table ;;
            -h | --help) usage && exit ;;
            *) refuse "There is no option $option. See --help." ;;
        esac
    done
    [[ $dry_run ]] || lock_as_root
    "$action"
    [[ ! $dry_run ]] || echo "That was a dry run. Nothing has been changed."
}

install_table() {
    check_machine
    kiosk=${kiosk:-$(default_kiosk)}
    local packages release
    packages=$(missing_packages)
    release=$HOME_DIR/$(release_name)
    check_disk "$release" "$packages"

    [[ ! -e $PENDING ]] || step "Finish the upgrade that was cut short" resume_switch
    [[ ! $packages ]] || step "Install $packages" install_packages "$packages"
    spi_is_on || step "Turn SPI on" raspi-config nonint do_spi 0
    is_built "$release" || step "Build the program in $release, which takes some minutes" build "$release"
    if [[ $CURRENT -ef $release ]] && is_in_place && systemctl --quiet is-active pokertable; then
        verdict="This version is already running, and was left alone. Its status is $(systemctl show --value -p StatusText pokertable)"
    else
        switch_to "$release"
    fi
    step "Leave the kiosk $kiosk" "kiosk_$kiosk"
    [[ $dry_run ]] || report
}

uninstall_table() {
    step "Stop the kiosk and the table" disable_services
    step "Remove the program, its units and its cache" remove_files
    echo "The decks, hands and settings stay in $DATA, and any backups in $BACKUPS."
}

report() {
    printf '\n%s\n\n' "$verdict"
    [[ ! $reboot_for ]] || echo "To $reboot_for, run: sudo reboot"
    echo "The table's address is $(cat "$RUN_DIR/address" 2>/dev/null || echo "http://$(hostname -s).local:8080/")"
    as_the_table code || true # It says why if it can't, and the table is installed all the same.
}

# Every change is made through this, which is what makes a dry run.
step() {
    echo "==> $1"
    [[ $dry_run ]] || "${@:2}"
}

refuse() {
    echo "Error: $1" >&2
    exit 2
}

main "$@"
