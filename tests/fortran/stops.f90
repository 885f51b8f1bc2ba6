! Makes the mistake that its argument names, with no stat=. stops.sh looks at how it ends.
program stops
  use, intrinsic :: iso_fortran_env, only: error_unit, sp => real32
  use ream, only: ream_allocate, ream_gemm, ream_lu, ream_read_mtx
  implicit none
  real(sp) :: a(2,2,2), b(3,3), c(2,2,2)
  real(sp), pointer :: p(:,:)
  real(sp), allocatable :: matrix(:,:)
  integer :: ipiv(2,2)
  character(200) :: mistake, errmsg

  a = reshape([1, 0, 0, 1, 1, 1, 1, 1], shape(a))
  b = 0
  call get_command_argument(1, mistake)
  if (mistake == "shape") call ream_gemm(a, b, c)
  if (mistake == "singular") call ream_lu(a, ipiv)
  if (mistake == "errmsg_alone") call ream_lu(a, ipiv, errmsg=errmsg)
  if (mistake == "allocate") call ream_allocate(p, [4])
  if (mistake == "file") call ream_read_mtx("no such file.mtx", matrix)
  write (error_unit, "(a)") "went on"
end program stops
