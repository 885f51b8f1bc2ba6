"""A make-believe GPU 0, whose memory and arithmetic are the host's.

The C library sees only host arrays here, as if the GPU could read them all. So whatever is refused,
the package has refused by itself.
"""

from functools import cache

import numpy as np

from ream import _native, _parts, _streams

HOST = -1


class Device:
    def __init__(self, monkeypatch):
        self.blocks = {}
        self.stream_of_queue = {}
        self.destroyed = []
        self.waited = []
        self.capturing = set()
        self.moved = []
        self._real = {
            name: getattr(_native, name) for name in ("create_queue", "destroy_queue", "wait")
        }
        for name in (*self._real, "allocate", "deallocate", "device_of"):
            monkeypatch.setattr(_native, name, getattr(self, name))
        self._copy = _native.operations["copy"]
        monkeypatch.setitem(_native.operations, "copy", self.copy)
        monkeypatch.setattr(_parts, "_stored", cache(_parts._stored.__wrapped__))
        monkeypatch.setattr(_streams, "_by_gpu", {})
        monkeypatch.setattr(_streams, "is_being_captured", self.capturing.__contains__)

    def allocate(self, size, _gpu):
        block = np.full(size, 0xFF, np.uint8)
        self.blocks[block.ctypes.data] = block
        return block.ctypes.data

    def deallocate(self, address):
        del self.blocks[address]

    def device_of(self, address):
        is_here = any(0 <= address - start < x.size for start, x in list(self.blocks.items()))
        return 0 if is_here else None

    def copy(self, source, to, queue):
        if self.device_of(source.address) != self.device_of(to.address):
            self.moved.append(to.shape)
        self._copy(source, to, queue)

    def create_queue(self, _gpu, stream):
        queue = self._real["create_queue"](HOST, 0)
        self.stream_of_queue[queue] = stream
        return queue

    def destroy_queue(self, queue):
        self.destroyed.append(self.stream_of_queue.pop(queue))
        self._real["destroy_queue"](queue)

    def wait(self, queue):
        self.waited.append(self.stream_of_queue[queue])
        self._real["wait"](queue)
