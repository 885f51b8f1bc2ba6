! Runs the routine of kinetics.f90 over many cells in one pass, and checks it against a plain loop
! over some of them. The arrays are on the GPU if there is one; REAM_DEVICE=cpu keeps them off it.
program reactor
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64
  use kinetics, only: advance
  use kinetics_batched, only: advance_batched
  use ream, only: ream_allocate, ream_copy, ream_deallocate
  implicit none
  integer, parameter :: cells = 200000, steps = 10, checked_every = 997
  real(dp), parameter :: h = 0.01_dp
  real(dp), allocatable :: host_rates(:,:), host_y(:,:)
  real(dp), pointer :: rates(:,:), y(:,:)
  integer, pointer :: corrections(:)
  real(dp) :: want(3), worst
  integer(int64) :: start, finish, ticks_per_second
  integer :: step, k, taken

  allocate (host_rates(3,cells), host_y(3,cells))
  call random_number(host_rates)
  host_rates = (1 + host_rates)*spread([0.04_dp, 3e7_dp, 1e4_dp], 2, cells)
  host_y = spread([1, 0, 0], 2, cells)
  call ream_allocate(rates, [3, cells])
  call ream_allocate(y, [3, cells])
  call ream_allocate(corrections, [cells])
  call ream_copy(host_rates, rates)
  call ream_copy(host_y, y)

  call advance_batched(h, rates, y, corrections)  ! not timed: on a GPU, it compiles the kernel
  call system_clock(start, ticks_per_second)
  do step = 2, steps
    call advance_batched(h, rates, y, corrections)
  end do
  call system_clock(finish)
  call ream_copy(y, host_y)

  worst = 0
  do k = 1, cells, checked_every
    want = [1, 0, 0]
    do step = 1, steps
      call advance(h, host_rates(:,k), want, taken)
    end do
    if (.not. all(abs(host_y(:,k) - want) < 1e-12_dp)) error stop "a cell is wrong"
    worst = max(worst, maxval(abs(host_y(:,k) - want)))
  end do
  print "(i0,a,f0.2,a,es7.1,a)", cells, " cells take an implicit step in ", &
    1e3_dp*(finish - start)/ticks_per_second/(steps - 1), " ms, and are within ", &
    worst, " of a plain loop."
  call ream_deallocate(rates)
  call ream_deallocate(y)
  call ream_deallocate(corrections)
end program reactor
