"""Corners of Fortran that the random routines do not draw give gfortran's results."""

import numpy as np
import pytest
from compiled import Compiled

import ream

CORNERS = {
    "subscripts_that_are_assigned_to": "x(nint(x)) = 3",
    "subscripts_that_would_leave_the_bounds": "x(nint(x)) = 0",
    "a_real_factor_at_a_branch_cut": "complex(8) z; z = x(1); x = aimag(sqrt(z*(-x(2))))",
    "a_real_divisor_at_a_branch_cut": "complex(8) z; z = x(1); x = aimag(sqrt(conjg(z)/(-x(2))))",
    "a_long_string_for_a_letter": "call clear('Upper', 'Upper', 'Upper', x)",
    "a_parameter_that_is_cut": "character(2), parameter :: u = 'Upper'; if (u == 'Up') x = 0",
    "an_element_by_value": "call add(x, x(1))",
    "an_array_by_value": "call add(x, x(3:1:-1) + 0)",
    "an_intrinsic_that_the_host_hides": "intrinsic :: sum; x = sum(x)",
}
SOURCE = """module corners
contains
{}
subroutine clear(letter, two, word, x)
  character :: letter
  character*2 :: two
  character(len=*) :: word
  real(8) :: x(:)
  if (letter == 'U') x(1) = 0
  if (two == 'Up') x(2) = 0
  if (word(2:3) == 'pp' .and. word == 'Upper') x(3) = 0
end subroutine
elemental subroutine add(x, y)
  real(8), intent(inout) :: x
  real(8), value :: y
  x = x + y
end subroutine
real(8) function sum(x)
  real(8) :: x(:)
  sum = -1
end function
end module
""".format(
    "".join(
        f"!$ream batch\nsubroutine {name}(x)\nreal(8), intent(inout) :: x(:)\n{body}\nend\n"
        for name, body in CORNERS.items()
    )
)
MEMBER = [2.0, 3.0, 1.0]


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    members = {name: [np.array(MEMBER)] for name in CORNERS}
    return Compiled(tmp_path_factory.mktemp("corners"), SOURCE, "corners", members)


@pytest.mark.parametrize("name", CORNERS)
def test_a_corner_gives_the_compilers_result(name, compiled):
    x = np.array([MEMBER])
    (wanted,) = compiled.run(name, [x])
    getattr(ream.compile(SOURCE), name)(x)
    np.testing.assert_allclose(x, wanted, rtol=4 * np.finfo(float).eps)
    assert x.tolist() != [MEMBER]
