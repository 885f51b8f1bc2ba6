"""Each array library behind one face. One that is missing skips its tests."""

import importlib
import os

import numpy as np
import pytest

NAMES = ["numpy", "strict", "torch_cpu", "jax_cpu", "cupy_gpu", "torch_gpu", "jax_gpu"]


def missing(reason, is_for_gpu):
    if is_for_gpu and os.environ.get("REAM_REQUIRE_GPU") == "1":
        pytest.fail(reason)
    pytest.skip(reason)


def module_named(name, is_for_gpu=False):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(f"{name} is not installed", is_for_gpu)


class NumPy:
    is_on_gpu = False
    is_mutable = has_layouts = True
    kind = (np.ndarray, np.generic)

    def put(self, x):
        return np.array(x)

    def get(self, x):
        assert isinstance(x, self.kind)
        return np.asarray(x)

    def reversed(self, x, axis):
        return x[(slice(None),) * axis + (slice(None, None, -1), ...)]

    def permuted(self, x, axes):
        return x.transpose(axes)

    def strides(self, x):
        return x.strides


class Strict(NumPy):
    """A library that Ream knows nothing about."""

    has_layouts = False

    def __init__(self):
        self.xp = module_named("array_api_strict")
        self.kind = type(self.xp.asarray(0))

    def put(self, x):
        return self.xp.asarray(np.array(x))

    def get(self, x):
        assert isinstance(x, self.kind)
        return np.from_dlpack(x)

    def permuted(self, x, axes):
        return self.xp.permute_dims(x, tuple(axes))


class CuPy(NumPy):
    is_on_gpu = True

    def __init__(self):
        self.xp = module_named("cupy", True)
        if not self.xp.cuda.is_available():
            missing("CuPy has no GPU", True)
        self.kind = self.xp.ndarray

    def put(self, x):
        return self.xp.array(x)

    def get(self, x):
        assert isinstance(x, self.kind)
        return x.get()


class PyTorch(NumPy):
    def __init__(self, device):
        self.is_on_gpu = device == "cuda"
        self.xp = module_named("torch", self.is_on_gpu)
        if self.is_on_gpu and not self.xp.cuda.is_available():
            missing("PyTorch has no GPU", True)
        self.device = device
        self.kind = self.xp.Tensor

    def put(self, x):
        return self.xp.from_numpy(np.array(x, order="C")).to(self.device)

    def get(self, x):
        assert isinstance(x, self.kind)
        assert x.device.type == self.device
        return x.cpu().numpy()

    def reversed(self, x, axis):
        return x.flip(axis)

    def permuted(self, x, axes):
        return x.permute(axes)

    def strides(self, x):
        return x.stride()


class Jax(NumPy):
    is_mutable = has_layouts = False

    def __init__(self, platform):
        self.is_on_gpu = platform == "gpu"
        os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
        self.jax = module_named("jax", self.is_on_gpu)
        self.jax.config.update("jax_enable_x64", True)
        try:
            self.device = self.jax.devices(platform)[0]
        except RuntimeError:
            missing("JAX has no GPU", True)
        self.kind = self.jax.Array

    def put(self, x):
        return self.jax.device_put(np.array(x), self.device)

    def get(self, x):
        assert isinstance(x, self.kind)
        assert x.device == self.device
        return np.asarray(x)


def library_named(name):
    return {
        "numpy": NumPy,
        "strict": Strict,
        "cupy_gpu": CuPy,
        "torch_cpu": lambda: PyTorch("cpu"),
        "torch_gpu": lambda: PyTorch("cuda"),
        "jax_cpu": lambda: Jax("cpu"),
        "jax_gpu": lambda: Jax("gpu"),
    }[name]()
