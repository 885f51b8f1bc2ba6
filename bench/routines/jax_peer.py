#!/usr/bin/env python3
"""Times the routines of `ream-bench --suite routines` under jax.jit. Its flag --jax runs this.

The folder's file `list` has a line for each argument: the routine's label, its layout, the numbers
of the argument's kind and type, and its extents. LABEL.inN holds a sample of argument N. This
writes those members of each output to LABEL.outN, for ream-bench to check, and a time to LABEL.ms.
"""

import argparse
import importlib
import os
import statistics
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

# ream-bench needs memory on the same GPU.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
jax: Any = importlib.import_module("jax")
jnp, lax = jax.numpy, jax.lax

Array = Any
Arrays = tuple[Any, ...]
KINDS = ("in", "out", "inout", "shared", "scalar")
TYPES = ("float32", "float64", "complex64", "complex128", "int32")

# Calls go back to back, so that the host's time to dispatch them is hidden.
CALLS_A_REPEAT = 3


def newton(jacobian: Array, residual: Array, h: Array, y: Array, active: Array) -> Arrays:
    dy = jnp.linalg.solve(jnp.eye(len(y)) / h - jacobian.T, residual)
    y = jnp.where(active, y + dy, y)
    return y, active & (jnp.max(abs(dy) / jnp.maximum(abs(y), 1e-20)) > 0.05)


def rosenbrock(n: int, jacobian: Array, tolerance: float, y: Array, h: Array) -> Arrays:
    g = 1 + 0.5**0.5
    factors = jax.scipy.linalg.lu_factor(jnp.eye(n) / (g * h) - jacobian)
    k1 = jax.scipy.linalg.lu_solve(factors, jacobian @ y)
    k2 = jax.scipy.linalg.lu_solve(factors, jacobian @ (y + k1 / g) - 2 * k1 / (g * h))
    following = y + (3 * k1 + k2) / (2 * g)
    error = jnp.linalg.norm((k1 + k2) / (2 * g) / (tolerance * (1 + abs(following))))
    return jnp.where(error <= 1, following, y), h * jnp.minimum(6, 0.9 / jnp.sqrt(error))


def kalman(f: Array, q: Array, h: Array, r: Array, *member: Array) -> Arrays:
    z, x, p = member
    x, p = f @ x, f @ p @ f.T + q
    hp = h @ p
    gain = jnp.linalg.solve(hp @ h.T + r, hp).T
    return x + gain @ (z - h @ x), p - gain @ hp


def mix_column(thickness: Array, exchange: Array, tracers: Array) -> Arrays:
    def down(state: Arrays, layer: Arrays) -> Arrays:
        (kept, previous), (own, above, below, values) = state, layer
        held = own + kept * above
        scale = 1 / (held + below)
        values = scale * (own * values + above * previous)
        return (held * scale, values), (below * scale, values)

    def up(lower: Array, layer: Arrays) -> Arrays:
        values = layer[1] + layer[0] * lower
        return values, values

    nothing = jnp.zeros_like(tracers[0])
    layers = (thickness, exchange[:-1], exchange[1:], tracers)
    _, swept = lax.scan(down, (0.0, nothing), layers, unroll=True)
    return (lax.scan(up, nothing, swept, reverse=True, unroll=True)[1],)


def condense(pressure: Array, temperature: Array, vapour: Array) -> Arrays:
    def saturation(t: Array) -> Array:
        return 380 * jnp.exp(17.27 * (t - 273.15) / (t - 35.85)) / pressure

    def step(state: Arrays) -> Arrays:
        t, q, trips, _ = state
        limit = saturation(t)
        change = (q - limit) / (1 + 2.5e6**2 * limit / (461.5 * 1004 * t**2))
        goes_on = (abs(change) >= 1e-7) & (trips < 19)
        return t + 2.5e6 / 1004 * change, q - change, trips + 1, goes_on

    start = (temperature, vapour, jnp.int32(0), vapour > saturation(temperature))
    return tuple(lax.while_loop(lambda state: state[3], step, start)[:3])


def return_map(strain: Array, plastic: Array, hardening: Array) -> Arrays:
    bulk, shear, initial, saturated, rate = 164e3, 80e3, 450, 715, 17
    unit = np.array([1, 1, 1, 0, 0, 0])
    swelling = jnp.sum((strain - plastic)[:3])
    deviator = 2 * shear * (strain - plastic - swelling / 3 * unit)
    trial = jnp.sqrt(1.5 * jnp.sum(deviator**2))

    def at(slip: Array, trips: Array) -> Arrays:
        unspent = (saturated - initial) * jnp.exp(-rate * (hardening + slip))
        return slip, trial - 3 * shear * slip - (saturated - unspent), unspent, trips

    slip = lax.while_loop(
        lambda s: (s[1] >= 1e-10 * initial) & (s[3] < 25),
        lambda s: at(s[0] + s[1] / (3 * shear + rate * s[2]), s[3] + 1),
        at(jnp.zeros_like(trial), jnp.int32(0)),
    )[0]
    stress = (1 - 3 * shear * slip / trial) * deviator + bulk * swelling * unit
    return plastic + 1.5 * slip / trial * deviator, hardening + slip, stress


