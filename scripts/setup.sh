#!/bin/sh
# Creates .venv with netlecture and the extras named in $1, installing system packages if need be.
set -eu
cd "$(dirname "$0")/.."
extras=$1
log=setup.log
versions="3.13 3.12 3.11 3.14"
# Homebrew's plain "python" is the newest, for which some packages have no build yet.
brew_python=python@3.13
: >"$log"

has() { command -v "$1" >/dev/null 2>&1; }
logged() { echo "\$ $*" >>"$log" && "$@" >>"$log" 2>&1; }
is_recent() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

fail() {
    if [ -s "$log" ]; then
        echo "The end of $log:"
        tail -n 30 "$log" || :
        echo
    fi
    printf '%s\n' "$@" "Or, with no need for root or a compiler, use conda-forge:" \
        "    conda create -n netlecture -c conda-forge python=3.12 manim=0.22 typst-py pip" \
        "    conda activate netlecture" \
        "    make render"
    exit 1
} >&2

# Takes the first recent Python that the test in $1 accepts. A finished .venv keeps its own.
find_python() {
    if [ -n "${PYTHON:-}" ]; then
        set -- "$1" "$PYTHON"
    else
        earlier=
        [ ! -f .venv/.python ] || read -r earlier <.venv/.python
        set -- "$1" "$earlier" python3
        for version in $versions; do set -- "$@" "python$version"; done
    fi
    accepts=$1
    shift
    for python; do
        is_recent "$python" && $accepts && return
    done
    python=
}

# Conda brings Cairo's and Pango's bindings ready built.
has_conda_manim() {
    "$python" -c 'import os, sys, cairo, manimpango; os.stat(sys.prefix + "/conda-meta")' 2>/dev/null
}

find_missing() {
    missing=
    [ -n "$python" ] && has_conda_manim && return
    if [ -z "$python" ]; then
        missing=", Python 3.11 or later"
    else
        "$python" -c 'import ensurepip, venv' 2>/dev/null || missing="$missing, Python's venv"
        include=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
        [ -f "$include/Python.h" ] || missing="$missing, Python's headers"
    fi
    has cc || missing="$missing, a C compiler"
    # moderngl has no wheels for Linux on ARM.
    case $(uname -m) in aarch64 | armv*) has c++ || missing="$missing, a C++ compiler" ;; esac
    pkg-config --exists cairo 2>/dev/null || missing="$missing, Cairo's headers"
    [ "$(uname)" = Darwin ] || pkg-config --exists pangocairo 2>/dev/null ||
        missing="$missing, Pango's headers"
    missing=${missing#, }
}

# The package of the chosen Python, or else of a recent one that the command in $@ knows.
python_package() {
    if [ -n "$python" ]; then
        "$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])'
        return
    fi
    for version in $versions; do
        "$@" "python$version" >/dev/null 2>&1 && echo "python$version" && return
    done
    return 1
}

apt_offers() { apt-get install --simulate "$1-venv" "$1-dev"; }

install_command() {
    packages=
    if has apt-get; then
        case $missing in *Python*)
            name=$(python_package apt_offers) || return 0
            packages=" $name $name-venv $name-dev"
            ;;
        esac
        echo "${as_root}apt-get update && ${as_root}apt-get install -y --no-install-recommends" \
            "build-essential pkg-config libcairo2-dev libpango1.0-dev$packages"
    elif has dnf; then
        case $missing in *Python*)
            name=$(python_package dnf info) || return 0
            packages=" $name $name-devel"
            ;;
        esac
        echo "${as_root}dnf install -y gcc gcc-c++ pkgconf-pkg-config cairo-devel pango-devel$packages"
    elif has pacman; then
        echo "${as_root}pacman -S --needed --noconfirm base-devel cairo pango python"
    elif has brew; then
        case $missing in *Pango*) packages=" pango" ;; esac
        case $missing in *Python*) packages="$packages $brew_python" ;; esac
        echo "brew install cairo pkgconf$packages"
    fi
}

