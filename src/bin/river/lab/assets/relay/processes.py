"""The kernel's processes. It runs cells in a child, the runtime, which holds the variables."""

import contextlib
from collections.abc import Callable, Iterable

import psutil

# The kernel keeps a line whole until it ends, so an endless `print!` would fill the memory.
MOST_GROWTH = 32 << 20


def is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False


def each(action: Callable[[psutil.Process], None], processes: Iterable[psutil.Process]) -> None:
    """Does something to each of the processes that is still there."""
    for process in processes:
        with contextlib.suppress(psutil.Error):
            action(process)


def family(process: psutil.Process) -> list[psutil.Process]:
    with contextlib.suppress(psutil.Error):
        return [process, *process.children(recursive=True)]
    return [process]


class Processes:
    def __init__(self, kernel: psutil.Process) -> None:
        self.kernel = kernel
        self.runtime: psutil.Process | None = None
        self.held: list[psutil.Process] = []
        self.runtime_seconds = 0.0
        self.memory_at_rest: int | None = None

    def children(self, fits: Callable[[psutil.Process], bool]) -> list[psutil.Process]:
        found = []
        with contextlib.suppress(psutil.Error):
            for child in self.kernel.children():
                # A child may end while it is being asked.
                with contextlib.suppress(psutil.Error):
                    if fits(child):
                        found.append(child)
        return found

    def runtime_has_changed(self) -> bool:
        """Whether the runtime has ended since the last call, and the variables with it."""
        before = self.runtime
        if before is None or not is_alive(before):
            found = self.children(lambda child: "EVCXR_IS_RUNTIME" in child.environ())
            self.runtime = next(iter(found), None)
        return before is not None and before is not self.runtime

    def hold(self) -> None:
        """Pauses the cell. Finding what it has started takes time, so the runtime comes first."""
        if self.runtime and not self.held:
            each(psutil.Process.suspend, [self.runtime])
            self.held = family(self.runtime)
            each(psutil.Process.suspend, self.held[1:])

    def release(self) -> None:
        each(psutil.Process.resume, self.held)
        self.held = []

    def stop(self) -> None:
        """Ends the compiler if it is at work, which costs no variable, and else the cell."""
        compilers = self.children(lambda child: "--message-format=json" in child.cmdline())
        # The kernel's analyser would go without the library for good if `cargo metadata` failed.
        for child in compilers or self.children(lambda child: "metadata" not in child.cmdline()):
            each(psutil.Process.kill, family(child))

    def end_runtime(self) -> None:
        each(psutil.Process.kill, filter(None, [self.runtime]))

    def measure_from_here(self) -> None:
        self.memory_at_rest = None

    def is_swelling(self) -> bool:
        """Whether the kernel has taken in far more than it has passed on, in this cell and since
        the runtime last rested. While that rests, the kernel grows for reasons of its own."""
        with contextlib.suppress(psutil.Error):
            seconds = sum(self.runtime.cpu_times()[:2]) if self.runtime else 0.0
            memory = int(self.kernel.memory_info().rss)
            if self.memory_at_rest is None or seconds == self.runtime_seconds:
                self.memory_at_rest = memory
            self.runtime_seconds = seconds
            return memory > self.memory_at_rest + MOST_GROWTH
        return False
