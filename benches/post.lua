-- For wrk: posts the argument after --, and ends with one line of JSON.
function init(arguments)
  wrk.method = "POST"
  wrk.body = arguments[1]
  wrk.headers["Content-Type"] = "application/json"
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  local line = '{"requests": %d, "failed": %d, "p50_us": %d, "p99_us": %d}'
  print(line:format(summary.requests, failed, latency:percentile(50), latency:percentile(99)))
end
