! Conjugate gradients with a Jacobi preconditioner. The vectors and the scalars stay on the default
! device, and only the residual's norm comes back, every few iterations.
!
!   ream-example-cg [FILE.mtx]
!
! This solves a x = (1, ..., 1) for a symmetric positive definite matrix: the file's, or else the
! five-point Laplacian. REAM_DEVICE=cpu keeps it off the GPU, and REAM_TRACE=1 shows each call.
program cg
  use, intrinsic :: iso_fortran_env, only: dp => real64, error_unit
  use ream, only: ream_allocate, ream_axpy, ream_copy, ream_counters, ream_csr, ream_csr_create, &
    ream_csr_destroy, ream_deallocate, ream_device_of, ream_dot, ream_eval, ream_fill, &
    ream_get_counters, ream_hadamard, ream_host, ream_nrm2, ream_pinned_host, ream_queue, &
    ream_queue_create, ream_queue_destroy, ream_read_mtx, ream_spmv, ream_wait
  implicit none
  integer, parameter :: grid = 100, iterations_per_check = 10, longest_path = 4096
  real(dp), parameter :: tolerance = 1e-7_dp
  integer, allocatable :: row_start(:), columns(:)
  real(dp), allocatable :: values(:), b(:), x(:)
  real(dp) :: residual
  character(longest_path) :: path
  integer :: n, ncols

  select case (command_argument_count())
  case (0)
    call laplacian()
  case (1)
    call get_command_argument(1, path)
    call ream_read_mtx(trim(path), row_start, columns, values, ncols=ncols)
    if (ncols /= size(row_start) - 1) call give_up("the matrix is not square")
  case default
    call give_up("usage: ream-example-cg [FILE.mtx]")
  end select
  n = size(row_start) - 1
  if (n == 0) call give_up("the matrix has no rows")
  allocate (b(n), source=1.0_dp)
  allocate (x(n))

  call solve_on_default_device()

  ! The iteration's own residual drifts from the true one, so this one is computed afresh.
  residual = norm2(b - times_matrix(x))/norm2(b)
  print "(a,es8.2)", "True relative residual: ", residual
  if (.not. residual < 2*tolerance) call give_up("the true residual is too large")

