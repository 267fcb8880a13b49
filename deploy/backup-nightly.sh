#!/bin/sh
# For a container, which has no timer: runs `paumajai backup` with these arguments every night.
day=86400
at=77400 # 21:30 UTC, which is 05:30 in Hong Kong

while sleep $((day - ($(date +%s) - at) % day)); do
  paumajai backup "$@" # If it fails it says why, and the next night tries again.
done
