"""The main job: c = a b for a batch of a and one b, then the solves of a x = c, which give b."""

import numpy as np

import ream

random = np.random.default_rng(1)
a = random.random((100, 8, 8)) + 8 * np.eye(8)
b = random.random((8, 8))

c = ream.matmul(a, b)
assert np.all(abs(c - a @ b) < 1e-12), "a product is wrong"
assert np.all(abs(ream.solve(a, c) - b) < 1e-12), "a solution is wrong"
print("All results are right.")
