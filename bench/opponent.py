"""`hard` against OpenSpiel's RoShamBo bots, and its cost a throw. Needs `pip install open_spiel`."""

import importlib
import random
import statistics
import subprocess
import tempfile

from common import HANPAN, measure

THROWS = 1000
pyspiel = importlib.import_module("pyspiel")
GAME = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})")


def match(name: str) -> float:
    other, state = pyspiel.make_roshambo_bot(1, name, THROWS), GAME.new_initial_state()
    with subprocess.Popen([HANPAN, "rps-bot"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        assert bot.stdin and bot.stdout
        while not state.is_terminal():
            throws = [b"RPS".index(bot.stdout.readline()[0]), other.step(state)]
            state.apply_actions(throws)
            bot.stdin.write(b"%c\n" % b"RPS"[throws[1]])
            bot.stdin.flush()
    return float(state.returns()[0])


def mean_of(name: str, matches: int) -> float:
    return statistics.mean(match(name) for _ in range(matches))


def cost(count: int) -> None:
    with tempfile.TemporaryFile("w+") as throws:
        throws.write("\n".join(random.Random(1).choices("RPS", k=count)))
        throws.seek(0)
        run = measure([HANPAN, "rps-bot"], throws.fileno())
    print(f"{count} throws: {run.seconds / count * 1e6:.0f} µs each, {run.megabytes:.1f} MB")


def main() -> None:
    cost(10_000)
    cost(100_000)
    means = {name: mean_of(name, 10) for name in pyspiel.roshambo_bot_names()}
    print(f"{statistics.mean(means.values()):.0f} net wins a match over {len(means)} bots")
    # The lowest of many noisy means is biased, so the hardest are played afresh.
    for name in sorted(means, key=lambda name: means[name])[:4]:
        print(f"  {name}: {mean_of(name, 100):+.0f}")


if __name__ == "__main__":
    main()
