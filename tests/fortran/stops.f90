! Makes the mistake that its argument names, with no stat=. stops.sh looks at how it ends.
program stops
  use, intrinsic :: iso_fortran_env, only: error_unit, sp => real32
  use ream, only: ream_allocate, ream_copy, ream_gemm, ream_lu, ream_queue, ream_queue_create, &
    ream_read_mtx
  implicit none
  real(sp) :: a(2,2,2), b(3,3), c(2,2,2)
  real(sp), pointer :: p(:,:)
  real(sp), allocatable :: matrix(:,:)
  integer :: ipiv(2,2)
  type(ream_queue) :: queue
  character(200) :: mistake, errmsg

  a = reshape([1, 0, 0, 1, 1, 1, 1, 1], shape(a))
  b = 0
  call get_command_argument(1, mistake)
  if (mistake == "shape") call ream_gemm(a, b, c)
  if (mistake == "singular") call ream_lu(a, ipiv)
  if (mistake == "errmsg_alone") call ream_lu(a, ipiv, errmsg=errmsg)
  if (mistake == "allocate") call ream_allocate(p, [4])
  if (mistake == "file") call ream_read_mtx("no such file.mtx", matrix)
  if (mistake == "no_wait") call never_wait()
  write (error_unit, "(a)") "went on"

contains

  ! Only a wait of Ream's reports a queue's error. The last copy waits for the work alone.
  subroutine never_wait()
    real(sp), pointer :: there(:,:,:)
    integer, pointer :: pivots(:,:)

    call ream_allocate(there, shape(a))
    call ream_allocate(pivots, shape(ipiv))
    call ream_copy(a, there)
    call ream_queue_create(queue)
    call ream_lu(there, pivots, queue=queue)
    call ream_copy(pivots, ipiv)
    stop
  end subroutine never_wait
end program stops
