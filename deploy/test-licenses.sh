#!/usr/bin/env bash
# Checks what licenses.sh collects against the binary. Needs Debian.
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/common.sh"

licenses=$work/licenses
deploy/licenses.sh "$licenses"

# A crate that can panic leaves its folder's name in the binary, whatever `cargo tree` says.
folder='registry/src/[^/]+/\K[\w-]+-\d+\.\d+\.\d+[^/]*(?=/src/)'
mapfile -t crates < <(grep --text --only-matching --perl-regexp "$folder" "$(arbiter)" | sort -u)
((${#crates[@]} > 20)) || fail "the binary names only ${#crates[@]} crates"
for crate in "${crates[@]}"; do
  compgen -G "$licenses/crates/$crate/*" > /dev/null || fail "$crate has no notice"
done

expect() {
  local files
  files=$(compgen -G "$licenses/$1") || fail "there is no $1"
  xargs -d '\n' grep --quiet "$2" <<< "$files" || fail "$1 does not say: $2"
}
expect 'crates/tiny-skia-[0-9]*/LICENSE' 'Google Inc'
expect 'crates/shakmaty-*/*' 'GNU GENERAL PUBLIC LICENSE'
expect 'swagger-ui/NOTICE' 'SmartBear'
expect 'swagger-ui/*.LICENSE.txt' '@license React'
expect 'rust/COPYRIGHT-library.html' 'The Rust Project'
expect 'libc6-dev/copyright' 'GNU C Library'
expect 'libgcc-*/copyright' 'GCC RUNTIME LIBRARY EXCEPTION'
echo "$(wc -l < "$licenses/INDEX") components have notices; the binary names ${#crates[@]} of them."
