"""The average of each duel level, and the share of four-digit positions that are proven."""

import json
import random
import statistics
import subprocess
import time

from common import HANPAN, random_code, reply


def duel_guesses(level: str, secret: str, seed: int) -> int:
    """The player only ever misses, so the duel lasts until the computer wins."""
    flags = ["--level", level, "--mine", secret, "--secret", "987", "--seed", str(seed), "--lang", "en"]
    misses = "123\n" * 200
    done = subprocess.run([HANPAN, "duel", *flags], input=misses, capture_output=True, text=True, check=True)
    return done.stdout.count("Computer:")


def proven_positions(symbols: str, flags: list[str], rng: random.Random) -> None:
    """Both the secret and the guesses are random, until one secret is left."""

    def draw() -> str:
        code = random_code(rng, symbols, 4)
        return draw() if flags and code[0] == "0" else code

    proven, waits = [], []
    for _ in range(100):
        secret, clues, status = draw(), list[str](), "open"
        while status == "open":
            guess = draw()
            clues.append(f"{guess}:{reply(secret, guess)}")
            started = time.perf_counter()
            command = [HANPAN, "solve", "--symbols", symbols, *flags, "--json", *clues]
            answer = json.loads(subprocess.check_output(command))
            waits.append(time.perf_counter() - started)
            proven.append(answer["optimal"])
            status = answer["status"]
    print(f"{symbols} {flags}: {sum(proven)} of {len(proven)} proven, the slowest in {max(waits):.2f} s")


def main() -> None:
    secrets = [code for code in map(str, range(1000)) if len(set(code) - {"0"}) == 3]
    for level in ("easy", "normal", "hard"):
        guesses = [duel_guesses(level, secret, seed) for seed, secret in enumerate(secrets)]
        print(f"{level}: {statistics.mean(guesses):.2f} guesses over all {len(secrets)} secrets")
    for symbols, flags in (("1-9", []), ("0-9", []), ("0-9", ["--no-leading-zero"])):
        proven_positions(symbols, flags, random.Random(1))


if __name__ == "__main__":
    main()
