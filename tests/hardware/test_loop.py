import subprocess
import sys


def test_a_worker_that_outlasts_its_close_finishes_before_the_program_exits():
    program = """
import time
from hardware.loop import Loop

worker = Loop().worker("slow")
worker.submit(lambda: time.sleep(0.3))
worker.submit(lambda: print("shut"))
worker.close(0)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "shut\n"
