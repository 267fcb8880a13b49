# Sourced by the other scripts. `use_environment PINS` makes .venv hold the project and these
# pinned packages, and puts it on the PATH. It does nothing when they are already installed.

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

find_python() {
  for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  fail "paumajai needs Python 3.11 or later. Install it, or set PYTHON to its path."
}

pip_install() {
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
}

use_environment() {
  venv="$root/.venv"
  if ! "$venv/bin/python" -c 'import pip' 2>/dev/null; then
    python=$(find_python)
    "$python" -m venv --clear "$venv" ||
      fail "Could not make $venv. On Debian or Ubuntu: sudo apt-get install python3-venv"
  fi
  stamp="$venv/installed-$(basename "$1")"
  wanted="$venv $(cat "$root/$1" "$root/pyproject.toml" | cksum)"
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing $1 into .venv" >&2
    pip_install --requirement "$root/$1"
    pip_install --no-deps --editable "$root"
    echo "$wanted" >"$stamp"
  fi
  PATH="$venv/bin:$PATH"
}
