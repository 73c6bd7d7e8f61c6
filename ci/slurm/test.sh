#!/usr/bin/env bash
# Runs submit.sh on a real, private one-node Slurm on 127.0.0.1, and requeues a shard in mid-sweep.
# It needs root, as slurmd does, and takes about two minutes.
set -euo pipefail
source "$(dirname "$0")/../common.sh"

(($(id -u) == 0)) || refuse "slurmd must run as root"
install_packages slurmctld slurmd slurm-client
build_with_tests release stepcheck stepcheck-tests stepcheck-prove

folder=$(mktemp -d)
out="$folder/it's 100% night"
daemons=()
finish() {
  local code=$?
  ((code == 0)) || tail -n 20 "$folder"/*.log "$out"/slurm-*.log >&2 || true
  timeout 10 scancel --user=root 2>/dev/null || true
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$folder"
}

export SLURM_CONF=$folder/slurm.conf
mkdir "$folder/state" "$folder/spool"
cat >"$SLURM_CONF" <<CONF
ClusterName=stepcheck
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=2
AuthInfo=cred_expire=5
SlurmUser=root
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES State=UP
CONF
trap finish EXIT
slurmctld -D >"$folder/slurmctld.log" 2>&1 &
daemons+=($!)
slurmd -D -N node >"$folder/slurmd.log" 2>&1 &
daemons+=($!)

fail() {
  say "FAILED: $*"
  exit 1
}

# await WHAT COMMAND...
await() {
  local what=$1 deadline=$((SECONDS + 300))
  shift
  until "$@" 2>/dev/null; do
    ((SECONDS < deadline)) || fail "waited in vain for $what"
    sleep 1
  done
}
node_is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
is_sampling() { grep -q '"time-share"' "$out/sweep-1-of-2.checkpoint"; }

await "the node" node_is_idle
read -r array merge < <("$root/ci/slurm/submit.sh" --shards 2 --time 40s --seed 5 --out "$out" \
  -- --export=NONE)
await "shard 1 to finish a sampled domain" is_sampling
cp "$out/sweep-1-of-2.checkpoint" "$folder/before.json"
scontrol requeue "${array}_1"
await "the jobs" queue_is_empty

[[ $(scontrol show job "${array}_1") == *Restarts=1* ]] || fail "shard 1 was not requeued"
[[ $(scontrol show job "$merge") == *ExitCode=0:0* ]] || fail "the merge job did not pass"
/usr/bin/python3 - "$folder/before.json" "$out" <<'PYTHON' || fail "the reports are not as they should be"
import json, sys
before = json.load(open(sys.argv[1]))["progress"]["results"]
after = json.load(open(sys.argv[2] + "/sweep-1-of-2.json"))["results"]
merged = json.load(open(sys.argv[2] + "/sweep.json"))
# A timed row that had been run again would have another count.
kept = [(old["digest"], new["digest"]) for old, new in zip(before, after) if old["ending"] == "time-share"]
assert kept and all(old == new for old, new in kept), kept
assert (merged["status"], merged["seed"], merged["shard"]["parts"]) == ("pass", "5", [1, 2]), merged["status"]
PYTHON
echo "slurm: 1 passed, 0 failed"
