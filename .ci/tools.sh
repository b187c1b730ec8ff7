# shellcheck shell=bash disable=SC2154
# For CI machines that reach conda-forge, but neither GitHub nor always rustup's downloads.

# Sets conda_prefix to a folder that holds one conda-forge package.
need_conda_package() {
  conda_prefix="$cache/${1/=/-}"
  [ ! -d "$conda_prefix" ] || return 0
  say "Installing $1 from conda-forge into $conda_prefix"
  micromamba create -q -y -p "$conda_prefix" -c conda-forge --no-deps "$1" || {
    rm -rf "$conda_prefix"
    fail "Could not install $1."
  }
}

# Neither is in Debian, and geckodriver would take minutes to build.
provide_programs() {
  local program
  for program in actionlint geckodriver; do
    ! has $program || continue
    need_conda_package $program
    PATH="$PATH:$conda_prefix/bin"
  done
}

# Where rustup cannot add the target $1, builds its standard library at optimisation level $2.
provide_rust_target() {
  local target=$1 level=$2 version sysroot
  ! has_rust_target "$target" || return 0
  version=$(rustc --version | cut -d ' ' -f 2)
  sysroot="$cache/sysroot-$version-O$level"
  if [ ! -d "$sysroot/lib/rustlib/$target" ]; then
    ! rustup target add "$target" || return 0
    need_conda_package "rust-src=$version"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=$level build_standard_library "$target" "$conda_prefix" "$sysroot"
  fi
  export "$(rustflags_variable "$target")=--sysroot=$sysroot"
}

# Building it once into a sysroot keeps the unstable switches away from the project's own builds.
build_standard_library() {
  local target=$1 source=$2 sysroot=$3 work
  say "Building the standard library for $target into $sysroot"
  work=$(mktemp -d)
  cargo init -q --lib --vcs none --name empty "$work"
  (
    cd "$work" || exit
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$source/lib/rustlib/src/rust/library" \
      RUSTFLAGS="-Cembed-bitcode=yes -Zforce-unstable-if-unmarked --remap-path-prefix=$source/lib/rustlib/src/rust=" \
      cargo build -q --release --target "$target" --target-dir target -Zbuild-std=std,panic_abort
  )
  mkdir -p "$work/$target/lib" "$sysroot/lib/rustlib"
  rm "$work/target/$target"/release/deps/libempty-*
  cp "$work/target/$target"/release/deps/*.rlib "$work/$target/lib"
  mv "$work/$target" "$sysroot/lib/rustlib"
  rm -rf "$work"
}
