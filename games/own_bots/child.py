"""The process in which an author's code runs: ``python child.py NAME SECONDS``.

It answers each line of JSON with one. Anything else that it sends is a traceback of its own death.
"""

import faulthandler
import importlib
import importlib.util
import inspect
import os
import random
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

import msgspec

Choose = Callable[[object, object], object]


class _NameError(Exception):
    """The name leads to no bot."""


def main(name: str, loading_seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    questions, answers = _take_the_pipes()
    faulthandler.enable(answers)

    def reply(seconds: float, work: Callable[..., object], *arguments: object) -> None:
        # Its timer runs outside the interpreter, so no loop or lock of the bot's can hold it up.
        faulthandler.dump_traceback_later(seconds, exit=True, file=answers)
        line = _attempt(work, *arguments)
        faulthandler.cancel_dump_traceback_later()
        answers.write(line + b"\n")
        answers.flush()

    loaded: list[Choose] = []
    reply(loading_seconds, lambda: loaded.append(_load(name)))
    for question in questions:
        view, events, seconds, seed = msgspec.json.decode(question)
        if seed is not None:
            random.seed(seed)
        reply(seconds, loaded[0], view, events)


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Leave the bot an empty standard input, and standard error for whatever it prints."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if hasattr(os, "register_at_fork"):
        # Or a process that the bot forked would hide this one's death.
        os.register_at_fork(after_in_child=answers.close)
    return questions, answers


def _attempt(work: Callable[..., object], *arguments: object) -> bytes:
    try:
        answer = work(*arguments)
    except _NameError as problem:
        return msgspec.json.encode({"problem": f"cannot be loaded. {problem}"})
    except BaseException as problem:
        return msgspec.json.encode({"problem": f"raised {type(problem).__name__}.\n{_told(problem)}"})
    try:
        return msgspec.json.encode({"answer": answer})
    except (TypeError, ValueError, RecursionError) as problem:
        shown = reprlib.repr(answer)
        return msgspec.json.encode({"problem": f"returned {shown}, which is not JSON. {problem}."})


def _told(problem: BaseException) -> str:
    """With only the author's part of the traceback."""
    told = traceback.TracebackException.from_exception(problem)
    told.stack[:] = [frame for frame in told.stack if not frame.filename.startswith((__file__, "<frozen "))]
    return "".join(told.format()).rstrip().encode(errors="backslashreplace").decode()


def _load(name: str) -> Choose:
    source, _, wanted = name.rpartition(":")
    is_a_module = all(map(str.isidentifier, source.split("."))) and not source.lower().endswith(".py")
    module = _import_module(source) if is_a_module else _import_file(Path(source).expanduser())
    function: Any = getattr(module, wanted, None)
    if not callable(function):
        found = [each for each, value in vars(module).items() if inspect.isfunction(value)]
        raise _NameError(f"{source} has no function {wanted!r}. It has: {', '.join(found) or 'none'}.")
    if inspect.iscoroutinefunction(function):
        raise _NameError(f"{wanted} must be a plain function, not an async one.")
    try:
        inspect.signature(function).bind("view", "events")
    except TypeError:
        raise _NameError(f"{wanted} must take two arguments, the view and the events.") from None
    choose: Choose = function
    return choose


def _import_module(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    if not importlib.util.find_spec(name.partition(".")[0]):
        raise _NameError(f"There is no module {name}. A file's name ends in .py.")
    return importlib.import_module(name)


def _import_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise _NameError(f"There is no file {path.absolute()}.")
    spec = importlib.util.spec_from_file_location(path.stem, path.resolve())
    if not spec or not spec.loader:
        raise _NameError(f"{path} is not a .py file.")
    sys.path.insert(0, str(path.resolve().parent))
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


if __name__ == "__main__":
    # The parent may be gone before an answer is ready.
    with suppress(BrokenPipeError):
        main(sys.argv[1], float(sys.argv[2]))
