# Sourced by the other scripts. Given Rust and Node.js, it uses the tools that are there and installs
# the rest in $UPFOUR_TOOLS.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${UPFOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/upfour}
export PATH="$tools/bin:$tools/conda/bin:$PATH"
wasm=wasm32-unknown-unknown

have() { command -v "$1" >/dev/null; }

fail() {
  echo "upfour: $*" >&2
  exit 1
}

from_conda() {
  have micromamba || return 1
  local verb=create
  [ -d "$tools/conda/conda-meta" ] && verb=install
  micromamba "$verb" --quiet --yes --prefix "$tools/conda" --channel conda-forge "$@" && hash -r
}

# from_source CRATE VERSION [OPTION...]: unoptimised, as these tools do little and take long to compile.
from_source() {
  CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 \
    cargo install --locked --debug --root "$tools" "$1" --version "$2" "${@:3}"
  hash -r
}

# at_least VERSION COMMAND...: whether the first number that the command prints reaches VERSION.
at_least() {
  local wanted=$1 found
  shift
  found=$("$@" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  [ "$(printf '%s\n' "$wanted" "$found" | sort -V | sed -n 1p)" = "$wanted" ]
}

download_binaryen() {
  local release=version_131 system=linux
  [ "$(uname -s)" = Darwin ] && system=macos
  mkdir -p "$tools"
  curl -fsSL "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
    tar -xz -C "$tools" --strip-components 1 || fail "install Binaryen 121 or later, and run this again"
  hash -r
}

manifest_value() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml; }

set_up_build() {
  local rust_version bindgen_version trunk_version=0.22.1
  rust_version=$(manifest_value rust-version)
  bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

  set_up_modules
  at_least "$rust_version" rustc --version ||
    fail "install Rust $rust_version or later with rustup (https://rustup.rs), and run this again"
  [ -d "$(rustc --print target-libdir --target $wasm)" ] || rustup target add $wasm

  at_least $trunk_version trunk --version ||
    from_source trunk $trunk_version --no-default-features --features rustls
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] ||
    from_source wasm-bindgen-cli "$bindgen_version" --no-default-features

  at_least 121 wasm-opt --version || from_conda 'binaryen>=121' || download_binaryen
  export TRUNK_SKIP_VERSION_CHECK=true

  # Panic messages name source files, and a published wasm should not name its builder's folders.
  # Cargo splits these flags at spaces.
  local sources=${CARGO_HOME:-$HOME/.cargo}
  [[ $sources == *" "* ]] ||
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$sources=cargo"
}

# Builds the relay that scripts/play and the tests start.
set_up_relay() {
  cargo build --locked --release --examples --manifest-path scripts/relay/Cargo.toml --target-dir target/relay
}

# Node and the packages that bundle and check the page.
set_up_modules() {
  at_least 26 node --version || fail "install Node.js 26 or later, and run this again"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci >&2
}

from_apt() {
  have apt-get || return 1
  local as_root=env
  [ "$(id -u)" = 0 ] || as_root=sudo
  have $as_root && $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"
}

find_chromium() {
  local name
  for name in "$@" chromium chromium-browser google-chrome; do
    [ -n "${CHROMIUM:-}" ] || CHROMIUM=$(command -v $name || true)
  done
  [ -n "${CHROMEDRIVER:-}" ] || CHROMEDRIVER=$(command -v chromedriver || true)
  export CHROMIUM CHROMEDRIVER
  [ -n "$CHROMIUM" ] && [ -n "$CHROMEDRIVER" ]
}

# set_up_chromium [NAME]: that build of Chromium is preferred.
set_up_chromium() {
  find_chromium "$@" || { from_apt chromium chromium-driver "$@" && find_chromium "$@"; } ||
    fail "install Chromium and ChromeDriver, or set CHROMIUM and CHROMEDRIVER to their paths"
}

set_up_firefox() {
  have firefox || from_conda firefox || from_apt firefox-esr || fail "install Firefox, and run this again"
  export FIREFOX=$(command -v firefox)
  have geckodriver || from_conda geckodriver || from_source geckodriver 0.37.1
}

set_up_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    fail "install WebKitGTK's WebKitWebDriver and Xvfb, and run this again"
}

# The test of what fits a phone measures Japanese too.
set_up_fonts() {
  ! have fc-list || [ -n "$(fc-list :lang=ja)" ] || from_apt fonts-ipafont-gothic ||
    fail "install a Japanese font, and run this again"
}

set_up_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    rustup component add clippy rustfmt ||
    fail "install clippy and rustfmt, and run this again"
}
