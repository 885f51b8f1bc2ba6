! Sparse products on the caller's arrays: index kinds and bases, sections, batches and errors.
program sparse
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64
  use checks, only: check, check_error, fetched, finish_with_launches, same, upload
  use ream, only: ream_allocate, ream_copy, ream_csr, ream_csr_create, ream_csr_destroy, &
    ream_deallocate, ream_error_argument, ream_error_shape, ream_fill, ream_queue, &
    ream_queue_create, ream_queue_destroy, ream_scal, ream_spmv, ream_success
  implicit none
  ! [1 0 0 2; 0 0 0 0; 0 7 5 0], with its columns out of order and the 7 as 3 + 4.
  integer, parameter :: starts(4) = [1, 3, 3, 6], places(5) = [4, 1, 2, 3, 2]
  real(dp), parameter :: entries(5) = [2, 1, 3, 5, 4], powers(4) = [1, 10, 100, 1000]
  real(dp), parameter :: answer(3) = [2001, 0, 570]
  integer, pointer :: row_start(:), columns(:)
  real(dp), pointer :: values(:), x(:), y(:)
  type(ream_csr) :: m
  character(300) :: errmsg
  integer :: stat

  errmsg = ""
  call upload(starts, row_start)
  call upload(places, columns)
  call upload(entries, values)
  call upload(powers, x)
  call ream_allocate(y, [3])

  call index_kinds()
  call arrays_in_place()
  call component_section()
  call batches()
  call conjugated()
  call refusals()
  call changing_values()
  call finish_with_launches()

