"""Settings of the window's process that keep it small and quick to answer a key."""

import builtins
import ctypes
import gc
import platform
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def tune_process() -> None:
    """Call it before importing anything else of the window."""
    gc.disable()  # Until `settle`: nearly all that starting makes is kept.
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # For `from __feature__ import`, which we do not use, PySide would keep each later import's source: 20 MB.
    builtins.__import__ = plain_import
    # Qt needs the interpreter many times in one paint, and waits this long each time behind a busy thread.
    sys.setswitchinterval(0.0005)
    # With a full pack open, a full collection stops every thread for 0.1 s, and finds next to nothing.
    gc.set_threshold(700, 10, 2000)
    if platform.libc_ver()[0] == "glibc":  # It would keep each thread's freed copies of a large page.
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
        libc.mallopt(_M_ARENA_MAX, 2)


def settle() -> None:
    """What is loaded by now stays, so the garbage collector need not stop the window to look through it."""
    gc.freeze()
    gc.enable()
