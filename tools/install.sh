#!/bin/sh
# Install what the named jobs (make targets, make itself, or latex for one test) need and this machine lacks.
# Where apt is missing or not allowed, say what to install and go on.
set -eu
cd "$(dirname "$0")/.."

missing=
needs_python_tools=false

need_command() {
    command -v "$1" >/dev/null 2>&1 || missing="$missing $2"
}

need_package() {
    command -v dpkg-query >/dev/null 2>&1 || return 0
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
}

install_packages() {
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    command -v apt-get >/dev/null 2>&1 || return 1
    [ -z "$as_root" ] || command -v sudo >/dev/null 2>&1 || return 1
    echo "Installing:$missing"
    $as_root apt-get update -qq || true
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

install_python_tools() {
    cmp -s tools/requirements.txt .venv/requirements.txt && return 0
    echo "Installing into .venv: the Python packages in tools/requirements.txt"
    python3 -m venv .venv
    .venv/bin/python -m pip install --quiet --requirement tools/requirements.txt
    cp tools/requirements.txt .venv/
}

for job in "$@"; do
    case $job in
    make)
        need_command make make
        ;;
    run)
        need_command "${OCTAVE:-octave-cli}" octave
        need_command gnuplot gnuplot-nox
        need_command gs ghostscript
        need_command pgrep procps
        need_package libopenblas0-pthread fonts-freefont-otf
        ;;
    test)
        need_command openssl openssl
        need_command file file
        need_package octave-communications
        ;;
    build)
        need_package octave-dev libgcrypt20-dev libgmp-dev nettle-dev
        ;;
    latex)
        need_package texlive-latex-base texlive-latex-recommended
        ;;
    examples)
        need_command git git
        need_package octave-doctest
        ;;
    lint | bench | python)
        [ "$job" != lint ] || need_command clang-format clang-format
        [ "$job" != lint ] || need_command clang-tidy clang-tidy
        need_command python3 python3
        need_package python3-venv
        needs_python_tools=true
        ;;
    esac
done

if [ -n "$missing" ] && ! install_packages; then
    echo "Please install these, or your system's equivalents:$missing" >&2
fi
if $needs_python_tools; then
    install_python_tools
fi
