#!/usr/bin/env bash
# Makes .venv-wine: Windows Python with this checkout's wheel, and a Wine prefix that can run it.
# For Debian 12's Wine 8. Each step that works round a fault of Wine's says so.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/setup.sh
folder=$PWD/.venv-wine site=$PWD/.venv-wine/python/Lib/site-packages

has wine && has lld-link-14 || install_debian_packages wine wine64 lld-14
has micromamba || fail "micromamba is missing. It fetches conda-forge's Python for Windows."

for_windows() {
    python -m pip install -qq --disable-pip-version-check --no-compile --upgrade --target "$site" \
        --platform win_amd64 --python-version 3.11 --only-binary=:all: "$@"
}

[[ -f $folder/python/python.exe ]] ||
    micromamba create -qy -p "$folder/python" --platform win-64 -c conda-forge python=3.11
rm -rf "$folder/wheel" "$site"/chase "$site"/chase-*
python -m pip wheel -qq --disable-pip-version-check --no-deps -w "$folder/wheel" .
if cmp -s pyproject.toml "$folder/installed.toml"; then
    for_windows --no-deps "$folder"/wheel/*.whl
    exit
fi
# pip reads markers by this system, so what only Windows needs is named.
for_windows "$folder"/wheel/*.whl pyinstaller pytest colorama pefile pywin32-ctypes

export WINEPREFIX=$folder/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
wine wineboot --init </dev/null &>/dev/null
wineserver --wait

# Rust's extension modules import a library that Wine lacks. An older function does the same job.
echo "EXPORTS ProcessPrng=advapi32.SystemFunction036" >"$folder/random.def"
as --64 -o "$folder/empty.o" /dev/null
objcopy -O pe-x86-64 --add-section .rdata="$folder/random.def" "$folder/empty.o" "$folder/empty.obj"
lld-link-14 /dll /noentry /machine:x64 "/def:$folder/random.def" "$folder/empty.obj" \
    "/out:$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

# Wine loses an empty message on a pipe, which is how a process pool wakes itself.
sed -i 's/self._writer.send_bytes(b"")/self._writer.send_bytes(b".")/' \
    "$folder/python/Lib/concurrent/futures/process.py"
# With no graphics card, Wine shows no OpenGL in a child window.
sed -i 's/GetDC(self._view_hwnd)/GetDC(self._hwnd)/' "$site/pyglet/window/win32/__init__.py"
cp pyproject.toml "$folder/installed.toml"
