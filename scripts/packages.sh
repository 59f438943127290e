# shellcheck shell=bash
# The Debian packages that each job needs, and how they are installed. The other scripts source this.

# What packaging/needs.txt lists for a part.
run_time_needs() {
    awk -v part="$1" '$1 == part { print $2 }' "$(dirname "${BASH_SOURCE[0]}")/../packaging/needs.txt"
}

# shellcheck disable=SC2034 # Each script picks the lists that it needs.
{
    tools_packages=(
        ca-certificates ccache cmake fonts-cabin g++ ninja-build pkg-config python3
        libglm-dev libmd4c-dev libmimalloc-dev libstb-dev libtinygltf-dev libwebp-dev
        libcli11-dev libexpected-dev libfmt-dev libxlsxwriter-dev libzip-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
        "libboost1.81-dev|libboost-dev" qt6-base-dev
    )
    gui_packages=(
        bootstrap-icons libgl-dev libqrcodegencpp-dev qt6-l10n-tools
        qt6-declarative-dev qt6-multimedia-dev qt6-quick3d-dev qt6-shadertools-dev qt6-svg-dev
    )
    mapfile -t -O "${#tools_packages[@]}" tools_packages < <(run_time_needs tools)
    mapfile -t -O "${#gui_packages[@]}" gui_packages < <(run_time_needs player)
    deb_packages=(dpkg-dev file)
    test_packages=(chromium chromium-driver librapidcheck-dev locales postgresql tiled unzip zbar-tools)
    test_packages+=("${deb_packages[@]}" appstream desktop-file-utils fish git man-db python3-jsonschema shared-mime-info zsh)
    display_packages=(openbox x11-xkb-utils xauth xdotool xvfb)
    lint_packages=(clang-format-22 clang-tidy-22 clang-tools-22 flake8 git qt6-declarative-dev-tools qt6-l10n-tools shellcheck)
    sanitizer_packages=(clang-22 libclang-rt-22-dev)
}

is_installed() {
    # shellcheck disable=SC2086 # One word for each name.
    [[ $'\n'$(dpkg-query -W -f '${db:Status-Status}\n' ${1//|/ } 2>/dev/null) == *$'\n'installed* ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

refresh_package_lists() {
    # One unreachable source must not stop an install that does not need it.
    ! command -v apt-get >/dev/null || as_root apt-get update -qq || true
}

# The first of a package's names that this release offers.
offered_name() {
    local name
    for name in ${1//|/ }; do
        [[ -z $(apt-cache madison "$name" 2>/dev/null) ]] || break
    done
    echo "$name"
}

# Installs those of the given packages that are missing, and says so first. One that releases name differently is "a|b".
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If what follows fails, install your system's equivalents of:" >&2
        echo "  $*" >&2
        return
    fi
    local package missing=() names=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt-get: ${missing[*]}" >&2
    refresh_package_lists
    for package in "${missing[@]}"; do
        [[ $package != *"|"* ]] || package=$(offered_name "$package")
        names+=("$package")
    done
    if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}"; then
        echo "That failed. Creel needs Debian 12, Ubuntu 24.04 or later. Install these, and try again: ${names[*]}" >&2
        return 1
    fi
}

# Sets web_packages: what builds the web player, in the newest version of LLVM that this release offers.
choose_web_packages() {
    local version
    for version in 22 19 18 none; do
        ! is_installed "libc++-$version-dev-wasm32" || break
    done
    if [[ $version == none ]]; then
        refresh_package_lists
        version=$(offered_name "libc++-22-dev-wasm32|libc++-19-dev-wasm32|libc++-18-dev-wasm32" | cut -d- -f2)
    fi
    web_packages=("clang-$version" "libc++-$version-dev-wasm32" "libclang-rt-$version-dev-wasm32" "lld-$version" wasi-libc)
    command -v npm >/dev/null || web_packages+=(npm)
}

# Installs what package-lock.json lists into node_modules, unless that is there already.
install_npm_packages() {
    if ! cmp -s package-lock.json node_modules/.installed; then
        echo "Installing with npm: what package.json lists" >&2
        npm ci --include=dev --loglevel=error >&2
        cp package-lock.json node_modules/.installed
    fi
}
