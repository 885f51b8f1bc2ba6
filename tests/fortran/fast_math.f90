! Built with -Ofast, which makes the process flush subnormal numbers to zero. Ream's answers must
! not change, and the caller must get its mode back.
program fast_math
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64
  use checks, only: check, finish_with_launches, same, upload
  use ream, only: ream_allocate, ream_copy, ream_lu
  implicit none
  ! Enough matrices for the work to be shared among threads, each with a mode of its own.
  integer, parameter :: batch = 50000
  ! The bits of t = 2**(-1030), a subnormal number.
  integer(int64), parameter :: t_bits = 2_int64**(1074 - 1030), one_bits = transfer(1.0_dp, 0_int64)
  integer(int64), parameter :: matrix_bits(4) = [2*t_bits, t_bits, 0_int64, one_bits]
  real(dp), pointer :: a(:,:,:)
  real(dp), allocatable :: host(:,:,:)
  integer, pointer :: ipiv(:,:)
  integer, allocatable :: info(:)

  if (.not. flushes()) then
    print "(a)", "Skipped: this compiler's -Ofast does not flush subnormal numbers"
    stop 77
  end if
  allocate (host(2,2,batch), info(batch))
  host(:,:,:) = spread(reshape(transfer(matrix_bits, [1.0_dp]), [2, 2]), 3, batch)
  call upload(host, a)
  call ream_allocate(ipiv, [2, batch])

  call ream_lu(a, ipiv, info)
  call ream_copy(a, host)
  call check(all(info == 0), "[2t 0; t 1] is not singular")
  call check(all(same(host(2,1,:), 0.5_dp)), "its multiplier is 1/2")
  call check(flushes(), "the caller's mode is restored")
  call finish_with_launches()

contains

  logical function flushes()
    real(dp), volatile :: x

    x = tiny(x)
    x = x/2
    flushes = transfer(x, 0_int64) == 0
  end function flushes
end program fast_math
