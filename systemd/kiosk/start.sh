#!/usr/bin/env bash
# This shows the page that the table names, and ends when it names another or the page dies.
# systemd then starts it again.
set -euo pipefail

CHECKS=90 # The page may be away for so many, 2 s apart. A slow Pi must start its browser in that.
url_file=${POKERTABLE_ROOT:-}/run/pokertable/kiosk

if [[ ! -e $url_file ]]; then
    printf '\n  Waiting for the poker table. If this stays, run: systemctl status pokertable\n' >&0 || true
fi
until page=$(cat "$url_file" 2>/dev/null); do sleep 1; done

browser=(
    "$(command -v chromium || command -v chromium-browser)"
    --kiosk --ozone-platform=wayland --incognito
    --noerrdialogs --no-first-run --no-default-browser-check --no-memcheck
    --password-store=basic --disable-features=Translate
    --disable-background-networking --disable-component-update
    --autoplay-policy=no-user-gesture-required # Nobody can tap it to let a tournament's clock chime.
    --enable-speech-dispatcher # Without it, the page has no voice for a bot.
    --ipc-connection-timeout=120 # On a busy boot it would give up on its own processes after 15 s.
    --ignore-certificate-errors # The certificate is home-made, on this very machine.
)
# Raspberry Pi OS Lite has no PulseAudio, and the voice would not try ALSA by itself.
mkdir -p "$HOME/.config/speech-dispatcher"
printf 'AudioOutputMethod "pulse,alsa"\nLogLevel 1\n' >"$HOME/.config/speech-dispatcher/speechd.conf"
# Any user can read a process's arguments, so the address and its keys go in a private file.
umask 077
printf '<meta http-equiv="refresh" content="0; url=%s">\n' "$page" >"$HOME/start.html"
cage -d -s -- "${browser[@]}" "file://$HOME/start.html" & # -s leaves Ctrl-Alt-F2 for a login.
cage=$!
trap 'kill "$cage" 2>/dev/null; wait' EXIT

# A page that has crashed, frozen or never loaded leaves the browser running, but not connected.
is_connected() {
    [[ $page =~ :([0-9]+)/ && $(ss -Htne state established "dport = :${BASH_REMATCH[1]}") == *" uid:$UID "* ]]
}

# While the table restarts there is no such file, and the page waits for it by itself.
away=0
while kill -0 "$cage" 2>/dev/null && [[ $(cat "$url_file" 2>/dev/null || echo "$page") == "$page" ]]; do
    if [[ ! -e $url_file ]] || is_connected; then
        away=0
    elif ((++away >= CHECKS)); then
        echo "The page is not connected to the table, so the browser is started afresh."
        break
    fi
    sleep 2
done
