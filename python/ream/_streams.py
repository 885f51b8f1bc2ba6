"""Ream's queues on the callers' CUDA streams.

A queue holds scratch and the handles of NVIDIA's libraries, tens of MiB in all, so only a few are
kept. Destroying one waits for its stream, which must therefore still exist, and frees memory that
a captured graph may use. Those two facts decide each queue's Life.
"""

import contextlib
import ctypes
import enum
import threading
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from . import _native

# CUDA's handles of its two default streams.
LEGACY_HANDLE = 1
_PER_THREAD_HANDLE = 2

# Each GPU keeps at most this many RECENT queues, and as many BORROWED ones.
MOST_QUEUES = 8

_LU_SOLVE = _native.operations["lu_solve"]


class Stream(NamedTuple):
    handle: int
    # An object that keeps the stream alive, if its library has one.
    owner: object = None


LEGACY = Stream(LEGACY_HANDLE)


class Life(enum.Enum):
    # The stream outlives the queue, which lasts until more recently used ones push it out.
    RECENT = enum.auto()
    # The stream may be gone at any time, so the queue can never be destroyed. It holds nothing of
    # the stream but its handle, and so serves any later stream that gets the same one.
    BORROWED = enum.auto()
    # Another borrowed stream would be too many, so the queue goes before the call returns.
    ONE_CALL = enum.auto()
    # The stream is the legacy one, or a graph has captured work from the queue.
    PROCESS = enum.auto()


class Queue:
    def __init__(self, gpu: int, stream: Stream, life: Life) -> None:
        self.address = _native.create_queue(gpu, stream.handle)
        self.stream = stream
        self.life = life
        self.users = 0
        # An error waits in the queue for whoever asks next. Hold this from a call to its wait.
        self.lock = threading.Lock()
        # A bad pivot is an error even beside an info. That of a call which did not wait must not
        # be raised by a later one, and a graph may replay such a call at any time.
        self.may_hold_bad_pivot = False

    def run(
        self, operation: Callable[..., None], arguments: tuple[object, ...], waits: bool
    ) -> None:
        if not waits and operation is not _LU_SOLVE:
            operation(*arguments, self.address)
            return
        with self.lock:
            if not waits:
                self.may_hold_bad_pivot = True
                operation(*arguments, self.address)
                return
            if self.may_hold_bad_pivot:
                with contextlib.suppress(ValueError):
                    _native.wait(self.address)
            try:
                operation(*arguments, self.address)
            finally:
                _native.wait(self.address)

    def destroy(self) -> None:
        # The queue is freed even on an error, and each call has reported its own failed matrices.
        # So an error here only means a reset context, or another thread's default stream.
        with contextlib.suppress(RuntimeError, ValueError):
            _native.destroy_queue(self.address)


class Queues:
    """Holds the queues of one GPU."""

    def __init__(self, gpu: int) -> None:
        self._gpu = gpu
        self._lock = threading.Lock()
        # The one that was used last comes last.
        self._kept: dict[tuple[int, int], Queue] = {}

    def run(
        self,
        stream: Stream,
        operation: Callable[..., None],
        arguments: tuple[object, ...],
        waits: bool,
    ) -> None:
        """Calls operation(*arguments, queue). Without `waits`, it waits only if it must."""
        # Nothing ever destroys such a queue, so it needs no count of its users.
        if (queue := self._kept.get((stream.handle, 0))) and queue.life is Life.PROCESS:
            queue.run(operation, arguments, waits)
            return
        queue, evicted = self._take(stream, not waits and is_being_captured(stream.handle))
        try:
            for old in evicted:
                old.destroy()
            queue.run(operation, arguments, waits or queue.life is Life.ONE_CALL)
        finally:
            with self._lock:
                queue.users -= 1
            if queue.life is Life.ONE_CALL:
                queue.destroy()

    def wait(self, stream: Stream) -> None:
        self.run(stream, lambda _queue: None, (), waits=True)

    def _take(self, stream: Stream, is_captured: bool) -> tuple[Queue, list[Queue]]:
        """Returns the stream's queue, and the older queues that the caller must now destroy."""
        key = (stream.handle, threading.get_ident() if stream.handle == _PER_THREAD_HANDLE else 0)
        with self._lock:
            known = self._kept.pop(key, None)
            queue = known or Queue(self._gpu, stream, self._life_on(stream))
            if is_captured:
                queue.life = Life.PROCESS
            if queue.life is not Life.ONE_CALL:
                self._kept[key] = queue
            queue.users += 1
            return queue, [] if known or is_captured else self._evict()

    def _life_on(self, stream: Stream) -> Life:
        if stream.handle == LEGACY_HANDLE:
            return Life.PROCESS
        if stream.owner is not None or stream.handle == _PER_THREAD_HANDLE:
            return Life.RECENT
        borrowed = sum(queue.life is Life.BORROWED for queue in self._kept.values())
        return Life.BORROWED if borrowed < MOST_QUEUES else Life.ONE_CALL

    def _evict(self) -> list[Queue]:
        recent = [key for key, queue in self._kept.items() if queue.life is Life.RECENT]
        idle = [key for key in recent[:-MOST_QUEUES] if self._kept[key].users == 0]
        # Freeing memory would spoil a capture on any stream, so that is left to a later call.
        living = (q.stream.handle for q in self._kept.values() if q.stream.owner is not None)
        if not idle or any(map(is_being_captured, living)):
            return []
        return [self._kept.pop(key) for key in idle]


_by_gpu: dict[int, Queues] = {}


def queues_on(gpu: int) -> Queues:
    return _by_gpu.get(gpu) or _by_gpu.setdefault(gpu, Queues(gpu))


def is_being_captured(handle: int) -> bool:
    if handle == LEGACY_HANDLE:
        return False
    # If the driver fails, the status stays 0, and the call that follows reports the failure.
    status = ctypes.c_int(0)
    _driver().cuStreamIsCapturing(ctypes.c_void_p(handle), ctypes.byref(status))
    return status.value != 0


@cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL("libcuda.so.1")