install_system_packages() {
    find_missing
    [ -n "$missing" ] || return 0
    as_root=
    [ "$(id -u)" = 0 ] || as_root="sudo "
    # A new machine's apt knows no packages yet, and so no Python.
    if [ -z "$python" ] && has apt-get; then logged ${as_root}apt-get update || :; fi
    command=$(install_command)
    lack="netlecture cannot be set up without: $missing."
    [ -n "$command" ] || fail "$lack" "Install that, and then make again."
    advice="Run this, and then make again:
    $command"
    case $command in sudo*) has sudo || fail "$lack" "$advice" ;; esac
    printf 'Missing: %s. Installing with:\n    %s\n' "$missing" "$command"
    export DEBIAN_FRONTEND=noninteractive
    logged sh -c "$command" || fail "$lack" "$advice"
    [ -n "$python" ] || find_python true
    find_missing
    [ -z "$missing" ] || fail "netlecture still lacks: $missing." "Install that, and then make again."
}

pip_install() {
    logged .venv/bin/python -m pip install --disable-pip-version-check "$@"
}

# .venv/.python names the interpreter of a finished set-up. Any other .venv is made afresh.
install_package() {
    if has_conda_manim; then
        venv_options=--system-site-packages pins=
    else
        venv_options= pins="--constraint constraints.txt"
    fi
    base=$("$python" -c 'import os, sys; print(os.path.realpath(sys._base_executable))')
    earlier=
    [ ! -f .venv/.python ] || read -r earlier <.venv/.python
    if [ -z "$earlier" ] || [ "$earlier" != "$base" ] || ! is_recent .venv/bin/python; then
        logged "${base:-$python}" -m venv --clear $venv_options .venv || return
    fi
    package=".${extras:+[$extras]}"
    if ! pip_install $pins --editable "$package"; then
        [ -n "$pins" ] && pip_install --editable "$package" || return
        echo "The pinned versions did not install here, so pip chose its own." >&2
    fi
    echo "$base" >.venv/.python
    echo "${PYTHON:-}" >.venv/.asked
}

installs_in_full() {
    find_missing
    [ "$python" != "$first" ] && [ -z "$missing" ] && install_package
}

has_build() { pip_install --dry-run --no-deps --only-binary :all: "$1"; }
leave_out() {
    extras=,$extras,
    extras=${extras%%,"$1",*},${extras#*,"$1",}
    extras=${extras#,}
    extras=${extras%,}
}

python=python3
has_conda_manim && [ -z "${PYTHON:-}" ] && is_recent python3 || find_python true
[ -n "$python" ] || [ -z "${PYTHON:-}" ] ||
    fail "PYTHON=$PYTHON is not Python 3.11 or later." "Name another, or leave PYTHON out."
install_system_packages
echo "Installing netlecture[$extras] into .venv; the first time takes a few minutes."
install_package && exit

lacking=
if has_build numpy; then
    has_build onnxruntime || lacking=onnxruntime
    has_build h5py || lacking="${lacking:+$lacking or }h5py"
fi
if [ -n "$lacking" ]; then
    first=$python
    echo "There is no build of $lacking for $first. Looking for another Python."
    find_python installs_in_full
    if [ -z "$python${PYTHON:-}" ] && has brew; then
        echo "Installing with: brew install $brew_python"
        ! logged brew install $brew_python || find_python installs_in_full
    fi
    [ -z "$python" ] || exit 0
    python=$first loss=
    case $lacking in *onnxruntime*)
        leave_out voice
        loss=" There is no voice, so render with --voice none, for captions only."
        ;;
    esac
    case $lacking in *h5py*)
        leave_out weights
        loss="$loss ONNX, Keras and safetensors files cannot be read."
        ;;
    esac
    if install_package; then
        echo "warning: no Python here has a build of $lacking.$loss" \
            "To mend that, install Python 3.13 and run: PYTHON=python3.13 make setup" >&2
        exit
    fi
fi
fail "netlecture could not be installed." "Mend what the log names, and then make again."
