"""What the benchmarks share."""

import os
import random
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

HANPAN = os.environ.get("HANPAN", str(Path(__file__).parent.parent / "target/release/hanpan"))
# A benchmark must not add to the records of whoever runs it.
os.environ["HANPAN_NO_SAVE"] = "1"


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    megabytes: float


def measure(command: Sequence[str], stdin: int = subprocess.DEVNULL) -> Run:
    """Runs a command to its end. GNU time gives its peak memory, free of this interpreter's."""
    started = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], stdin=stdin, capture_output=True, check=True)
    seconds = time.perf_counter() - started
    return Run(done.stdout.decode(), seconds, int(done.stderr.split()[-1]) / 1024)


def random_code(rng: random.Random, symbols: str, length: int) -> str:
    return "".join(map(chr, rng.sample(range(ord(symbols[0]), ord(symbols[2]) + 1), length)))


def reply(secret: str, guess: str) -> str:
    strikes = sum(a == b for a, b in zip(secret, guess, strict=True))
    return f"{strikes}S{len(set(secret) & set(guess)) - strikes}B"
