"""NumPy's own tests of its decompositions, from the installed package, with Ream's in their place."""

import numpy as np
import pytest

import ream

theirs = pytest.importorskip("numpy.linalg.tests.test_linalg")

CLASSES = [
    "TestEigh",
    "TestEighCases",
    "TestEigvalsh",
    "TestEigvalshCases",
    "TestPinv",
    "TestPinvHermitian",
    "TestQR",
    "TestSVD",
    "TestSVDHermitian",
]
globals().update({name: getattr(theirs, name) for name in CLASSES})


def in_the_class_given(function):
    """Ream returns plain arrays, where NumPy keeps a subclass."""

    def call(a, *arguments, **options):
        result = function(a, *arguments, **options)
        kind = type(a) if isinstance(a, np.ndarray) else np.ndarray
        if isinstance(result, tuple):
            return type(result)(*(each.view(kind) for each in result))
        return result.view(kind)

    return call


@pytest.fixture(autouse=True)
def with_reams_functions(monkeypatch):
    for name in "eigh", "eigvalsh", "pinv", "qr", "svd", "svdvals":
        monkeypatch.setattr(np.linalg, name, getattr(ream, name))
