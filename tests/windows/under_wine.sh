#!/usr/bin/env bash
# Installs simcli into Windows' own Python under Wine, and runs the smoke test there.
# Usage: under_wine.sh FOLDER SOURCE. FOLDER keeps Python and the libraries for the next time.
set -euo pipefail
for program in wine micromamba ld; do
  command -v $program >/dev/null || { echo "This needs $program." >&2; exit 2; }
done
smoke=$(realpath "$(dirname "$0")/smoke.py")
source=$(realpath "$2")
mkdir -p "$1"
cd "$1"

# NumPy needs the real ucrtbase, and a crash must not wait for a debugger.
export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;winedbg.exe=d"
export SIMCLI_PURE=1 WINEPATH="Z:$PWD/python;Z:$PWD/python/Scripts"
unset PYTHONDONTWRITEBYTECODE
# Python under Wine needs streams that are neither closed nor plain files.
windows() { wine python/python.exe "$@" </dev/null 2>&1 | cat; }

if [ ! -e ready ]; then
  # Python 3.12 calls WMI, which Wine 8 lacks.
  micromamba create --quiet --yes --platform win-64 --prefix "$PWD/python" --channel conda-forge python=3.11
  wine winecfg -v win10
  windows -m ensurepip
  touch ready
fi

# The workbook reader takes its random numbers from a library that Wine 8 lacks. This one passes the call on.
missing=prefix/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e $missing ]; then
  printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >random.def
  ld -m i386pep --shared --entry 0 random.def -o $missing
fi

if ! cmp --silent "$source/pyproject.toml" pyproject.toml; then
  # Pip judges markers by the machine that it runs on, so Windows' own needs are named here.
  ${PYTHON:-python3} -c "import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)['project']['dependencies'], sep='\n')" \
    <"$source/pyproject.toml" >libraries.txt
  ${PYTHON:-python3} -m pip download --quiet --platform win_amd64 --python-version 3.11 --only-binary=:all: \
    --dest wheels --requirement libraries.txt colorama tzdata setuptools
  cp "$source/pyproject.toml" .
fi
install() { windows -m pip --isolated install --quiet --no-compile --no-index --find-links wheels "$@"; }
install --upgrade setuptools
install --no-build-isolation "Z:$source"

rm -rf work
windows "Z:$smoke" work