contains

  ! Every array is on one device. x starts as the first guess, and r as the right-hand side.
  subroutine conjugate_gradients(a, inverse_diagonal, x, r)
    type(ream_csr), intent(in) :: a
    real(dp), intent(in) :: inverse_diagonal(:)
    real(dp), intent(inout) :: x(:), r(:)
    ! Once the residual is exactly 0, the iterations up to the next check must not divide by it.
    character(*), parameter :: quotient = "merge(a/b, 0.0, b /= 0)"
    real(dp), pointer :: work(:,:), scalars(:), norm(:)
    type(ream_queue) :: queue
    type(ream_counters) :: before
    real(dp) :: goal
    integer :: iteration

    call ream_allocate(work, [n, 3])
    call ream_allocate(scalars, [5])
    call ream_allocate(norm, [1], device=ream_pinned_host)
    call ream_queue_create(queue)
    associate (p => work(:,1), ap => work(:,2), z => work(:,3), rz => scalars(1), &
        new_rz => scalars(2), pap => scalars(3), alpha => scalars(4), beta => scalars(5))
      call ream_nrm2(r, norm(1), queue=queue)
      call ream_spmv(a, x, r, alpha=-1.0_dp, beta=1.0_dp, queue=queue)
      call ream_hadamard(inverse_diagonal, r, p, queue=queue)
      call ream_dot(r, p, rz, queue=queue)
      call ream_wait(queue)
      goal = tolerance*norm(1)

      before = ream_get_counters()
      do iteration = 1, iterations_per_check*n
        call ream_spmv(a, p, ap, queue=queue)
        call ream_dot(p, ap, pap, queue=queue)
        call ream_eval(alpha, quotient, a=rz, b=pap, queue=queue)
        call ream_axpy(alpha, p, x, queue=queue)
        call ream_eval(r, "a - alpha*b", a=r, b=ap, alpha=alpha, queue=queue)
        if (mod(iteration, iterations_per_check) == 0) then
          call ream_nrm2(r, norm(1), queue=queue)
          call ream_wait(queue)
          if (.not. norm(1) > goal) exit
        end if
        call ream_hadamard(inverse_diagonal, r, z, queue=queue)
        call ream_dot(r, z, new_rz, queue=queue)
        call ream_eval(beta, quotient, a=new_rz, b=rz, queue=queue)
        call ream_eval(p, "a + beta*b", a=z, b=p, beta=beta, queue=queue)
        call ream_fill(new_rz, rz, queue=queue)
      end do
    end associate
    call ream_queue_destroy(queue)
    if (.not. norm(1) <= goal) then
      call give_up("no convergence: is the matrix symmetric and positive definite?")
    end if
    call report(iteration, ream_device_of(x), before, ream_get_counters())
    call ream_deallocate(work)
    call ream_deallocate(scalars)
    call ream_deallocate(norm)
  end subroutine conjugate_gradients

  subroutine solve_on_default_device()
    integer, pointer :: device_row_start(:), device_columns(:)
    real(dp), pointer :: device_values(:), vectors(:,:)
    type(ream_csr) :: a

    call ream_allocate(device_row_start, shape(row_start))
    call ream_allocate(device_columns, shape(columns))
    call ream_allocate(device_values, shape(values))
    call ream_allocate(vectors, [n, 3])
    call ream_copy(row_start, device_row_start)
    call ream_copy(columns, device_columns)
    call ream_copy(values, device_values)
    call ream_csr_create(a, device_row_start, device_columns, device_values)

    call ream_copy(1/diagonal(), vectors(:,1))
    call ream_fill(0.0_dp, vectors(:,2))
    call ream_copy(b, vectors(:,3))
    call conjugate_gradients(a, inverse_diagonal=vectors(:,1), x=vectors(:,2), r=vectors(:,3))
    call ream_copy(vectors(:,2), x)

    call ream_csr_destroy(a)
    call ream_deallocate(device_row_start)
    call ream_deallocate(device_columns)
    call ream_deallocate(device_values)
    call ream_deallocate(vectors)
  end subroutine solve_on_default_device

  subroutine report(iterations, device, before, after)
    integer, intent(in) :: iterations, device
    type(ream_counters), intent(in) :: before, after
    character(16) :: place

    place = "the CPU"
    if (device /= ream_host) write (place, "(a,i0)") "GPU ", device
    print "(i0,a,i0,2a)", n, " unknowns converged in ", iterations, " iterations on ", trim(place)
    print "(a,4(i0,a))", "In the loop: ", after%allocations - before%allocations, &
      " allocations, ", after%bytes_to_device - before%bytes_to_device, " bytes to the GPU, ", &
      after%bytes_to_host - before%bytes_to_host, " bytes to the host in ", &
      iterations/iterations_per_check, " checks"
  end subroutine report

  ! The rest works on the host's copy of the matrix.

  subroutine laplacian()
    integer, parameter :: offsets(5) = [-grid, -1, 0, 1, grid], weights(5) = [-1, -1, 4, -1, -1]
    logical :: inside(5)
    integer :: row, i, j

    allocate (row_start(grid**2 + 1), columns(5*grid**2 - 4*grid), values(5*grid**2 - 4*grid))
    row_start(1) = 1
    do row = 1, grid**2
      i = mod(row - 1, grid) + 1
      j = (row - 1)/grid + 1
      inside = [j > 1, i > 1, .true., i < grid, j < grid]
      row_start(row + 1) = row_start(row) + count(inside)
      columns(row_start(row):row_start(row + 1) - 1) = pack(row + offsets, inside)
      values(row_start(row):row_start(row + 1) - 1) = pack(weights, inside)
    end do
  end subroutine laplacian

  function diagonal() result(d)
    real(dp) :: d(n)
    character(16) :: number
    integer :: row

    do row = 1, n
      associate (first => row_start(row), last => row_start(row + 1) - 1)
        d(row) = sum(values(first:last), mask=columns(first:last) == row)
      end associate
      if (abs(d(row)) <= 0) then
        write (number, "(i0)") row
        call give_up("the diagonal is zero in row "//trim(number)//", and Jacobi divides by it")
      end if
    end do
  end function diagonal

  function times_matrix(v) result(av)
    real(dp), intent(in) :: v(:)
    real(dp) :: av(n)
    integer :: row

    do row = 1, n
      associate (first => row_start(row), last => row_start(row + 1) - 1)
        av(row) = dot_product(values(first:last), v(columns(first:last)))
      end associate
    end do
  end function times_matrix

  subroutine give_up(message)
    character(*), intent(in) :: message

    write (error_unit, "(2a)") "ream-example-cg: ", message
    flush (error_unit)
    stop 1
  end subroutine give_up
end program cg
