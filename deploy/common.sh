# What the scripts that start servers share. Source it.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
cd "$root" || exit

clean_up() {
  jobs -p | xargs -r kill 2> /dev/null || true
  # A job that a test has stopped must run again to end.
  jobs -p | xargs -r kill -CONT 2> /dev/null || true
  wait
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "$0: $*" >&2
  exit 1
}

free_port() {
  python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# await_health PORT [ADDRESS]
await_health() {
  for _ in $(seq 300); do
    curl --silent --fail --output /dev/null "http://${2:-127.0.0.1}:$1/healthz" && return
    sleep 0.1
  done
  fail "nothing healthy on port $1"
}

# The binary that ARBITER names, else a fresh release build.
arbiter() {
  [ -n "${ARBITER:-}" ] || cargo build --release --quiet
  echo "${ARBITER:-$root/target/release/chess-arbiter}"
}

# Starts one server, and sets `service` to its URL.
start_service() {
  local binary port
  binary=$(realpath "$(arbiter)")
  port=$(free_port)
  # Away from the sources, so that it has only the files that it embeds.
  env --chdir="$work" "$binary" --host 127.0.0.1 --port "$port" --log-level warn &
  await_health "$port"
  export service=http://127.0.0.1:$port
}
