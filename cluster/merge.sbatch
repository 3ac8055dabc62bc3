#!/usr/bin/env bash
#SBATCH --job-name=sweepbox-merge
#SBATCH --time=00:30:00
# Joins the shards once the array has ended. Add flags such as --pseudonyms or --worksheet below.
set -euo pipefail
shards=$1 work=$2
folders=()
for ((shard = 1; shard <= shards; shard++)); do folders+=("$work/shard-$shard"); done
exec sweepbox merge "${folders[@]}" --out "$work/marks"
