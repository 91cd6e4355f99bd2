"""Each program runs in a process of its own, since no worker starts beside the threads of a test run."""

import subprocess
import sys

HAS_WORKERS = sys.platform == "linux"


def printed(program):
    imports = "import os, multiprocessing.connection\nfrom rulebinder.caching.workers import in_workers\n"
    return subprocess.check_output([sys.executable, "-c", imports + program], text=True, timeout=120).split()


def test_each_item_is_done_once_and_one_that_fails_is_left_out():
    program = "print(*in_workers(lambda number: number // number * number, range(2000), 3))"
    assert sorted(map(int, printed(program))) == list(range(1, 2000)) * HAS_WORKERS


def test_a_worker_that_is_stopped_in_mid_answer_is_not_waited_for():
    program = """if True:
        def send_a_part(pipe, data):
            os.write(pipe.fileno(), data[:-1])
            os._exit(1)

        def work(word):
            if word == "cut":
                multiprocessing.connection.Connection._send = send_a_part
            return word

        print(*in_workers(work, ["whole", "cut"], 1))
    """
    assert printed(program) == ["whole"] * HAS_WORKERS
