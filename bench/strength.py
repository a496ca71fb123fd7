"""How many guesses `hanpan solve` needs, and how long a move takes. Arguments: GAMES [RANGE:LENGTH ...]."""

import json
import random
import statistics
import subprocess
import sys
import time

from common import HANPAN, random_code, reply

SIZES = ["1-9:9", "a-z:4", "a-z:6", "a-z:8", "a-z:10", "a-z:16", "a-z:26"]


def play(symbols: str, secret: str) -> list[float]:
    """Lets the solver find `secret`, and returns the seconds that each of its guesses took."""
    command = [HANPAN, "solve", "--symbols", symbols, "--length", str(len(secret)), "--json"]
    waits: list[float] = []
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
        assert solver.stdin and solver.stdout
        for line in solver.stdout:
            waits.append(time.perf_counter() - started)
            guess = json.loads(line)["guess"]
            if guess == secret:
                return waits
            started = time.perf_counter()
            print(reply(secret, guess), file=solver.stdin, flush=True)
    raise RuntimeError(f"the solver gave up on {secret}")


def main(games: int, sizes: list[str]) -> None:
    for size in sizes:
        symbols, length = size.split(":")
        rng = random.Random(size)
        played = [play(symbols, random_code(rng, symbols, int(length))) for _ in range(games)]
        guesses, waits = [len(game) for game in played], [wait for game in played for wait in game]
        print(
            f"{size}: {statistics.mean(guesses):.2f} ± {statistics.stdev(guesses) / games**0.5:.2f} guesses;"
            f" a move takes {statistics.median(waits) * 1000:.0f} ms at the median,"
            f" {max(waits) * 1000:.0f} ms at most",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or SIZES)