def green(energy: float, self_energy: Array, hamiltonian: Array) -> Arrays:
    g = jnp.linalg.inv((energy + 0.05j) * jnp.eye(len(hamiltonian)) - hamiltonian - self_energy)
    return g, -jnp.trace(g).imag / np.pi


def advect(courant: Array, q: Array) -> Arrays:
    below, above = q[1:-1] - q[:-2], q[2:] - q[1:-1]
    least = jnp.minimum(2 * jnp.minimum(abs(below), abs(above)), abs(below + above) / 2)
    slope = jnp.pad(jnp.where(below * above > 0, jnp.copysign(least, below), 0), 1)
    rising, sinking = q[:-1] + (1 - courant) * slope[:-1] / 2, q[1:] - (1 + courant) * slope[1:] / 2
    return (q - jnp.diff(jnp.pad(courant * jnp.where(courant >= 0, rising, sinking), 1)),)


def hexahedron(derivatives: Array, nodes: Array) -> Arrays:
    """The inverse is by cofactors, since jnp.linalg.inv would be a library's call."""
    jacobians = jnp.einsum("inp,nj->pij", derivatives, nodes)
    cofactors = jnp.cross(jnp.roll(jacobians, -1, 1), jnp.roll(jacobians, -2, 1))
    weights = jnp.sum(jacobians[:, 0] * cofactors[:, 0], axis=1)
    scaled = jnp.einsum("pij,inp->pjn", cofactors, derivatives)
    return jnp.einsum("pjm,pjn->mn", scaled / weights[:, None, None], scaled), jnp.sum(weights)


def boris(substeps: int, dt: float, x: Array, v: Array) -> Arrays:
    """Vectors are lists of scalars, which XLA fuses far better than arrays of three."""

    def turned(start: Array, scale: Array, a: Array, b: Array) -> Array:
        return [start[i] + scale * (a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2]) for i in range(3)]

    def step(_: int, state: Arrays) -> Arrays:
        x, v = state
        t = [-dt / 2 * x[0] * x[2], -dt / 2 * x[1] * x[2], dt / 2 * (1 + x[2] ** 2)]
        v = turned(v, 2 / (1 + sum(part**2 for part in t)), turned(v, 1, v, t), t)
        return [x[i] + dt * v[i] for i in range(3)], v

    return tuple(map(jnp.stack, lax.fori_loop(0, substeps, step, (list(x), list(v)))))


@dataclass(frozen=True)
class Argument:
    path: Path  # of its sample
    is_batch_first: bool
    kind: str
    type: str
    extents: tuple[int, ...]

    @property
    def axis(self) -> int | None:
        """The batch's axis in JAX, which is the fastest in memory if it is so in Fortran."""
        if self.kind in ("shared", "scalar"):
            return None
        return -1 if self.is_batch_first else 0

    def load(self, copies: int) -> Array:
        values = np.fromfile(self.path, self.type)
        if self.kind == "scalar":
            return values.item()
        if self.axis is None:
            return jnp.asarray(values.reshape(self.extents, order="F"))
        shape = (-1, *self.extents) if self.is_batch_first else (*self.extents, -1)
        sample = np.moveaxis(values.reshape(shape, order="F"), -1 - self.axis, self.axis)
        return jnp.repeat(jnp.asarray(sample), copies, axis=self.axis)

    def save(self, result: Array, copies: int) -> None:
        assert self.axis is not None
        sample = np.asarray(jnp.moveaxis(result, self.axis, 0)[copies - 1 :: copies], self.type)
        sample = sample if self.is_batch_first else np.moveaxis(sample, 0, -1)
        path = self.path.with_suffix(self.path.suffix.replace("in", "out"))
        path.write_bytes(sample.tobytes(order="F"))


def milliseconds(label: str, arguments: list[Argument], copies: int, repeats: int) -> float:
    inputs = [argument for argument in arguments if argument.kind != "out"]
    outputs = [argument for argument in arguments if argument.kind in ("out", "inout")]
    member = globals()[label.rpartition("_")[0]]
    call = jax.jit(
        jax.vmap(member, [argument.axis for argument in inputs], outputs[0].axis),
        static_argnums=[i for i, argument in enumerate(inputs) if argument.kind == "scalar"],
    )
    values = [argument.load(copies) for argument in inputs]
    for argument, result in zip(outputs, call(*values), strict=True):
        argument.save(result, copies)
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        jax.block_until_ready([call(*values) for _ in range(CALLS_A_REPEAT)])
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times) / CALLS_A_REPEAT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("device", choices=["cpu", "gpu"])
    parser.add_argument("copies", type=int, help="of the sample in a batch")
    parser.add_argument("repeats", type=int)
    options = parser.parse_args()
    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_default_device", jax.devices(options.device)[0])
    routines: dict[str, list[Argument]] = defaultdict(list)
    for line in (options.folder / "list").read_text().splitlines():
        label, layout, *numbers = line.split()
        kind, element, *extents = map(int, numbers)
        path = options.folder / f"{label}.in{len(routines[label])}"
        routines[label].append(
            Argument(path, layout == "batch_first", KINDS[kind], TYPES[element], tuple(extents))
        )
    (options.folder / "version").write_text(jax.__version__)
    for label, arguments in routines.items():
        ms = milliseconds(label, arguments, options.copies, options.repeats)
        (options.folder / f"{label}.ms").write_text(str(ms))


if __name__ == "__main__":
    main()
