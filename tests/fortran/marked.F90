! The routines that routines.f90 calls. The build defines WEIGHT.
module marked
  use, intrinsic :: iso_c_binding, only: c_bool, c_int64_t
  use ream_math, only: cholesky, cholesky_solve, det, diag, eye, inv, solve, solve_triangular
  implicit none
  private
  public :: pick, mixed, algebra

contains

  !$ream batch shared(table)
  function pick(table, index) result(value)
    real, intent(in) :: table(0:)
    integer, intent(in) :: index
    real :: value

#ifdef WEIGHT
    value = WEIGHT*table(index)  ! "This" is line 18, and its \ is no escape.
#endif
  end function pick

  !$ream batch
  subroutine mixed(info, mask, stat)
    integer(c_int64_t), intent(inout) :: info(2)
    logical(c_bool), intent(in) :: mask
    logical, intent(out) :: stat

    stat = .not. mask
    if (mask) info = info(2:1:-1)*2_c_int64_t**33
  end subroutine mixed

  !$ream batch
  subroutine algebra(a, b, x)
    complex, intent(in) :: a(:,:), b(:)
    complex, intent(out) :: x(:,:)
    complex :: l(size(b),size(b))

    l = cholesky(a + 9*eye(size(b)))
    x(:,1) = solve(a, b)
    x(:,2) = diag(inv(a))
    x(:,3) = det(a)
    x(:,4) = cholesky_solve(l, b)
    x(:,5:) = solve_triangular(l, diag(b), trans="C") + l
  end subroutine algebra
end module marked
