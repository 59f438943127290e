# shellcheck shell=bash
# The Debian packages that each job needs, and how they are installed. The other scripts source this.

# shellcheck disable=SC2034 # Each script picks the lists that it needs.
{
    tools_packages=(
        ca-certificates ccache cmake g++ ninja-build pkg-config
        libcli11-dev libexpected-dev libfmt-dev libzip-dev nlohmann-json3-dev qt6-base-dev
    )
    gui_packages=(
        bootstrap-icons fonts-dejavu-core libgl-dev libgl1-mesa-dri
        qt6-declarative-dev qt6-qpa-plugins qt6-quick3d-dev qt6-shadertools-dev qt6-svg-dev
        qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
        qml6-module-qtquick qml6-module-qtquick-window qml6-module-quick3d
    )
    test_packages=(librapidcheck-dev locales unzip)
    display_packages=(openbox xauth xdotool xvfb)
}

# Installs those of the given packages that are missing, and says so first.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If what follows fails, install your system's equivalents of:" >&2
        echo "  $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # One unreachable source must not stop an install that does not need it.
    "${as_root[@]}" apt-get update -qq || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; then
        echo "That failed. Creel needs Debian 12, Ubuntu 24.04 or later. Install these, and try again: ${missing[*]}" >&2
        return 1
    fi
}
