#!/usr/bin/env bash
# Builds the image from the Dockerfile with buildah, runs it, and asks it the three questions.
# Needs root, buildah, curl and jq, but no container engine.
#   test-image.sh                   pulls the Dockerfile's builder image
#   test-image.sh --local-builder   makes one from Debian and this machine's Rust; needs debootstrap
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/common.sh"

most_bytes=15000000
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
buildah=(buildah --storage-driver vfs --root "$work/storage" --runroot "$work/run")

make_builder() {
  local container files
  container=$("${buildah[@]}" from scratch)
  files=$("${buildah[@]}" mount "$container")
  debootstrap --variant=minbase --include=gcc,libc6-dev bookworm "$files" > "$work/debootstrap.log"
  cp -a "$(rustc --print sysroot)"/{bin,lib} "$files/usr/local/"
  mkdir "$files/.cargo"
  cargo vendor --locked "$files/vendor" 2> /dev/null | sed "s|$files||" > "$files/.cargo/config.toml"
  "${buildah[@]}" config --env PATH=/usr/local/bin:/usr/bin:/bin "$container"
  "${buildah[@]}" commit --quiet --rm "$container" local-builder > /dev/null
}

options=()
if [ "${1:-}" = --local-builder ]; then
  make_builder
  options=(--pull-never --build-arg BUILDER=local-builder)
fi
"${buildah[@]}" bud "${options[@]}" --tag chess-arbiter .

container=$("${buildah[@]}" from --pull-never chess-arbiter)
files=$("${buildah[@]}" mount "$container")
config=$("${buildah[@]}" inspect --type image chess-arbiter | jq .Docker.config)
bytes=$(du --summarize --bytes "$files" | cut -f 1)
((bytes < most_bytes)) || fail "the image has $bytes bytes"

# As an engine would start it: the image's own user, variables and entry point, as process 1.
port=$(free_port)
mapfile -t variables < <(jq -r '.Env[]' <<< "$config")
mapfile -t entry_point < <(jq -r '.Entrypoint[]' <<< "$config")
mapfile -t health_check < <(jq -r '.Healthcheck.Test[1:][]' <<< "$config")
chmod 755 "$files"
env -i "${variables[@]}" PORT="$port" \
  unshare --pid --kill-child chroot --userspec="$(jq -r .User <<< "$config")" "$files" "${entry_point[@]}" &
namespace=$!
await_health "$port"
server=$(pgrep --parent "$namespace")
grep -Eq '^NSpid:.*\s1$' "/proc/$server/status" || fail "the server is not process 1"
grep -Eq '^Uid:\s+[1-9]' "/proc/$server/status" || fail "the server runs as root"

ask() {
  curl --silent --show-error "http://127.0.0.1:$port/$1" -d "$2" | jq --exit-status "$3" > /dev/null || fail "/$1 is wrong"
}
ask mate-count '{"white_king": "f7", "white_queen": "e4", "black_king": "h8"}' '.count == 2'
ask knight-escapes '{"knight": "c4", "pawns": ["b2", "c2", "d3", "f4", "d5", "a7", "d7", "g7"]}' '.count == 6'
ask checkmate-check '{"fen": "6rk/6pp/6N1/8/8/8/8/K6R b"}' '.checkmate'
"${buildah[@]}" run --env PORT="$port" "$container" -- "${health_check[@]}" || fail "the health check fails"

kill -TERM "$server"
wait "$namespace" || fail "the server exited with $? on SIGTERM"
echo "The image has $bytes bytes. It answered as a non-root process 1, and exited 0 on SIGTERM."
