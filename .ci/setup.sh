# shellcheck shell=bash
# Shared by examples/run, tests/run and .ci/run, which source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages LIST...: installs the Debian packages that the lists name and this machine lacks.
# Without apt it does nothing, and CMake finds or fetches the libraries.
install_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done < <(grep -hv -e '^#' -e '^$' "$@" | sort -u)
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    [[ $EUID -eq 0 ]] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update >&2 || true # one unreachable source does not mean that ours is
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 ||
        echo "Could not install them. CMake will fetch the libraries that it cannot find." >&2
}

# install_from_conda NAME[=VERSION] [DEPENDENCY...]: puts a conda-forge package that Debian lacks in .build/conda/NAME.
install_from_conda() {
    local prefix=$root/.build/conda/${1%%=*}
    [[ -d $prefix/include ]] || micromamba create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge "$@"
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# configure NAME [CMAKE_OPTION...]: configures .build/NAME, with Ninja if that is installed and the folder is new.
configure() {
    local folder=$root/.build/$1
    shift
    if [[ ! -e $folder/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    cmake -S "$root" -B "$folder" "$@"
}

# build NAME [BUILD_OPTION...]
build() {
    cmake --build "$root/.build/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" "${@:2}"
}

# run_tests NAME [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$root/.build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error --timeout 300 "${@:2}"
}
