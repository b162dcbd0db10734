# Shared by the example fights. They need curl, jq and a running server:
#   export AFFRAY_API_KEY=...   the key that the server printed
#   export AFFRAY_URL=...       if it is not at http://127.0.0.1:8080
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true
: "${AFFRAY_API_KEY:?set it to the key that the server printed}" "${AFFRAY_URL:=http://127.0.0.1:8080}"

# api PATH [curl options]: prints the reply, or shows the problem and fails. It waits out the rate limit.
api() {
  local reply
  while ! reply=$(curl -sS --fail-with-body -H "Authorization: Bearer $AFFRAY_API_KEY" "${@:2}" "$AFFRAY_URL$1" 2>&1); do
    [[ $reply == *rate_limited* ]] || { echo "$reply" >&2; return 1; }
    sleep 1
  done
  echo "$reply"
}

# encounter JSON: makes the encounter that the commands below are about.
encounter() { fight=/v1/encounters/$(api /v1/encounters -d "$1" | jq -er .id); }

# act JSON: gives a command and prints its summary.
act() { api "$fight/actions" -H 'Accept: text/plain' -d "$1"; }

# say LINE: the same, for a command in one line.
say() { echo "> $1"; api "$fight/lines" -H 'Accept: text/plain' --data-raw "$1"; }

# state FILTER: reads the encounter through a jq filter.
state() { api "$fight" | jq -r "$1"; }

# tracker: prints the encounter as a table.
tracker() { echo; api "$fight" -H 'Accept: text/plain'; echo; }
