#!/usr/bin/env bash
# Puts two replicas behind nginx on loopback, and restarts each in turn under load. No request may fail.
# Needs nginx and wrk.
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/common.sh"

binary=$(arbiter)
proxy=$(free_port)
ports=("$(free_port)" "$(free_port)")
pids=()

start_replica() {
  "$binary" --host 127.0.0.1 --port "${ports[$1]}" --log-level warn &
  pids[$1]=$!
  await_health "${ports[$1]}"
}
start_replica 0
start_replica 1

# The deployed configuration, with only its addresses changed.
cat > "$work/nginx.conf" <<CONF
daemon off;
pid nginx.pid;
events { worker_connections 1024; }
http {
  access_log off;
  $(for kind in client_body proxy fastcgi uwsgi scgi; do echo "${kind}_temp_path $kind;"; done)
  $(sed "s/arbiter-a:8080/127.0.0.1:${ports[0]}/; s/arbiter-b:8080/127.0.0.1:${ports[1]}/
         s/listen 8080/listen 127.0.0.1:$proxy/" deploy/nginx.conf)
}
CONF
PATH=$PATH:/usr/sbin nginx -p "$work" -c nginx.conf -e error.log &
await_health "$proxy"

load() {
  wrk --threads=1 --connections="$1" --duration=12s --timeout=5s --script=benches/post.lua \
    "http://127.0.0.1:$proxy/$2" -- "$3" | tail -n 1 > "$work/$2.json"
}
load 16 mate-count '{"fen": "6k1/5ppp/8/8/8/8/8/R3R1K1 w"}' &
quick=$!
# These are always in flight when a signal comes.
load 2 mate-search '{"moves": "d4 d5", "max_moves": 16, "timeout_ms": 400}' &
slow=$!

for replica in 0 1 0 1; do
  sleep 1.5
  kill -TERM "${pids[replica]}"
  wait "${pids[replica]}" || fail "replica $replica exited with $?"
  sleep 0.3
  start_replica "$replica"
done
kill -0 "$quick" || fail "the load ended before the restarts did"
wait "$quick" "$slow"

for route in mate-count mate-search; do
  echo "/$route: $(cat "$work/$route.json")"
  grep -Eq '"requests": [1-9][0-9]*, "failed": 0,' "$work/$route.json" || fail "requests to /$route failed"
done
echo "Four restarts, and no request failed."
