! Robertson's three reactions, written for one cell. examples/reactor.f90 runs them over many.
module kinetics
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use ream_math, only: eye, solve
  implicit none
  private
  public :: advance

contains

  ! Takes an implicit step of length h, with as many Newton corrections as this cell needs.
  !$ream batch shared(h)
  subroutine advance(h, rates, y, corrections)
    real(dp), intent(in) :: h, rates(3)
    real(dp), intent(inout) :: y(3)
    integer, intent(out) :: corrections
    real(dp) :: old(3), flows(3), slopes(3,3), change(3)
    real(dp), parameter :: yields(3,3) = reshape([-1, 1, 0, 0, -1, 1, 1, -1, 0], [3, 3])

    old = y
    slopes = 0
    do corrections = 1, 50
      flows = rates*[y(1), y(2)**2, y(2)*y(3)]
      slopes(1,1) = rates(1)
      slopes(2,2) = 2*rates(2)*y(2)
      slopes(3,2:) = rates(3)*[y(3), y(2)]
      change = solve(eye(3) - h*matmul(yields, slopes), old - y + h*matmul(yields, flows))
      y = y + change
      if (maxval(abs(change)) < 1e-13_dp) return
    end do
    error stop "the step is too long"
  end subroutine advance
end module kinetics
