"""Runs Typst's jobs so that Ctrl+C is heard, which Typst itself doesn't do."""

import pickle
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from subprocess import DEVNULL, PIPE, Popen
from typing import Self

from rulebinder.model.problems import RulebinderError
from rulebinder.pdf.progress import Progress
from rulebinder.pdf.typst_job import Job, Printed, TypesettingError

CORES = 2
"""How many processes work at once. Each further one would add its share of memory."""
# Without -P, a file in the author's folder could take the place of a module.
_COMMAND = (sys.executable, "-P", "-c", "from rulebinder.pdf.typst_job import run_piped; run_piped()")


def awaited(future: Future[Printed], progress: Progress, stage: str = "Typesetting") -> Printed:
    while not future.done():
        progress.tell(stage)
        wait([future], timeout=0.2)
    return future.result()


def in_thread(job: Job) -> Future[Printed]:
    result: Future[Printed] = Future()

    def attempt() -> None:
        try:
            result.set_result(job.run())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return result


class TypstProcesses:
    """Gives each job a process. Typst keeps all that it has worked out, and only the end of a process frees that."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(CORES)
        self._started: list[Popen[bytes]] = []
        self._is_stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._is_stopped = True
        for process in self._started:
            process.kill()
        self._threads.shutdown(cancel_futures=True)

    def start(self, job: Job) -> Future[Printed]:
        return self._threads.submit(self._run, job)

    def _run(self, job: Job) -> Printed:
        with Popen(_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process:
            self._started.append(process)
            if self._is_stopped:
                process.kill()
            output, _ = process.communicate(pickle.dumps(job))
        if process.returncode:
            raise RulebinderError(
                f"Typst stopped with status {process.returncode}, perhaps for want of memory. "
                "Close other programs, or split the book's longest page."
            )
        result: Printed | TypesettingError = pickle.loads(output)
        if isinstance(result, TypesettingError):
            raise result
        return result
