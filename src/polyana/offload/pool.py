"""Worker processes. They are spawned, as on every platform, and never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def worker_pool(size: int) -> ProcessPoolExecutor:
    size = min(size, 61)  # Windows allows no more
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), tie_to_parent)


def tie_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
