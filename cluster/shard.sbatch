#!/usr/bin/env bash
#SBATCH --job-name=sweepbox-shard
#SBATCH --time=02:00:00
# One task of the array that `submit` starts. Add your partition, account and cores above.
set -euo pipefail
# The number of shards is given, since the array's own size changes when only some tasks are sent again.
shards=$1 submissions=$2 work=$3
shift 3
exec sweepbox grade "$submissions" --fills "$work/fills" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --out "$work/shard-$SLURM_ARRAY_TASK_ID" --jobs "${SLURM_CPUS_PER_TASK:-1}" "$@"
