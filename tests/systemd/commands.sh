#!/usr/bin/env bash
# Stands in for whichever of a Pi's commands it is linked as. Its state is files in $state.
set -euo pipefail
root=$POKERTABLE_ROOT
state=$root/../state
name=${0##*/}
echo "$name $*" >>"$state/calls"

# The power fails at the given sync.
if [[ -e $state/cut_at && $(grep -c ^sync "$state/calls") == $(<"$state/cut_at") ]]; then
    rm -rf "$state/cut_at" "$state/active/pokertable" "$root/run/pokertable"
    kill -KILL "$(<"$state/installer")"
fi

# A release's `table/version` says how it behaves.
pokertable() {
    local version data=${XDG_DATA_HOME:-}/pokertable
    version=$(<"${0%/*}/../version")
    case $1:$version in
        equity:cannot-compile) exit 1 ;;
        equity:interrupted) kill -HUP "$(<"$state/installer")" ;;
        equity:*) echo "$version" >"${NUMBA_CACHE_DIR:-$state}/engine" ;;
        doctor:*)
            [[ ! -e $state/active/pokertable ]] || { echo "The bus is held." && exit 2; }
            cat "$state/verdict" && grep -q pass "$state/verdict"
            ;;
        code:*) echo "To be the host, type: 123456" ;;
        serve:*)
            echo "opened by $version" >>"$data/table.db"
            [[ $version != crashes ]] || exit 1
            mkdir -p "$root/run/pokertable"
            echo "http://felt.local:8080/" >"$root/run/pokertable/address"
            echo "http://127.0.0.1:8080/#key=k" >"$root/run/pokertable/kiosk"
            echo "$version" >"$state/active/pokertable"
            ;;
        *) echo "ran $* on $data" ;;
    esac
}

systemctl() {
    [[ $1 != --quiet ]] || shift
    local unit=${*: -1}
    case $1 in
        is-active | is-enabled) [[ -e $state/${1#is-}/$unit ]] ;;
        enable) touch "$state/enabled/$unit" ;;
        disable) rm -f "$state/enabled/$unit" && systemctl stop "$unit" ;;
        stop) rm -rf "$state/active/$unit" "$root/run/$unit" ;;
        start)
            [[ $unit == pokertable ]] || exit 0
            XDG_DATA_HOME=$root/var/lib "$root/opt/pokertable/current/bin/pokertable" serve
            ;;
        show) [[ $(<"$state/active/$unit") == restarts ]] && echo $$ || echo ok ;;
    esac
}

curl() {
    [[ ${*: -1} == http://127.0.0.1:8080/healthz ]]
    case $(<"$state/active/pokertable") in
        stalls) exit 22 ;;
        cannot-save) echo '{"status":"degraded","saving":false}' ;;
        *) echo '{"status":"ok","saving":true}' ;;
    esac
}

python3() {
    case $1 in
        -m) mkdir -p "$3"/{bin,site} && ln -s "$(readlink "$0")" "$3/bin/pip" && ln -s "$(readlink "$0")" "$3/bin/python" ;;
        -c) echo "(3, 13)" ;;
        -I) PYTHONPATH=$root/usr/lib/python3 exec "$REAL_PYTHON" -S "${@:2}" ;;
    esac
}

pip() {
    local venv=${0%/*}/.. wanted=${*: -1}
    case $1:$wanted in
        show:*) [[ -e $venv/site/$wanted ]] ;;
        install:mfrc522*) touch "$venv/site/mfrc522" ;;
        install:*)
            [[ -e ${PIP_CONSTRAINT#file://} && $(<"$wanted/table/version") != cannot-build ]]
            cp "$wanted/table/version" "$venv/"
            ln -s "$(readlink "$0")" "$venv/bin/pokertable"
            ;;
    esac
}

apt_get() {
    [[ ! -e $state/offline ]] || exit 100
    for word; do
        [[ $word == -* || $word == *::* || $word == "$1" ]] || touch "$state/packages/$word"
    done
}

# Until it is killed, or at once if the test wants the browser to crash.
cage() {
    [[ -e $state/crash ]] || exec tail -f /dev/null
}

case $name in
    pokertable | systemctl | curl | python3 | pip | apt-get | cage) "${name/-/_}" "$@" ;;
    python) realpath "${0%/*}/../site" ;;
    id) if [[ $* == *pokertable ]]; then echo 987; else cat "$state/uid"; fi ;;
    lsblk) cat "$state/${*: -2:1}${*: -1}" ;;
    df) printf 'Avail\n %s\n' "$(<"$state/free_mb")" ;;
    dpkg) cat "$state/architecture" ;;
    dpkg-query) [[ -e $state/packages/${*: -1} ]] && printf installed ;;
    raspi-config)
        echo dtparam=spi=on >>"$root/boot/firmware/config.txt"
        [[ -e $state/spi_needs_a_reboot ]] || touch "$root/dev/spidev0.0"
        ;;
    mv) [[ ! -e $state/no_room || $* != *-failed ]] && exec /bin/mv "$@" ;;
    ss)
        [[ $* == *:8080 && ! -e $state/page_died ]] && owner=$UID || owner=${UID}1
        echo "0 0 127.0.0.1:40000 127.0.0.1:8080 uid:$owner ino:1 sk:1"
        ;;
    runuser) "${@:4}" ;;
    sudo) echo 0 >"$state/uid" && exec "$@" ;;
    journalctl) echo "the last line of the log" ;;
esac
