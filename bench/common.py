"""What the benchmarks share."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

HANPAN = os.environ.get("HANPAN", str(Path(__file__).parent.parent / "target/release/hanpan"))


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
