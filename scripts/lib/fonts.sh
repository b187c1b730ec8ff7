# shellcheck shell=bash disable=SC2154
# Open fonts for made-up pictures, unpacked from Debian's packages and never installed.

# The two sets share no family, so the reader is measured on type that it was not trained on.
fonts_of() {
  case $1 in
  training)
    echo adf-gillius adf-switzera adf-verana allerta b612 cantarell comic-neue crosextra-caladea \
      crosextra-carlito firacode go inter junction karla lato league-spartan manrope open-sans oxygen \
      paratype play quicksand roboto-slab roboto-unhinted sil-charis sora tuffy urw-base35 vollkorn \
      comfortaa dosis jetbrains-mono oldstandard routed-gothic yanone-kaffeesatz
    ;;
  measuring) echo cabin clear-sans dejavu-core liberation ;;
  esac
}

# Sets fonts to a folder that holds the set $1, with a subfolder for each package.
need_fonts() {
  local name work
  fonts="$cache/fonts/$1"
  for name in $(fonts_of "$1"); do
    [ ! -d "$fonts/$name" ] || continue
    has apt-get || fail 'The fonts come from Debian packages: run this on Debian or Ubuntu.'
    say "Unpacking fonts-$name into $fonts"
    work=$(mktemp -d)
    (cd "$work" && apt-get download -qq "fonts-$name" 2>/dev/null && dpkg -x ./*.deb files) ||
      fail "Could not download fonts-$name. Try: sudo apt-get update"
    mkdir -p "$fonts"
    mv "$work/files" "$fonts/$name"
    rm -r "$work"
  done
}
