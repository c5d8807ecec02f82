#!/usr/bin/env bash
# This is the `pokertable` command on a Pi. It works on the installed table's own data folder.
set -euo pipefail

root=${POKERTABLE_ROOT:-}
program=$root/opt/pokertable/current/bin/pokertable

case ${1:-} in
    '' | -* | demo | equity | preflop | sim) exec "$program" "$@" ;; # These don't need the table.
    serve)
        echo "Error: The table runs as a service here. Start it with: sudo systemctl start pokertable" >&2
        exit 2
        ;;
esac
[[ $(id -u) == 0 ]] || exec sudo "$0" "$@"

# It runs as root, since its arguments are in your folders. What it writes is still the table's.
trap 'chown -Rh pokertable: "$root/var/lib/pokertable"' EXIT
XDG_DATA_HOME=$root/var/lib POKERTABLE_STICKS=$root/media/pokertable "$program" "$@"
