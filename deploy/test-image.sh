#!/usr/bin/env bash
# Builds the image from the Dockerfile with buildah, runs it, and asks it the three questions.
# Needs root, buildah, curl, iproute2 and jq, but no container engine.
#   test-image.sh                   pulls the Dockerfile's builder image
#   test-image.sh --local-builder   makes one from Debian and the local Rust; needs debootstrap
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/common.sh"

most_bytes=20000000
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
buildah=(buildah --storage-driver vfs --root "$work/storage" --runroot "$work/run")

make_builder() {
  local container files
  container=$("${buildah[@]}" from scratch)
  files=$("${buildah[@]}" mount "$container")
  debootstrap --variant=minbase --include=gcc,libc6-dev bookworm "$files" > "$work/debootstrap.log"
  (cd "$(rustc --print sysroot)" \
    && cp -a --parents bin lib share/doc/rust/{COPYRIGHT-library.html,licenses} "$files/usr/local")
  mkdir "$files/.cargo"
  cargo vendor --locked "$files/vendor" 2> /dev/null \
    | sed "s|$files||" > "$files/.cargo/config.toml"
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
[ -s "$files/LICENSE" ] || fail "the image has no licence"
grep -q '^crates/axum-' "$files/licenses/INDEX" || fail "the image has no licence notices"

mapfile -t variables < <(jq -r '.Env[]' <<< "$config")
mapfile -t entry_point < <(jq -r '.Entrypoint[]' <<< "$config")
mapfile -t health_check < <(jq -r '.Healthcheck.Test[1:][]' <<< "$config")
chmod 755 "$files"

# The image listens on every address, so it gets a network of its own, with only loopback.
network=chess-arbiter-test-$$
ip netns add "$network"
remove_network() {
  # `unshare` ignores SIGTERM, and would keep a failed test waiting.
  ip netns pids "$network" | xargs -r kill -KILL || true
  ip netns delete "$network"
}
trap 'remove_network; clean_up' EXIT
in_network=(ip netns exec "$network")
"${in_network[@]}" ip link set lo up

# As an engine would run it: with the image's own user and variables, as process 1.
in_image=(
  "${in_network[@]}" env -i "${variables[@]}" "$(command -v unshare)" --pid --kill-child
  "$(command -v chroot)" --userspec="$(jq -r .User <<< "$config")" "$files"
)

await_health_check() {
  for _ in $(seq 100); do
    "${in_image[@]}" "${health_check[@]}" 2> /dev/null && return
    sleep 0.1
  done
  fail "the health check fails"
}

# ask HOST QUESTION BODY TEST
ask() {
  "${in_network[@]}" curl --silent --show-error "http://$1:8080/$2" -d "$3" \
    | jq --exit-status "$4" > /dev/null || fail "/$2 is wrong on $1"
}

serve_on() {
  local parent server host
  local mate='{"white_king": "f7", "white_queen": "e4", "black_king": "h8"}'
  local knight='{"knight": "c4", "pawns": ["b2", "c2", "d3", "f4", "d5", "a7", "d7", "g7"]}'
  "${in_image[@]}" "${entry_point[@]}" &
  parent=$!
  await_health_check
  server=$(pgrep --parent "$parent")
  grep -Eq '^NSpid:.*\s1$' "/proc/$server/status" || fail "the server is not process 1"
  grep -Eq '^Uid:\s+[1-9]' "/proc/$server/status" || fail "the server runs as root"
  for host in "$@"; do
    ask "$host" mate-count "$mate" '.count == 2'
    ask "$host" knight-escapes "$knight" '.count == 6'
    ask "$host" checkmate-check '{"fen": "6rk/6pp/6N1/8/8/8/8/K6R b"}' '.checkmate'
  done
  kill -TERM "$server"
  wait "$parent" || fail "the server exited with $? on SIGTERM"
}

serve_on 127.0.0.1 '[::1]'
"${in_network[@]}" sysctl --quiet net.ipv6.conf.all.disable_ipv6=1
serve_on 127.0.0.1
echo "The image has $bytes bytes. It answered as a non-root process 1, with IPv6 and without."
