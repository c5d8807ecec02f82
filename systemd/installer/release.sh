# shellcheck shell=bash
# A release is a venv of its own, named after what went into it, with its copy of systemd/.

PYTHON=$ROOT/usr/bin/python3
PARTS=(LICENSE README.md pyproject.toml requirements.lock equity firmware hw-sim systemd table web)

source_files() {
    (cd "$SOURCE" && find "${PARTS[@]}" \
        \( -name __pycache__ -o -path web/node_modules -o -path web/static -o -path web/schema.d.ts \) -prune \
        -o -type f -print0 | LC_ALL=C sort -z)
}

release_name() {
    {
        source_files | (cd "$SOURCE" && xargs -0 sha256sum)
        "$PYTHON" -c 'import sys; print(sys.version_info[:2])'
        gpio_package
    } | sha256sum | sed -E 's/^(.{12}).*/release-\1/'
}

is_built() {
    [[ -e $1/built ]]
}

build() {
    local release=$1 work=$HOME_DIR/work
    rm -rf "$release" "$work"
    mkdir -p "$work/source"
    # shellcheck disable=SC2064 # These are local, and would be gone by then.
    trap "rm -rf ${release@Q} ${work@Q}; echo 'The build failed, and the table is as it was. Check the network, and run this again.' >&2" EXIT

    # The build uses a copy, so that root leaves nothing in your folder. /tmp may be in memory.
    source_files | tar -C "$SOURCE" --null -T - -c | tar -C "$work/source" --no-same-owner --no-same-permissions -x
    chmod -R a+rX "$work/source"
    "$PYTHON" -m venv "$release"
    pip_install "$release" "$work/source"
    if [[ -x $CURRENT/bin/pip ]] && "$CURRENT/bin/pip" show --quiet mfrc522 2>/dev/null; then
        pip_install "$release" --no-deps mfrc522==0.0.7 # The owner added it as a driver.
    fi
    link_hardware_modules "$release"
    cp -r "$work/source/systemd" "$release/"
    chmod a+x "$release"/systemd/*.sh "$release"/systemd/{kiosk,stick}/*.sh

    rm -rf "$work"
    sync
    touch "$release/built"
    trap - EXIT
}

pip_install() {
    local work=$HOME_DIR/work
    local lock=file://$work/source/requirements.lock
    TMPDIR=$work npm_config_cache=$work/npm PIP_CONSTRAINT=$lock PIP_BUILD_CONSTRAINT=$lock \
        "$1/bin/pip" install --quiet --no-cache-dir --disable-pip-version-check "${@:2}"
}

# Only these come from the system. With all its packages in sight, numba would import a SciPy
# that was built for another numpy.
link_hardware_modules() {
    local site module
    site=$("$1/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    "$PYTHON" -I - spidev RPi lgpio _lgpio <<'END' | while read -r module; do ln -s "$module" "$site/"; done
import importlib.util, sys
for spec in filter(None, map(importlib.util.find_spec, sys.argv[1:])):
    print(*spec.submodule_search_locations or [spec.origin], sep="\n")
END
}

remove_other_releases() {
    find "$HOME_DIR" -maxdepth 1 -name 'release-*' ! -samefile "$1" -exec rm -rf {} +
}
