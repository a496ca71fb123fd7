"""Time to the first prompt, and memory under a 1 GB line, beside `cat` and `wc`."""

import statistics
import subprocess
import time

from common import HANPAN, measure


def first_output_ms(command: list[str]) -> float:
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.read(1)
        return (time.perf_counter() - started) * 1000


def megabytes_under_a_huge_line(command: list[str]) -> float:
    with subprocess.Popen(["head", "-c", "1G", "/dev/zero"], stdout=subprocess.PIPE) as line:
        assert line.stdout
        return measure(command, line.stdout.fileno()).megabytes


def main() -> None:
    game = [HANPAN, "baseball", "--symbols", "1-9", "--length", "3"]
    runs = [(first_output_ms(game), first_output_ms(["cat", __file__])) for _ in range(200)]
    ours, floor = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"first prompt: {ours:.1f} ms, {ours / floor:.1f} times cat's {floor:.1f} ms")
    ours, floor = megabytes_under_a_huge_line(game), megabytes_under_a_huge_line(["wc", "-l"])
    print(f"1 GB line: {ours:.1f} MB, {ours / floor:.1f} times wc's {floor:.1f} MB")


if __name__ == "__main__":
    main()
