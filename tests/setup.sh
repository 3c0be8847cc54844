# What tests/run installs and builds. Each step does nothing when its result is already there.

fail() {
    printf 'tests/run: %s\n' "$@" >&2
    exit 2
}

has() { command -v "$1" >/dev/null; }

has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null | grep -F "$1" >/dev/null; }

install_system_packages() {
    local missing=() pair
    for pair in Xvfb:xvfb xdotool:xdotool tiled:tiled sox:sox pulseaudio:pulseaudio \
        setxkbmap:x11-xkb-utils fc-list:fontconfig git:git gcc:build-essential npm:npm \
        ffprobe:ffmpeg; do
        has "${pair%:*}" || missing+=("${pair#*:}")
    done
    for pair in libGL.so.1:libgl1 libGLU.so.1:libglu1-mesa libEGL.so.1:libegl1 \
        libEGL_mesa.so.0:libegl-mesa0 libGLX_mesa.so.0:libglx-mesa0 libopenal.so.1:libopenal1; do
        has_library "${pair%:*}" || missing+=("${pair#*:}")
    done
    compgen -G '/usr/lib*/dri/swrast_dri.so' >/dev/null ||
        compgen -G '/usr/lib/*/dri/swrast_dri.so' >/dev/null || missing+=(libgl1-mesa-dri)
    ((${#missing[@]} == 0)) || install_debian_packages "${missing[@]}"
}

# The server's tests start a database and a browser of their own.
install_server_programs() {
    local missing=()
    has chromium || missing+=(chromium)
    has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
    ((${#missing[@]} == 0)) || install_debian_packages "${missing[@]}"
}

install_debian_packages() {
    local missing=("$@")
    local advice=("these packages are missing, by their Debian names. Install them, and run this again:"
        "  sudo apt-get install ${missing[*]}")
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    has apt-get || fail "${advice[@]}"
    if ((EUID != 0)); then
        sudo -n true 2>/dev/null || fail "${advice[@]}"
        as_root=(sudo -n "${as_root[@]}")
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || true # the lists at hand may do
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
        fail "${advice[@]}"
}

# Prints the path of a Python with the first of these versions that the machine has or can fetch.
find_python() {
    local version python fetched="$PWD/.venv-python"
    for version in "$@"; do
        for python in "python$version" python3 "$fetched/bin/python" \
            "${PYENV_ROOT:-$HOME/.pyenv}/versions/$version".*/bin/python; do
            if [[ $("$python" -V 2>/dev/null) == "Python $version."* ]]; then
                command -v "$python"
                return
            fi
        done
    done
    if has uv && uv python install -q "$version" >&2; then
        uv python find "$version"
    elif has micromamba && micromamba create -qy -p "$fetched" -c conda-forge "python=$version" >&2; then
        echo "$fetched/bin/python"
    else
        fail "Python $version is missing. Install it, or install uv, which this script can fetch it with."
    fi
}

# make_environment FOLDER PYTHON PROJECT [PACKAGE...]
make_environment() {
    local folder=$1 python=$2
    shift 2
    [[ -n $python ]] || exit 2
    cmp -s pyproject.toml "$folder/installed.toml" && return
    echo "Making $folder"
    [[ -x $folder/bin/pip ]] || "$python" -m venv "$folder" ||
        fail "Python cannot make an environment. On Debian: sudo apt-get install python3-venv"
    "$folder/bin/pip" install -qq --disable-pip-version-check -e "$@"
    cp pyproject.toml "$folder/installed.toml"
}

install_livesplit_parser() {
    [[ -d .venv/node/node_modules/livesplit-core ]] ||
        npm install --silent --no-save --no-package-lock --prefix .venv/node livesplit-core@0.10.2
}

# Only unpacked: installing it would start a web server on every address.
unpack_nginx() {
    has nginx || [[ -x .venv/nginx/usr/sbin/nginx ]] && return
    has apt-get || fail "nginx is missing. Install it, and run this again."
    mkdir -p .venv/nginx
    (cd .venv/nginx && apt-get download -qq nginx 2>/dev/null && dpkg-deb -x nginx_*.deb .) ||
        fail "nginx could not be fetched. Run: sudo apt-get update"
}

# pymunk compiled to round otherwise than this machine's wheel does, as another machine's would.
build_second_pymunk() {
    [[ -d .venv/second-build/pymunk ]] && return
    local flags="-mfma -ffp-contract=fast"
    [[ $(uname -m) == x86_64 ]] || flags="-ffp-contract=off"
    CFLAGS="-O3 -DNDEBUG $flags" .venv/bin/pip install -qq --disable-pip-version-check --no-cache-dir \
        --no-deps --no-binary pymunk --target .venv/second-build pymunk==6.9.0 ||
        fail "pymunk did not compile. On Debian: sudo apt-get install build-essential python3-dev"
}

# Prints each dependency in pyproject.toml, pinned to its lower bound.
lowest_versions() {
    python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' |
        sed 's/,.*//; s/>=/==/'
}
