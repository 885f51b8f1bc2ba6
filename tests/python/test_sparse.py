"""Csr and read_mtx, against SciPy."""

import copy
import os
import pickle
from pathlib import Path

import numpy as np
import pytest
import scipy.io
import scipy.sparse
from numpy.testing import assert_array_equal

import ream

DENSE = np.array([[1.0, 0.0, 2.0], [0.0, 3.0, 0.0]])


def test_every_shared_file_reads_as_in_scipy():
    paths = sorted(Path(os.environ.get("REAM_SHARED_DIR", "none"), "data/sparse").glob("*.mtx"))
    if not paths:
        pytest.skip("REAM_SHARED_DIR has no data/sparse")
    for path in paths:
        ours, theirs = ream.read_mtx(path), scipy.sparse.csr_array(scipy.io.mmread(path))
        if isinstance(ours, np.ndarray):
            assert_array_equal(ours, theirs.toarray())
            continue
        assert ours.shape == theirs.shape
        assert (
            scipy.sparse.csr_array((ours.data, ours.indices, ours.indptr), ours.shape) != theirs
        ).nnz == 0
        x = np.cos(np.arange(ours.shape[1]))
        bound = 4 * np.diff(theirs.indptr) * np.finfo(float).eps * (abs(theirs) @ abs(x))
        assert np.all(abs(ours @ x - theirs @ x) <= bound)


def test_an_array_file_gives_an_array(tmp_path):
    path = tmp_path / "größe.mtx"
    path.write_bytes(b"%%MatrixMarket matrix array complex general\r\n2 1\r\n1 2\r\n1.0D+02 0\r\n")
    assert_array_equal(ream.read_mtx(str(path)), np.array([[1 + 2j], [100]]), strict=True)


def test_a_bad_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError):
        ream.read_mtx(tmp_path / "absent.mtx")
    with pytest.raises(OSError, match=tmp_path.name):
        ream.read_mtx(tmp_path)
    with pytest.raises(ValueError, match="null"):
        ream.read_mtx(f"{tmp_path}\0")
    path = tmp_path / os.fsdecode(b"caf\xe9.mtx")
    path.write_bytes(b"%%MatrixMarket matrix array real general\n1 1\n\xff\n")
    with pytest.raises(ValueError, match=r"caf.*3"):
        ream.read_mtx(path)


def test_the_values_of_scipy_are_used_where_they_are():
    theirs = scipy.sparse.csr_array(DENSE)
    ours = ream.Csr(theirs)
    theirs.data *= 2
    assert_array_equal(ours @ [1, 1, 1], [6, 6])
    assert_array_equal(np.ones(2) @ ours, [2, 6, 4])


def test_types_are_promoted(lib):
    arrays = (np.array([1, 2, 3], np.float32), np.array([0, 2, 1], np.int16), [0, 2, 3])
    matrix = ream.Csr((lib.put(arrays[0]), lib.put(arrays[1]), arrays[2]), (2, 3))
    x = np.array([1j, 1, 1])
    assert_array_equal(lib.get(matrix @ lib.put(x)), DENSE @ x, strict=True)


def test_duplicates_add_up():
    matrix = ream.Csr(([1, 2], [0, 0], [0, 2]))
    assert_array_equal(matrix.toarray(), [[3.0]], strict=True)
    assert_array_equal(matrix @ [1], [3.0], strict=True)


def test_a_matrix_is_pickled_and_copied():
    matrix = ream.Csr(scipy.sparse.csr_array(DENSE)).T
    for other in pickle.loads(pickle.dumps(matrix)), copy.deepcopy(matrix):
        assert_array_equal(other @ [1, 1], [1, 3, 2])


@pytest.mark.parametrize(
    ("error", "text", "arguments"),
    [
        (ValueError, "columns", (([1], [1], [0, 1]),)),
        (ValueError, "row_start", (([1], [0], [1, 0]),)),
        (ValueError, "indptr", (([], [], []),)),
        (ValueError, "1 rows", (([1], [0], [0, 1]), (2, 2))),
        (ValueError, "58 columns", (([1], [0], [0, 1]), (1, -1))),
        (ValueError, "58 columns", (([1], [0], [0, 1]), (1, 2**64))),
        (TypeError, "integers", (([1], [0.5], [0, 1]),)),
        (TypeError, "tocsr", (scipy.sparse.csc_array(DENSE),)),
    ],
)
def test_a_bad_structure_is_refused(error, text, arguments):
    with pytest.raises(error, match=text):
        ream.Csr(*arguments)


def test_a_vector_of_another_length_is_refused():
    with pytest.raises(ValueError, match=r"\(2, 3\) does not fit"):
        ream.Csr(scipy.sparse.csr_array(DENSE)) @ [1, 1]
