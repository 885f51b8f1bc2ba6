! warm_calls N ROUNDS direct|queue
! Uploads one matrix batch of size N, and then calls every operation ROUNDS times on the GPU.
program warm_calls
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use ream, only: ream_allocate, ream_copy, ream_gemm, ream_lu, ream_lu_solve, ream_queue, &
    ream_queue_create, ream_solve, ream_wait
  implicit none
  integer, parameter :: batch = 3
  real(dp), allocatable :: identity(:,:,:)
  real(dp), pointer :: a(:,:,:), b(:,:,:), x(:,:,:)
  integer, pointer :: ipiv(:,:), info(:)
  type(ream_queue) :: queue
  character(16) :: words(3)
  integer :: n, rounds, i

  do i = 1, size(words)
    call get_command_argument(i, words(i))
  end do
  read (words(1), *) n
  read (words(2), *) rounds

  allocate (identity(n,n,batch), source=0.0_dp)
  do i = 1, n
    identity(i,i,:) = 1
  end do
  call ream_allocate(a, shape(identity), device=0)
  call ream_allocate(b, shape(identity), device=0)
  call ream_allocate(x, shape(identity), device=0)
  call ream_allocate(ipiv, [n, batch], device=0)
  call ream_allocate(info, [batch], device=0)
  call ream_copy(identity, a)

  if (words(3) == "queue") call ream_queue_create(queue, device=0)
  do i = 1, rounds
    if (words(3) == "queue") then
      call every_operation(queue)
      call ream_wait(queue)
    else
      call every_operation()
    end if
  end do

  identity = 0
  call ream_copy(x, identity)
  if (abs(sum(identity) - n*batch) > 0.5_dp) error stop "wrong"

contains

  subroutine every_operation(on)
    type(ream_queue), intent(in), optional :: on

    call ream_gemm(a, a, b, queue=on)
    call ream_gemm(a, a(:,:,1), x, alpha=2.0_dp, queue=on)
    call ream_lu(b, ipiv, info, queue=on)
    call ream_lu(b, ipiv, queue=on)
    call ream_lu_solve(b, ipiv, x, queue=on)
    call ream_solve(a, x(:,1,:), info, queue=on)
    call ream_solve(a, b, x=x, queue=on)
  end subroutine every_operation
end program warm_calls
