"""Keeping a web process from holding on to memory that it has freed."""

import ctypes
import gc
import platform

_OLDEST_GENERATION = 2
_M_ARENA_MAX = -8


def keep_small() -> None:
    """Each request has a new thread. Left alone, glibc spreads them over many heaps, and keeps every page."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)

    def return_free_pages(phase: str, details: dict[str, int]) -> None:
        if phase == "stop" and details["generation"] == _OLDEST_GENERATION:
            libc.malloc_trim(0)

    gc.callbacks.append(return_free_pages)
