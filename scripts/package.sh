#!/usr/bin/env bash
# Builds dist/hanpan-VERSION-TARGET.tar.gz for this machine: the binary, its man pages and completions.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
target=$(rustc -vV | sed -n 's/^host: //p')
binary=${CARGO_TARGET_DIR:-target}/release/hanpan
[[ $target == *windows* ]] && binary+=.exe
name=hanpan-$("$binary" --no-save --version | cut -d' ' -f2)-$target

rm -rf "dist/$name"
mkdir -p "dist/$name"/{completions,man/man1,man/ko/man1}
cp -R "$binary" LICENSE README.md README.ko.md ARCHITECTURE.md docs "dist/$name"
"$binary" --lang en man >"dist/$name/man/man1/hanpan.1"
"$binary" --lang ko man >"dist/$name/man/ko/man1/hanpan.1"
for pair in bash:hanpan.bash zsh:_hanpan fish:hanpan.fish powershell:_hanpan.ps1 elvish:hanpan.elv; do
  "$binary" --lang en completions "${pair%:*}" >"dist/$name/completions/${pair#*:}"
done

tar -C dist -czf "dist/$name.tar.gz" "$name"
rm -r "dist/$name"
echo "dist/$name.tar.gz"
