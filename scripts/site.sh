#!/usr/bin/env bash
# Builds dist/site: the page with no server, as files that any static host can serve under any folder.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="Usage: scripts/site.sh [--url ADDRESS]
  --url ADDRESS  Where the site will be. Without it, a link's preview has no picture."
address=
if [[ $# == 2 && $1 == --url && $2 =~ ^https?:// ]]; then
  address=$2
elif [[ $# == 1 && ($1 == --help || $1 == -h) ]]; then
  echo "$usage"
  exit
elif [[ $# != 0 ]]; then
  echo "$usage" >&2
  exit 2
fi

target=wasm32-unknown-unknown
bindgen_version=$(scripts/version.sh wasm-bindgen)
missing=()
if ! command -v cargo >/dev/null; then
  missing+=("Rust: https://rustup.rs")
elif [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
  missing+=("Rust's WebAssembly target: rustup target add $target")
fi
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen_version" ]]; then
  missing+=("wasm-bindgen $bindgen_version: cargo install wasm-bindgen-cli --version $bindgen_version")
fi
if ! command -v node >/dev/null; then
  missing+=("Node 20 or later: https://nodejs.org")
fi
if [[ ! -d web/node_modules/esbuild ]]; then
  missing+=("esbuild: npm --prefix web ci")
fi
if ((${#missing[@]} > 0)); then
  echo "Please install:" >&2
  printf '  %s\n' "${missing[@]}" >&2
  exit 1
fi

built=${CARGO_TARGET_DIR:-target}/$target/site

# Usage: build NAME MODULE [RUSTFLAGS]. src/browser/entry.rs says what each module exports.
build() {
  local flags encoded
  read -ra flags <<<"$(tr '\n' ' ' <<<"${RUSTFLAGS:-} ${3:-}")"
  # Panic messages name source files, and would publish the builder's home folder.
  flags+=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=/cargo")
  flags+=("--remap-path-prefix=$(rustc --print sysroot)=/rust")
  # The page hashes only short texts, so SHA-256 need not be unrolled for speed.
  flags+=(--cfg 'sha2_backend_soft="compact"')
  # Unlike RUSTFLAGS, the encoded form can hold a path with spaces.
  encoded=$(IFS=$'\x1f' && echo "${flags[*]}")
  CARGO_ENCODED_RUSTFLAGS=$encoded cargo rustc --locked --profile site --target $target --bin hanpan \
    -- --cfg "wasm_module=\"$2\""
  wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-dir "$built/bindings/$1" "$built/hanpan.wasm"
}
build given given
build session session
build search-plain search
build search-simd search "-C target-feature=+simd128"
node web/build/main.js "$built/bindings" dist/site "$address"
scripts/licences.sh $target >dist/site/licences.txt
