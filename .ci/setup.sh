# shellcheck shell=bash
# Shared by examples/run, tests/run and .ci/run, which source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# missing_packages LIST...: prints the Debian packages that the lists name and this machine lacks. Nothing without apt.
missing_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package
    while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || echo "$package"
    done < <(grep -hv -e '^#' -e '^$' "$@" | sort -u)
}

# install_packages LIST...: installs the Debian packages that the lists name and this machine lacks.
# Without apt it does nothing, and CMake finds or fetches the libraries.
install_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    read -ra missing <<<"$(missing_packages "$@" | xargs)"
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    [[ $EUID -eq 0 ]] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update >&2 || true # one unreachable source does not mean that ours is
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 ||
        echo "Could not install them. CMake will fetch the libraries that it cannot find." >&2
}

# require_packages LIST...: as install_packages, but fails if one is still missing. Otherwise a wrong name in a list
# would go unseen on a machine that has the right package already.
require_packages() {
    install_packages "$@"
    local missing
    missing=$(missing_packages "$@" | xargs)
    [[ -z $missing ]] || echo "These packages are listed and could not be installed: $missing" >&2
    [[ -z $missing ]]
}

# install_from_conda NAME[=VERSION] [DEPENDENCY...]: puts a conda-forge package that Debian lacks in .build/conda/NAME.
install_from_conda() {
    local prefix=$root/.build/conda/${1%%=*}
    [[ -d $prefix/include ]] || micromamba create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge "$@"
}

# download_debian_sources SUITE FOLDER PACKAGE...: unpacks the upstream source of each package into FOLDER/PACKAGE.
# apt works in a folder of its own here, so the system's settings stay as they are.
download_debian_sources() (
    local suite=$1 folder=$2 mirror package
    shift 2
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
    mkdir -p "$folder"/apt/{lists/partial,cache} && cd "$folder/apt" || exit
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache")
    "${apt[@]}" update && "${apt[@]}" source --download-only "$@" || exit
    for package; do
        mkdir -p "../$package" && tar -xf "$package"_*.orig.tar.?z --strip-components 1 -C "../$package" || exit
    done
)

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
