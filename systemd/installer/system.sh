# shellcheck shell=bash
# The table needs packages, SPI, users, units, the kiosk and USB sticks.

KIOSK_MEMORY_KB=700000 # A 512 MB Pi can't hold both the table and a browser.
CURSOR_RULES=$ROOT/etc/udev/rules.d/70-pokertable-kiosk.rules

declare -A FILES=(
    [pokertable.service]=$ROOT/etc/systemd/system/pokertable.service
    [pokertable-kiosk.service]=$ROOT/etc/systemd/system/pokertable-kiosk.service
    [pokertable-stick@.service]=$ROOT/etc/systemd/system/pokertable-stick@.service
    [stick/stick.rules]=$ROOT/etc/udev/rules.d/90-pokertable-stick.rules
    [kiosk/pam.conf]=$ROOT/etc/pam.d/pokertable-kiosk
    [sysusers.conf]=$ROOT/etc/sysusers.d/pokertable.conf
    [journald.conf]=$ROOT/etc/systemd/journald.conf.d/pokertable.conf
    [pokertable.sh]=$ROOT/usr/local/bin/pokertable
)

has_package() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# rpi-lgpio serves every model, but apt would remove RPi.GPIO for it, which other programs may use.
gpio_package() {
    if has_package python3-rpi.gpio && ! grep -qa bcm2712 "$ROOT/proc/device-tree/compatible"; then
        echo python3-rpi.gpio
    else
        echo python3-rpi-lgpio # Only this one works on a Pi 5.
    fi
}

missing_packages() {
    local wanted=(python3-venv python3-spidev "$(gpio_package)" avahi-daemon curl) missing=() name
    if [[ $kiosk == on ]]; then
        wanted+=(cage xwayland iproute2 libpam-systemd) # Bookworm's cage needs Xwayland to start.
        wanted+=(speech-dispatcher speech-dispatcher-espeak-ng) # The TV speaks a bot's moves.
        has_package chromium-browser || wanted+=(chromium)
    fi
    for name in "${wanted[@]}"; do
        has_package "$name" || missing+=("$name")
    done
    echo "${missing[*]}"
}

install_packages() {
    local names
    read -ra names <<<"$1"
    {
        apt-get update -qq &&
            DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${names[@]}"
    } || refuse "apt could not install them. Check the Pi's network and its clock, and run this again."
}

spi_is_on() {
    grep -qs '^dtparam=.*spi=on' "$ROOT/boot/firmware/config.txt"
}

has_spi_device() {
    udevadm settle || true
    compgen -G "$ROOT/dev/spidev[0-9].*" >/dev/null # A Pi 5's bootloader always has spidev10.0.
}

is_in_place() {
    local name
    for name in "${!FILES[@]}"; do
        cmp -s "$CURRENT/systemd/$name" "${FILES[$name]}" || return 1
    done
    systemctl --quiet is-enabled pokertable
}

put_in_place() {
    local name
    ln -sfn "$(basename "$1")" "$CURRENT"
    for name in "${!FILES[@]}"; do
        if [[ -e $1/systemd/$name ]]; then
            install -D -m "$([[ $name == *.sh ]] && echo 755 || echo 644)" "$1/systemd/$name" "${FILES[$name]}"
        else # A rollback has gone to a version from before this file.
            rm -f "${FILES[$name]}"
        fi
    done
    systemd-sysusers "${FILES[sysusers.conf]}"
    install -d -m 700 "$DATA"
    install -d "$CACHE" "$STICKS"
    chown -Rh pokertable: "$DATA/" "$CACHE"
    sync
    systemctl daemon-reload
    systemctl try-restart systemd-journald
    systemctl --quiet enable pokertable
    systemctl --quiet enable --now avahi-daemon || echo "Without avahi-daemon, the table has no .local name."
}

# The kiosk stays as it is. At first, it is on wherever it fits.
default_kiosk() {
    if [[ -e $HOME_DIR/kiosk ]]; then
        cat "$HOME_DIR/kiosk"
    elif (($(awk '/^MemTotal:/ { print $2 }' "$ROOT/proc/meminfo") < KIOSK_MEMORY_KB)); then
        echo "This Pi has too little memory for a browser, so open the table's address on the TV itself." >&2
        echo off
    else
        echo on
    fi
}

kiosk_on() {
    echo on >"$HOME_DIR/kiosk"
    install -D -m 644 "$CURRENT/systemd/kiosk/no-cursor.rules" "$CURSOR_RULES"
    systemctl --quiet enable pokertable-kiosk
    # Started now, it would take the screen on which this may be running.
    systemctl --quiet is-active pokertable-kiosk || reboot_for=${reboot_for:-put the page on the HDMI port}
}

kiosk_off() {
    echo off >"$HOME_DIR/kiosk"
    disable_kiosk
}

disable_kiosk() {
    rm -f "$CURSOR_RULES"
    if systemctl --quiet is-active pokertable-kiosk; then
        systemctl start getty@tty1 # This stops the kiosk.
    fi
    [[ ! -e ${FILES[pokertable-kiosk.service]} ]] || systemctl --quiet disable --now pokertable-kiosk
}

disable_services() {
    disable_kiosk
    [[ ! -e ${FILES[pokertable.service]} ]] || systemctl --quiet disable --now pokertable
    systemctl stop 'pokertable-stick@*.service'
}

# The users stay, since one owns the data. So do SPI and apt's packages, which others may use.
remove_files() {
    rm -rf "${FILES[@]}" "$HOME_DIR" "$CACHE"
    rmdir "$STICKS" 2>/dev/null || true # A stick that is still mounted there must keep its files.
    systemctl daemon-reload
}
