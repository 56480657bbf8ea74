"""Plays many histories: python -m tests.sync.simulation COUNT [--real] [--first SEED]"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tests.sync.simulation import in_memory, real
from tests.sync.simulation.history import History

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("count", type=int)
parser.add_argument("--first", type=int, default=0)
parser.add_argument("--real", action="store_true", help="with real libraries and the real server")
arguments = parser.parse_args()

totals, failed, started = Counter(), [], time.process_time()
for seed in range(arguments.first, arguments.first + arguments.count):
    with tempfile.TemporaryDirectory() as scratch:
        history = History(seed, (real if arguments.real else in_memory).World, Path(scratch))
        try:
            totals += history.play()
        except Exception as error:
            failed.append(seed)
            print(f"seed {seed}: {error!r:.200}", flush=True)
            if arguments.count == 1:
                print(*history.log, traceback.format_exc(), sep="\n")
    if seed % 100 == 99:
        print(f"{seed + 1 - arguments.first} played", file=sys.stderr, flush=True)
print(f"{arguments.count} histories, {len(failed)} failed, {time.process_time() - started:.0f} s of CPU")
print(", ".join(f"{count:,} {name}" for name, count in sorted(totals.items())))
sys.exit(bool(failed))
