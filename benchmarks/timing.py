"""Timing one whole process."""

import json
import os
import subprocess
import sys
import threading
import time
from typing import NamedTuple

TIME_LIMIT = 30
STAFFWORK = ["-m", "staffwork.cli"]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    answer: dict

    @property
    def settled(self):
        if self.answer.get("best_turn"):  # At full size it ends with no proof.
            return not any("cut short" in note for note in self.answer["notes"])
        if self.answer.get("gamble"):  # Only a die roll could beat it.
            return self.answer["gamble"]["best_without"]
        return self.answer.get("status", "optimal") == "optimal"


def run(*arguments):
    """Python with these arguments. Its answer is the JSON that it prints. One that overruns by far is stopped."""
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    stopper = threading.Timer(TIME_LIMIT * 1.5, process.kill)
    stopper.start()
    printed = process.stdout.read()
    stopper.cancel()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    assert "{" in printed or not status or seconds > TIME_LIMIT, f"{command} failed"
    answer = json.loads(printed[printed.index("{") :]) if "{" in printed else {"status": "unknown"}
    assert "errors" not in answer, answer
    return Run(seconds, usage.ru_maxrss / 1024, answer)
