#!/usr/bin/env bash
# Sends requests generated from openapi.yaml, valid and not. No response may be a 5xx, or fall
# outside the document. Needs schemathesis. Its options follow, such as --max-examples 1000.
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/../deploy/common.sh"

ARBITER_MAX_SEARCH_MS=200 start_service

checks=not_a_server_error,status_code_conformance,content_type_conformance
checks+=,response_headers_conformance,response_schema_conformance
cd "$work"
schemathesis run "$root/openapi.yaml" --url "$service" --seed 1 --max-examples 50 \
  --checks "$checks" "$@"
