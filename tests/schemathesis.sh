#!/usr/bin/env bash
# Sends requests generated from openapi.yaml, valid and not. No response may be a 5xx, or fall outside the document.
# Needs schemathesis. Its options follow, such as --max-examples 1000.
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/../deploy/common.sh"

binary=$(arbiter)
port=$(free_port)
"$binary" --host 127.0.0.1 --port "$port" --max-search-ms 200 --log-level warn &
await_health "$port"

cd "$work"
schemathesis run "$root/openapi.yaml" --url "http://127.0.0.1:$port" --seed 1 --max-examples 50 --checks \
  not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance \
  "$@"
