"""A Ream queue for each CUDA stream that a caller has used."""

import threading

from . import _native

_PER_THREAD_STREAM = 2


class Queue:
    """It lasts as long as the process, since its stream may be gone by the time it is unused."""

    def __init__(self, gpu: int, stream: int) -> None:
        self.address = _native.create_queue(gpu, stream)
        # An error waits in the queue for whoever asks next. Hold this from a call to its wait.
        self.lock = threading.Lock()


_queues: dict[tuple[int, int, int], Queue] = {}


def queue_on(gpu: int, stream: int) -> Queue:
    key = (gpu, stream, threading.get_ident() if stream == _PER_THREAD_STREAM else 0)
    return _queues.get(key) or _queues.setdefault(key, Queue(gpu, stream))
