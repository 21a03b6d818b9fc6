#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/common.sh"

usage() {
  cat <<'TEXT'
Usage: infra/teardown.sh PROJECT [--dry-run] [--yes] [--keep-data]

Deletes all that deploy.sh made, with every household's records and packets. It asks first.

  --dry-run    print the commands and run none
  --yes        do not ask
  --keep-data  delete only the jobs, triggers, alerts and web app; deploy.sh brings them back
TEXT
}

keep_data=false
for argument in "$@"; do
  case $argument in
    --keep-data) keep_data=true ;;
    *) common_argument "$argument" ;;
  esac
done
start
need_tools gcloud tofu
check_project
open_deployment
variables+=("$no_image" -auto-approve -compact-warnings)
stopped="The tear-down stopped at the error above. Running it again takes it up from there."

if $keep_data; then
  confirm "This stops all packets, follow-ups and any web app in $project, and keeps the data." yes
  # Whatever depends on these goes with them.
  run tofu destroy "${variables[@]}" -target=google_cloud_run_v2_job.job "-target=$web_service" ||
    fail "$stopped"
  $dry_run || note "The jobs and any web app are gone. The database and the bucket remain."
  exit
fi

note "To keep a household's records, stop here and run: refill export FILE"
confirm "This deletes every household's records and packets in $project, for good." "$project"

stores=(google_firestore_database.store google_storage_bucket.packets)
resources=$(capture "$(printf '%s\n' "${stores[@]}")" tofu state list) || fail "$stopped"
variables+=(-var=allow_data_deletion=true)

step "Lifting the data's protection"
for store in "${stores[@]}"; do
  # After a tear-down that stopped half-way, applying one that has gone would make it again.
  if grep -Fqx "$store" <<< "$resources"; then
    run tofu apply "${variables[@]}" "-target=$store" || fail "$stopped"
  fi
done

step "Deleting"
run tofu destroy "${variables[@]}" || fail "$stopped"

# A bucket that you named may hold other things.
if [[ -z ${REFILL_STATE_BUCKET:-} ]]; then
  run gcloud storage rm --recursive "gs://$state_bucket" "--project=$project" ||
    fail "Refill is gone, but its empty state in gs://$state_bucket could not be deleted."
fi
$dry_run || note "Refill is gone from $project. The APIs stay on; logs and your own secrets remain."