contains

  ! Destroys m.
  subroutine expect_answer(what)
    character(*), intent(in) :: what

    call ream_fill(-1.0_dp, y)
    call ream_spmv(m, x, y)
    call check(all(same(fetched(y), answer)), what)
    call ream_csr_destroy(m)
  end subroutine expect_answer

  subroutine index_kinds()
    integer(int64), pointer :: long(:)
    integer, pointer :: from_zero(:)

    call ream_csr_create(m, row_start, columns, values, ncols=4)
    call expect_answer("32-bit indices")
    call ream_allocate(long, [9])
    call ream_copy(int([starts, places], int64), long)
    call ream_csr_create(m, long(:4), long(5:), values, ncols=4_int64)
    call expect_answer("64-bit indices")
    call ream_csr_create(m, long(:4), columns, values, ncols=4)
    call expect_answer("64-bit row starts with 32-bit columns")
    call ream_deallocate(long)
    call upload([starts, places] - 1, from_zero)
    call ream_csr_create(m, from_zero(:4), from_zero(5:), values, ncols=4, base=0)
    call expect_answer("base 0")
  end subroutine index_kinds

  subroutine arrays_in_place()
    real(dp), pointer :: table(:,:), shifted(:)

    call upload(spread(entries(5:1:-1), 1, 2), table)
    call ream_fill(0.0_dp, table(1,:))
    call ream_csr_create(m, row_start, columns, table(2,5:1:-1), ncols=4)
    call expect_answer("values in a reversed row")
    shifted(-3:) => values
    call ream_csr_create(m, row_start, columns, shifted, ncols=4)
    call expect_answer("a lower bound other than 1")
    call create_from_dummies(row_start, columns, values)
    call expect_answer("dummy arguments that are targets")
  end subroutine arrays_in_place

  subroutine create_from_dummies(explicit, assumed, numbers)
    integer, intent(in), target :: explicit(4), assumed(:)
    real(dp), intent(in), target :: numbers(:)

    call ream_csr_create(m, explicit, assumed, numbers, ncols=4)
  end subroutine create_from_dummies

  ! On the host. The compiler decides whether this works, but it must never give a wrong answer.
  subroutine component_section()
    type :: link
      real(dp) :: length, weight
    end type link
    type(link), target :: links(5)
    integer, target :: host_starts(4), host_places(5)
    real(dp) :: host_y(3)

    host_starts = starts
    host_places = places
    links%length = -1
    links%weight = entries
    call ream_csr_create(m, host_starts, host_places, links%weight, ncols=4, stat=stat, &
      errmsg=errmsg)
    if (stat /= ream_success) then
      call check_error(stat, errmsg, ream_error_argument, "values is a component section")
      return
    end if
    links%weight = 2*entries
    call ream_spmv(m, powers, host_y)
    call check(all(same(host_y, 2*answer)), "a component section")
    call ream_csr_destroy(m)
  end subroutine component_section

  subroutine batches()
    real(dp), pointer :: xs(:,:), ys(:,:), factors(:)

    call upload(reshape([powers, 2*powers], [4, 2]), xs)
    call upload(spread([1.0_dp, 1.0_dp, 1.0_dp], 2, 2), ys)
    call upload([3.0_dp, 0.0_dp], factors)
    call ream_csr_create(m, row_start, columns, values, ncols=4)
    call ream_spmv(m, xs, ys, alpha=-1.0_dp, betas=factors)
    call check(all(same([fetched(ys)], [3 - answer, -2*answer])), "one matrix, two vectors")
    call ream_spmv(m, xs(:,2:2), ys, alphas=factors)
    call check(all(same([fetched(ys)], [6*answer, 0*answer])), "a vector shared by extent 1")
    call ream_spmv(m, xs(:3,1), xs(:,2), trans="T")
    call check(all(nint(fetched(xs(:,2))) == [1, 700, 500, 2]), "the transpose")
    call ream_spmv(m, xs, ys, alpha=1.0_dp, alphas=factors, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_spmv: give alpha or alphas, not both")
    call ream_csr_destroy(m)
  end subroutine batches

  ! The first row alone, times i.
  subroutine conjugated()
    complex(dp), pointer :: z(:)
    complex(dp) :: got(4)

    call ream_allocate(z, [7])
    call ream_copy(cmplx(0, [2, 1, 1, 0, 0, 0, 0], dp), z)
    call ream_csr_create(m, row_start(:2), columns(:2), z(:2), ncols=4)
    call ream_spmv(m, z(3:3), z(4:), trans="C")
    call ream_copy(z(4:), got)
    call check(all(abs(got - [1, 0, 0, 2]) <= 0), "the conjugate transpose")
    call ream_csr_destroy(m)
    call ream_deallocate(z)
  end subroutine conjugated

  subroutine refusals()
    real(dp), pointer :: nothing(:)
    type(ream_csr) :: alias

    call ream_csr_create(m, row_start, columns, values, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "columns(1) is 4")
    call ream_csr_create(m, row_start, columns, values, ncols=-1, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ncols is -1, but must not be negative")
    call ream_csr_create(m, row_start, columns, values, ncols=4, base=2, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "base is 2, but must be 0 or 1")
    nullify (nothing)
    call ream_csr_create(m, row_start, columns, nothing, ncols=4, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "values is not associated")
    call ream_spmv(m, x, y, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_spmv: m has not been created")

    call ream_csr_create(m, row_start, columns, values, ncols=4)
    call ream_spmv(m, x(:3), y, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_shape, "ream_spmv: ")
    alias = m
    call expect_answer("a product after the refusals")
    call ream_csr_destroy(m, stat)
    call check(stat == ream_success, "destroying a matrix twice is harmless")
    call ream_csr_destroy(alias, stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "destroyed")
  end subroutine refusals

  subroutine changing_values()
    type(ream_queue) :: queue

    call ream_queue_create(queue)
    call ream_csr_create(m, row_start, columns, values, ncols=4, queue=queue)
    call ream_spmv(m, x, y, queue=queue)
    call ream_scal(2.0_dp, values, queue=queue)
    call ream_spmv(m, x, y, alpha=x(2), beta=x(1), queue=queue)
    call ream_queue_destroy(queue)
    call check(all(same(fetched(y), 21*answer)), "new values, and factors on the device")
    call ream_csr_destroy(m)
  end subroutine changing_values
end program sparse
