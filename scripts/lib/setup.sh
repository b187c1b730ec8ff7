# shellcheck shell=bash
# The set-up that run, test and build share. Each need_* function installs what is missing and says so.

script="$(cd "$(dirname "$0")" && pwd)/$(basename "$0")"
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache="${SUGURU_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/suguru}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
export PATH="$PWD/node_modules/.bin:$PATH"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
is_linux() { [ "$(uname)" = Linux ]; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Prints the comment at the top of the calling script.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$script"
}

wrong_usage() {
  usage >&2
  exit 2
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Debian and Ubuntu packages. Other systems bring their own.
need_packages() {
  has apt-get || return 0
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing system packages: ${missing[*]}"
  mkdir -p "$cache"
  (
    # Checks run side by side, and apt refuses a second caller.
    flock 9
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  ) 9>"$cache/apt.lock"
}

need_basics() {
  has cargo || fail 'Rust is missing. Install it with rustup, then run this again.'
  has npm || fail 'Node.js is missing. Install version 20.19 or later, then run this again.'
  has cc || need_packages build-essential
  if [ ! -e node_modules/.package-lock.json ] || [ package-lock.json -nt node_modules/.package-lock.json ]; then
    say 'Installing npm packages into node_modules/'
    npm ci --no-audit --no-fund
  fi
}

need_app_libraries() {
  need_packages build-essential pkg-config libwebkit2gtk-4.1-dev libgtk-3-dev librsvg2-dev \
    xdg-utils desktop-file-utils
}

rustflags_variable() {
  echo "CARGO_TARGET_$(echo "$1" | tr 'a-z-' 'A-Z_')_RUSTFLAGS"
}

# Asks with the target's own flags, which may name another sysroot.
has_rust_target() {
  local flags
  flags=$(rustflags_variable "$1")
  # shellcheck disable=SC2086
  [ -d "$(rustc ${!flags:-} --print target-libdir --target "$1")" ]
}

need_rust_target() {
  ! has_rust_target "$1" || return 0
  say "Installing the Rust target $1"
  rustup target add "$1" || fail "Could not install the Rust target $1 with rustup."
}
