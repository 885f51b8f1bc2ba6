! A batch of solves, split over MPI ranks that each use a device of their own.
!
!   mpirun -n 4 ream-example-mpi-solve [FILE]
!
! FILE gets all the solutions as raw doubles. They are the same for any ranks and any devices.
program mpi_solve
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64
  use mpi_f08, only: MPI_Allreduce, MPI_Comm, MPI_Comm_free, MPI_Comm_rank, MPI_Comm_size, &
    MPI_Comm_split_type, MPI_COMM_TYPE_SHARED, MPI_COMM_WORLD, MPI_DOUBLE_PRECISION, MPI_Finalize, &
    MPI_Gatherv, MPI_INFO_NULL, MPI_Init, MPI_MAX
  use ream, only: ream_allocate, ream_copy, ream_deallocate, ream_device_for_rank, ream_gemm, &
    ream_host, ream_solve, ream_split_batch
  implicit none
  integer, parameter :: n = 8, batch = 10007
  real(dp), allocatable :: a(:,:,:), b(:,:,:), x(:,:,:), residual(:,:,:)
  real(dp) :: worst_here, worst
  integer :: rank, ranks, device, first, last

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)

  device = ream_device_for_rank(rank_on_this_machine())
  call ream_split_batch(batch, ranks, rank, first, last)
  call describe_part()

  allocate (a(n,n,first:last), b(n,1,first:last), x(n,1,first:last), residual(n,1,first:last))
  call make_systems()
  call solve_on_device()

  ! A maximum, unlike a sum, does not depend on how the batch was split.
  worst_here = maxval(abs(residual))
  if (.not. all(abs(residual) <= huge(worst))) worst_here = huge(worst)
  call MPI_Allreduce(worst_here, worst, 1, MPI_DOUBLE_PRECISION, MPI_MAX, MPI_COMM_WORLD)
  if (rank == 0) print "(a,es23.16)", "largest residual: ", worst
  if (command_argument_count() > 0) call write_solutions()

  call MPI_Finalize()
  if (worst > 1e-13_dp) error stop "the residual is too large"

contains

  integer function rank_on_this_machine() result(local_rank)
    type(MPI_Comm) :: machine

    call MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank, MPI_INFO_NULL, machine)
    call MPI_Comm_rank(machine, local_rank)
    call MPI_Comm_free(machine)
  end function rank_on_this_machine

  subroutine describe_part()
    character(16) :: place

    place = "the CPU"
    if (device /= ream_host) write (place, "(a,i0)") "GPU ", device
    print "(3(a,i0),2a)", "rank ", rank, " solves ", first, " to ", last, " on ", trim(place)
  end subroutine describe_part

  ! Each system depends on its number in the whole batch alone. Its large entries are off the
  ! diagonal, so it needs pivoting.
  subroutine make_systems()
    integer :: i, j, k

    do k = first, last
      do j = 1, n
        a(:,j,k) = [(scattered(i, j, k), i=1, n)]
        a(mod(j + k, n) + 1,j,k) = n
        b(j,1,k) = scattered(j, n + 1, k)
      end do
    end do
  end subroutine make_systems

  pure real(dp) function scattered(i, j, k)
    integer, intent(in) :: i, j, k
    integer(int64), parameter :: prime = 1000003

    scattered = real(mod((i + 16_int64*j + 256_int64*k)**2, prime), dp)/prime - 0.5_dp
  end function scattered

  subroutine solve_on_device()
    real(dp), pointer :: device_a(:,:,:), device_b(:,:,:), device_x(:,:,:)

    call ream_allocate(device_a, shape(a), device=device)
    call ream_allocate(device_b, shape(b), device=device)
    call ream_allocate(device_x, shape(x), device=device)
    call ream_copy(a, device_a)
    call ream_copy(b, device_b)

    call ream_solve(device_a, device_b, x=device_x)
    call ream_gemm(device_a, device_x, device_b, alpha=-1.0_dp, beta=1.0_dp)

    call ream_copy(device_x, x)
    call ream_copy(device_b, residual)
    call ream_deallocate(device_a)
    call ream_deallocate(device_b)
    call ream_deallocate(device_x)
  end subroutine solve_on_device

  subroutine write_solutions()
    real(dp), allocatable :: solutions(:)
    integer :: firsts(0:ranks - 1), lasts(0:ranks - 1), part, unit
    character(4096) :: path

    do part = 0, ranks - 1
      call ream_split_batch(batch, ranks, part, firsts(part), lasts(part))
    end do
    allocate (solutions(merge(n*batch, 0, rank == 0)))
    call MPI_Gatherv(x, size(x), MPI_DOUBLE_PRECISION, solutions, n*(lasts - firsts + 1), &
      n*(firsts - 1), MPI_DOUBLE_PRECISION, 0, MPI_COMM_WORLD)
    if (rank /= 0) return
    call get_command_argument(1, path)
    open (newunit=unit, file=trim(path), access="stream", status="replace", action="write")
    write (unit) solutions
    close (unit)
  end subroutine write_solutions
end program mpi_solve
