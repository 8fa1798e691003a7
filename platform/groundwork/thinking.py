"""Running a long, pure computation in a child process, where it cannot hold up this one's threads."""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from queue import Empty, LifoQueue
from typing import Any, TypeVar

T = TypeVar("T")
Progress = Callable[[int, int], None]

# Not fork, which is unsafe with threads and would copy every open socket.
_CONTEXT = multiprocessing.get_context("spawn")
_NICENESS = 10


class NoAnswerError(Exception):
    """The child failed, died or took too long, or none was free."""


class Thinkers:
    """Up to ``count`` children, each started when it is first needed and replaced if it fails."""

    def __init__(self, count: int) -> None:
        self._idle: LifoQueue[_Child | None] = LifoQueue()
        for _ in range(count):
            self._idle.put(None)

    def run(self, work: Callable[..., T], *, patience: float, on_progress: Progress | None = None) -> T:
        """With ``on_progress``, ``work`` is given a ``progress``. ``patience`` is seconds of silence."""
        try:
            # Never waiting, since a waiting caller would hold a thread and a database connection.
            child = self._idle.get_nowait()
        except Empty:
            raise NoAnswerError("Every child is busy.") from None
        try:
            child = child if child and child.is_alive else _Child()
            answer: T = child.run(work, patience, on_progress)
        except BaseException:
            if child:
                child.kill()
            self._idle.put(None)
            raise
        self._idle.put(child)
        return answer


def stop_all() -> None:
    for child in multiprocessing.active_children():
        child.kill()


class _Child:
    def __init__(self) -> None:
        self._pipe, theirs = _CONTEXT.Pipe()
        self._process = _CONTEXT.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    def run(self, work: Callable[..., Any], patience: float, on_progress: Progress | None) -> Any:
        try:
            self._pipe.send((work, on_progress is not None))
            while self._pipe.poll(patience):
                match self._pipe.recv():
                    case ("progress", done, total) if on_progress:
                        on_progress(done, total)
                    case ("answer", answer):
                        return answer
                    case ("failure", kind):
                        raise NoAnswerError(f"It failed with {kind}.")
        except (EOFError, OSError) as problem:
            raise NoAnswerError("Its process ended.") from problem
        raise NoAnswerError(f"It was silent for {patience} seconds.")

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection) -> None:
    """The child's whole life. The pipe closes, and so ends it, however the parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while True:
            work, reports = pipe.recv()
            if reports:
                work = partial(work, progress=lambda done, total: pipe.send(("progress", done, total)))
            try:
                pipe.send(("answer", work()))
            except Exception as problem:
                # Its kind and place only, since its message might name a card.
                place = traceback.extract_tb(problem.__traceback__)[-1]
                pipe.send(("failure", f"{type(problem).__name__} at {place.filename}:{place.lineno}"))
