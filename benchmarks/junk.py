"""What each kind of junk costs a running site, at the largest size that it takes.

Run ``python -m benchmarks.junk``, on Linux. Memory is the growth of the server's and its children's peaks.
"""

import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil

from games.records.json_text import MAX_BYTES
from tests.support import junk
from tests.support.server import PATIENCE, Server


def _bytes_in(pid: int, measure: str) -> int:
    [kilobytes] = re.findall(rf"{measure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return 1024 * int(kilobytes)


def _processes_of(server: Server) -> list[int]:
    return [server.process.pid, *(child.pid for child in psutil.Process(server.process.pid).children())]


def _cpu_seconds(pids: list[int]) -> float:
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


def _measure(server: Server, client: httpx.Client, body: bytes) -> str:
    first = client.post("/api/v1/replays/", content=b"{}").elapsed.total_seconds()
    pids = _processes_of(server)
    before = sum(_bytes_in(pid, "VmRSS") for pid in pids)
    for pid in pids:
        # Forgets the peak so far.
        Path(f"/proc/{pid}/clear_refs").write_text("5")
    slowest_other, cpu_before = 0.0, _cpu_seconds(pids)
    with ThreadPoolExecutor(1) as thread:
        began = time.perf_counter()
        sending = thread.submit(lambda: (client.post("/api/v1/replays/", content=body), time.perf_counter()))
        while not sending.done():
            slowest_other = max(slowest_other, client.get("/static/img/logo.svg").elapsed.total_seconds())
            time.sleep(0.02)
    answer, ended = sending.result()
    growth = (sum(_bytes_in(pid, "VmHWM") for pid in pids) - before) / len(body)
    times = f"{ended - began:8.2f} {_cpu_seconds(pids) - cpu_before:7.2f}"
    return f"{answer.status_code:6} {times} {growth:15.1f} {1000 * slowest_other:18.0f} {first:17.2f}"


def main() -> None:
    print(f"{'':24} status  seconds  CPU, s  times its size  slowest other, ms  child's start, s")
    for kind, make in junk.KINDS.items():
        # A new server each time, or memory that one kind left behind would count for or against the next.
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder)) as server,
            httpx.Client(base_url=server.url, timeout=PATIENCE) as client,
        ):
            print(f"{kind:24} {_measure(server, client, make(MAX_BYTES))}")


if __name__ == "__main__":
    main()
