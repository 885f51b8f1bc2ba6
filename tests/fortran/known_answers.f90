! Each optional argument does what it says, by position and by keyword, on exact examples.
program known_answers
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: check, fetched, finish_with_launches, same, small_integers, upload
  use ream, only: ream_allocate, ream_cholesky, ream_cholesky_solve, ream_copy, ream_counters, &
    ream_error_argument, ream_error_singular, ream_gemm, ream_gemv, ream_get_counters, ream_lu, &
    ream_lu_solve, ream_solve, ream_trsm
  implicit none
  real(dp), parameter :: tolerance = 16*epsilon(1.0_dp)

  call transposed_products()
  call conjugates()
  call rectangular_lu()
  call lu_without_pivoting()
  call singular_member()
  call transposed_systems()
  call constant_right_hand_side()
  call transposed_vector_product()
  call upper_cholesky()
  call triangular_forms()
  call warm_calls()
  call finish_with_launches()

contains

  subroutine transposed_products()
    real(dp) :: host_a(3,3), host_b(3,3), want(3,3)
    real(dp), pointer :: a(:,:), b(:,:), c(:,:)

    host_a = reshape(small_integers(9), [3, 3])
    host_b = reshape(small_integers(9), [3, 3])
    call upload(host_a, a)
    call upload(host_b, b)
    call upload(host_a, c)

    call ream_gemm(a, b, c, 2.0_dp, 3.0_dp, "T", "N")
    want = 2*matmul(transpose(host_a), host_b) + 3*host_a
    call check(all(same(fetched(c), want)), "gemm's arguments by position")
    call ream_gemm(transb="t", c=c, b=b, a=a)
    call check(all(same(fetched(c), matmul(host_a, transpose(host_b)))), "transb by keyword")
    call ream_gemm(a, b, c, transa="Transpose", transb="C")
    call check(all(same(fetched(c), transpose(matmul(host_b, host_a)))), "a word for a letter")
    call ream_gemm(a, b, c, batch_first=.true.)
    call check(all(same(fetched(c), matmul(host_a, host_b))), "batch_first on plain matrices")
  end subroutine transposed_products

  subroutine transposed_vector_product()
    real(dp), pointer :: a(:,:), x(:), y(:)

    call upload(reshape(real([1, 2, 3, 4], dp), [2, 2]), a)
    call upload([1.0_dp, 10.0_dp], x)
    call upload([1.0_dp, 2.0_dp], y)
    call ream_gemv(a, x, y, 2.0_dp, 3.0_dp, "T")
    call check(all(same(fetched(y), [45.0_dp, 92.0_dp])), "gemv's arguments by position")
  end subroutine transposed_vector_product

  ! The second matrix is regular, but its first pivot is zero unless its rows are swapped.
  subroutine lu_without_pivoting()
    real(dp), parameter :: matrices(2,2,2) = reshape([1, 2, 3, 8,  0, 1, 1, 0], [2, 2, 2])
    real(dp), pointer :: a(:,:,:)
    integer, pointer :: ipiv(:,:)
    integer :: pivots(2,2), info(2)

    call upload(matrices, a)
    call ream_allocate(ipiv, [2, 2])
    call ream_lu(a, ipiv, info, pivot=.false.)
    call ream_copy(ipiv, pivots)
    call check(all(same(fetched(a(:,:,1)), reshape(real([1, 2, 3, 2], dp), [2, 2]))), "no swaps")
    call check(all([pivots, info] == [1, 2, 1, 2,  0, 1]), "ipiv and info without swaps")

    call ream_copy(matrices, a)
    call ream_lu(a, ipiv, info, pivot=.true.)
    call ream_copy(ipiv, pivots)
    call check(all([pivots, info] == [2, 2, 2, 2,  0, 0]), "ipiv and info with swaps")
  end subroutine lu_without_pivoting

  subroutine upper_cholesky()
    real(dp), pointer :: a(:,:), b(:)
    integer :: stat

    call upload(reshape(real([4, -9, 2, 17], dp), [2, 2]), a)
    call upload([8.0_dp, 36.0_dp], b)
    call ream_solve(a, b, definite=.true., uplo="U")
    call check(all(same(fetched(b), [1.0_dp, 2.0_dp])), "a definite solve from the upper triangle")
    call ream_solve(a, b, definite=.true., stat=stat)
    call check(stat == ream_error_singular, "the lower triangle is the default, and is indefinite")
    call ream_solve(a, b, uplo="L", stat=stat)
    call check(stat == ream_error_argument, "uplo needs definite")
    call upload([8.0_dp, 36.0_dp], b)
    call ream_cholesky(a, uplo="U")
    call check(all(same(fetched(a), reshape(real([2, -9, 1, 4], dp), [2, 2]))), "an upper factor")
    call ream_cholesky_solve(a, b, uplo="upper")
    call check(all(same(fetched(b), [1.0_dp, 2.0_dp])), "a solve from an upper factor")
  end subroutine upper_cholesky

  ! With b the identity, each letter gives an inverse of its own. On the right, a vector is a row.
  subroutine triangular_forms()
    real(dp), pointer :: a(:,:), b(:,:), x(:,:)

    call upload(reshape(real([2, 4, 8, 1], dp), [2, 2]), a)
    call upload(reshape(real([1, 0, 0, 1], dp), [2, 2]), b)
    call ream_allocate(x, [2, 2])
    call ream_trsm(a, b, x=x, alpha=2.0_dp)
    call check_entries(x, [1, -4, 0, 2], "trsm's defaults")
    call ream_trsm(a, b, x=x, alpha=2.0_dp, uplo="U")
    call check_entries(x, [1, 0, -8, 2], "uplo")
    call ream_trsm(a, b, x=x, alpha=2.0_dp, trans="T")
    call check_entries(x, [1, 0, -4, 2], "trans")
    call ream_trsm(a, b, x=x, diag="U")
    call check_entries(x, [1, -4, 0, 1], "diag")
    call ream_trsm(a, b(:,2), x=x(:,2), side="R")
    call check_entries(x, [1, -4, -2, 1], "side")
  end subroutine triangular_forms

  subroutine check_entries(x, want, what)
    real(dp), intent(in) :: x(:,:)
    integer, intent(in) :: want(:)
    character(*), intent(in) :: what

    call check(all(same(fetched(x), reshape(real(want, dp), shape(x)))), what)
  end subroutine check_entries

  subroutine conjugates()
    complex(dp), parameter :: matrix(2,2) = reshape([(5, 0), (3, 3), (1, 0), (1, 0)], [2, 2])
    complex(dp), parameter :: adjoint(2,2) = conjg(transpose(matrix))
    complex(dp), parameter :: solution(2) = [(1, 2), (3, -1)]
    complex(dp), pointer :: a(:,:), c(:,:), b(:)
    integer, pointer :: ipiv(:)
    complex(dp) :: product(2,2), x(2)
    integer :: pivots(2)

    call ream_allocate(a, [2, 2])
    call ream_allocate(c, [2, 2])
    call ream_allocate(b, [2])
    call ream_allocate(ipiv, [2])
    call ream_copy(matrix, a)

    call ream_gemm(a, a, c, alpha=(0.0_dp, 1.0_dp), transa="C")
    call ream_copy(c, product)
    call check(all(abs(product - (0, 1)*matmul(adjoint, matrix)) <= 0), "conjugated product")

    call ream_copy(matmul(adjoint, solution), b)
    call ream_solve(a, b, trans="C")
    call ream_copy(b, x)
    call check(all(abs(x - solution) < 16*tolerance), "conjugated solve")

    call ream_lu(a, ipiv)
    call ream_copy(ipiv, pivots)
    call check(all(pivots == [2, 2]), "a complex pivot goes by |re| + |im|")
    call ream_copy(matmul(adjoint, solution), b)
    call ream_lu_solve(a, ipiv, b, trans="c")
    call ream_copy(b, x)
    call check(all(abs(x - solution) < 16*tolerance), "conjugated lu_solve")
  end subroutine conjugates

  subroutine rectangular_lu()
    real(dp), pointer :: a(:,:)
    integer, pointer :: ipiv(:)
    integer :: pivots(2), info

    call ream_allocate(ipiv, [2])
    call upload(by_rows(3, [1, 4, 2, 2, 4, 0]), a)
    call ream_lu(a, ipiv, info)
    call ream_copy(ipiv, pivots)
    call check(all(same(fetched(a), by_rows(3, [16, 0, 1, 16, 2, 2])/4)), "tall factors")
    call check(all(pivots == [3, 3]) .and. info == 0, "tall pivots")

    call upload(by_rows(2, [1, 4, 3, 2, 2, 4]), a)
    call ream_lu(a, ipiv, info)
    call ream_copy(ipiv, pivots)
    call check(all(same(fetched(a), by_rows(2, [4, 4, 8, 1, 6, 2])/2)), "wide factors")
    call check(all(pivots == [2, 2]) .and. info == 0, "wide pivots")
  end subroutine rectangular_lu

  subroutine singular_member()
    real(dp) :: host(3,3,3)
    real(dp), pointer :: a(:,:,:), b(:,:)
    integer, pointer :: ipiv(:,:), device_info(:)
    integer :: pivots(3,3), info(3)

    host = spread(by_rows(3, [2, 0, 0, 0, 2, 0, 0, 0, 2]), 3, 3)
    host(:,:,2) = 1
    call upload(host, a)
    call upload(host(:,:,2), b)
    call ream_allocate(ipiv, [3, 3])
    call ream_allocate(device_info, [3])

    call ream_solve(a, b, info)
    call check(all(info == [0, 2, 0]), "solve's info")
    call check(all(same(fetched(b(:,::2)), 0.5_dp)), "a singular matrix's neighbours")
    call check(all(same(fetched(a), host)), "solve leaves a unchanged")

    call ream_lu(a, ipiv, device_info)
    call ream_copy(device_info, info)
    call ream_copy(ipiv, pivots)
    call check(all(info == [0, 2, 0]), "lu's info")
    call check(all(pivots(:,2) == [1, 2, 3]), "a singular matrix's pivots")
    call check(all(same(fetched(a(:,:,2)), by_rows(3, [1, 1, 1, 1, 0, 0, 1, 0, 0]))), "its factors")
  end subroutine singular_member

  subroutine transposed_systems()
    real(dp), pointer :: a(:,:), b(:,:), x(:,:)
    integer, pointer :: ipiv(:)

    call upload(by_rows(2, [0, 2, -4, 0]), a)
    call upload(by_rows(2, [8, -4]), b)
    call ream_allocate(x, [2, 1])
    call ream_allocate(ipiv, [2])

    call ream_solve(a, b, x=x, trans="T")
    call check(all(same(fetched(x), by_rows(2, [-2, -2]))), "transposed solve")
    call ream_lu(a, ipiv)
    call ream_lu_solve(a, ipiv, b, x)
    call check(all(same(fetched(x), by_rows(2, [1, 4]))), "lu_solve with a zero diagonal")
    call ream_lu_solve(a, ipiv, b, x, "T")
    call check(all(same(fetched(x), by_rows(2, [-2, -2]))), "transposed lu_solve")
    call check(all(same(fetched(b), by_rows(2, [8, -4]))), "b is unchanged when x is given")
  end subroutine transposed_systems

  subroutine constant_right_hand_side()
    real(dp), parameter :: constant(2) = [8, -4]
    real(dp) :: b(2), x(2)

    call ream_solve(by_rows(2, [0, 2, -4, 0]), constant, x=x)
    call check(all(same(x, [1.0_dp, 4.0_dp])), "b may be a constant when x is given")
    b = constant
    call forward(b)
    call check(all(same(b, x)), "a wrapper without its optional x")
  end subroutine constant_right_hand_side

  subroutine forward(b, x)
    real(dp), intent(inout) :: b(:)
    real(dp), intent(inout), optional :: x(:)

    if (present(x)) then
      call ream_solve(by_rows(2, [0, 2, -4, 0]), b, x=x)
    else
      call ream_solve(by_rows(2, [0, 2, -4, 0]), b)
    end if
  end subroutine forward

  subroutine warm_calls()
    real(dp), pointer :: a(:,:), c(:,:)
    type(ream_counters) :: start, before, after

    start = ream_get_counters()
    call upload(by_rows(3, [1, 2, 3, 4, 5, 6, 7, 8, 9]), a)
    call ream_allocate(c, [3, 3])
    call ream_gemm(a, a, c)
    before = ream_get_counters()
    call ream_gemm(a, a, c)
    after = ream_get_counters()
    call check(before%allocations >= start%allocations + 2, "allocations are counted")
    call check(after%allocations == before%allocations, "a warm call allocates nothing")
    call check(after%bytes_to_device == before%bytes_to_device, "a warm call uploads nothing")
    call check(after%bytes_to_host == before%bytes_to_host, "a warm call downloads nothing")
  end subroutine warm_calls

  function by_rows(rows, values) result(matrix)
    integer, intent(in) :: rows, values(:)
    real(dp) :: matrix(rows,size(values)/rows)

    matrix = reshape(values, shape(matrix), order=[2, 1])
  end function by_rows
end program known_answers
