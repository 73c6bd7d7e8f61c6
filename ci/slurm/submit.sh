#!/usr/bin/env bash
# Submits a night as a Slurm job array, and a merge job that runs however the shards end. Prints the
# two job ids. The checkout must be on a file system that the nodes share.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
source "$(dirname "$0")/../nightly-common.sh"

usage="usage: $0 [--problem FOLDER] [--shards 4] [--time 1h] [--seed N] [--out FOLDER] [-- SBATCH_OPTION...]"
problem="" shards=4 time=1h seed="" out=""
while (($# > 0)) && [[ $1 != -- ]]; do
  (($# >= 2)) || refuse "$usage"
  case $1 in
    --problem) problem=$(problem_folder "$2") ;;
    --shards) shards=$2 ;;
    --time) time=$2 ;;
    --seed) seed=$2 ;;
    --out) out=$2 ;;
    *) refuse "unknown option '$1'; $usage" ;;
  esac
  shift 2
done
(($# == 0)) || shift
[[ $shards =~ ^[1-9][0-9]{0,3}$ ]] || refuse "--shards takes a number from 1 to 9999, not '$shards'"
command -v sbatch >/dev/null || refuse "sbatch is not on the PATH"
budget=$(seconds_in "$time")
# Chosen here, so that a shard that is requeued after midnight is still of this night.
seed=$(choose_seed "$seed")
out=${out:-$(default_out "$seed" "$time")}
mkdir -p "$out"

build_for_night

# For /bin/sh, which runs what --wrap is given, and may not know the $'...' of bash's %q.
quoted() {
  local word
  for word in "$@"; do printf "'%s' " "${word//\'/\'\\\'\'}"; done
}

# job_command SCRIPT ARGUMENT...: it sets its own variables, since --export=NONE passes on none.
job_command() {
  echo "export STEPCHECK_PREBUILT=1 STEPCHECK_BUILD=$(quoted "$build"); exec $(quoted "$@")"
}

selection=(${problem:+--problem "$problem"})
shard_command=$(job_command "$root/ci/nightly.sh" "${selection[@]}" --time "$time" --seed "$seed" --out "$out")
# The array's index is for the job's own shell to expand.
shard_command+="--shard \$SLURM_ARRAY_TASK_ID/$shards"
logs=${out//%/%%}
array=$(sbatch --parsable --job-name=stepcheck --array="1-$shards" --requeue --open-mode=append \
  --time=$((budget / 60 + 10)) --output="$logs/slurm-%a.log" "$@" --wrap="$shard_command")
merge=$(sbatch --parsable --job-name=stepcheck-merge --dependency="afterany:${array%%;*}" --time=10 \
  --output="$logs/slurm-merge.log" "$@" \
  --wrap="$(job_command "$root/ci/nightly-merge.sh" "${selection[@]}" "$out")")
say "Seed $seed. The merged report will be $out/sweep.html"
echo "${array%%;*} ${merge%%;*}"
