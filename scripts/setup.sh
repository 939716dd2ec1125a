#!/bin/sh
# Creates .venv with netlecture and the extras named in $1, installing system packages if need be.
set -eu
cd "$(dirname "$0")/.."
extras=$1

has() { command -v "$1" >/dev/null 2>&1; }

find_python() {
    for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            python=$candidate
            return
        fi
    done
    python=
}

# Conda brings Cairo's and Pango's bindings ready built.
has_conda_manim() {
    "$python" -c 'import os, sys, cairo, manimpango; os.stat(sys.prefix + "/conda-meta")' 2>/dev/null
}

find_missing() {
    find_python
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
    pkg-config --exists cairo 2>/dev/null || missing="$missing, Cairo's headers"
    [ "$(uname)" = Darwin ] || pkg-config --exists pangocairo 2>/dev/null ||
        missing="$missing, Pango's headers"
    missing=${missing#, }
}

install_command() {
    as_root=
    [ "$(id -u)" = 0 ] || as_root="sudo "
    if has apt-get; then
        case $missing in *Python*) python_packages=" python3-venv python3-dev" ;; esac
        echo "${as_root}apt-get update && ${as_root}apt-get install -y --no-install-recommends" \
            "build-essential pkg-config libcairo2-dev libpango1.0-dev${python_packages:-}"
    elif has dnf; then
        echo "${as_root}dnf install -y gcc pkgconf-pkg-config cairo-devel pango-devel python3-devel"
    elif has pacman; then
        echo "${as_root}pacman -S --needed --noconfirm base-devel cairo pango python"
    elif has brew; then
        echo "brew install cairo pango pkg-config python"
    fi
}

give_up() {
    {
        echo "netlecture cannot be set up without: $missing."
        [ -z "$command" ] || printf 'Run this, and then make again:\n    %s\n' "$command"
        echo "Or, without root, use conda-forge:"
        echo "    conda create -n netlecture -c conda-forge python=3.12 manim=0.22 typst-py pip"
        echo "    conda activate netlecture"
        echo "    make render"
    } >&2
    exit 1
}

install_system_packages() {
    find_missing
    [ -n "$missing" ] || return 0
    command=$(install_command)
    case $command in "") give_up ;; sudo*) has sudo || give_up ;; esac
    printf 'Missing: %s. Installing with:\n    %s\n' "$missing" "$command"
    DEBIAN_FRONTEND=noninteractive sh -c "$command" || give_up
    find_missing
    [ -z "$missing" ] || give_up
}

install_package() {
    .venv/bin/python -m pip install --quiet --disable-pip-version-check "$@" --editable ".[$extras]"
}

install_system_packages
if has_conda_manim; then
    venv_options=--system-site-packages pins=
else
    venv_options= pins="--constraint constraints.txt"
fi
.venv/bin/python -m pip --version >/dev/null 2>&1 || "$python" -m venv --clear $venv_options .venv
echo "Installing netlecture[$extras] into .venv; the first time takes a few minutes."
install_package $pins || {
    [ -n "$pins" ] || exit 1
    echo "The pinned versions did not install here, so pip will choose its own." >&2
    install_package
}
