#!/bin/sh
# Installs the project with the extras in $1 into .venv, on the Python 3.10 that Rasa needs.
set -eu

fail() {
    echo "$1" >&2
    exit 1
}

find_python_310() {
    for python in python3.10 python3 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.10*/bin/python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
}

python_310=$(find_python_310)
uv=$(command -v uv) && "$uv" --version >/dev/null 2>&1 || uv=.tools/bin/uv
if [ ! -x "$uv" ]; then
    python=${python_310:-python3}
    # Debian ships Python without venv or without pip, so either will do.
    { "$python" -m venv .tools && .tools/bin/python -m pip install --quiet uv; } >/dev/null 2>&1 ||
        "$python" -m pip install --quiet --upgrade --target .tools uv ||
        fail "Could not install uv with pip. Install it (https://docs.astral.sh/uv/) and run make again."
fi

if [ ! -x .venv/bin/python ]; then
    "$uv" venv --quiet --python "${python_310:-3.10}" .venv 2>/dev/null ||
        fail "Rasa needs Python 3.10, which could not be downloaded: install it (for example 'pyenv install 3.10') and run make again."
fi

echo "Installing into .venv; the first time takes a few minutes."
"$uv" pip install --quiet --compile-bytecode --python .venv --constraint constraints.txt --editable ".[$1]"
