! Sections reach the library as they lie in memory, and the module touches no element.
program sections
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_intptr_t, c_null_ptr
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: check, fetched, finish_with_launches, same, small_integers, upload
  use ream, only: ream_allocate, ream_copy, ream_error_overlap, ream_error_shape, ream_gemm, &
    ream_lu, ream_lu_solve, ream_solve
  implicit none
  integer, parameter :: n = 10
  real(dp) :: host_a(n,n,n), host_b(n,n,n), host_c(n,n,n), want(n,n,n)
  real(dp), pointer :: a(:,:,:), b(:,:,:), c(:,:,:)

  host_a = reshape(small_integers(n**3), shape(host_a))
  host_b = reshape(small_integers(n**3), shape(host_b))
  host_c = reshape(small_integers(n**3), shape(host_c))
  call upload(host_a, a)
  call upload(host_b, b)
  call upload(host_c, c)

  call strided_and_reversed()
  call axes_of_extent_one()
  call other_lower_bounds()
  call batch_first_sections()
  call strided_solvers()
  call empty_arrays()
  call no_temporaries()
  call host_expressions()
  call finish_with_launches()

contains

  subroutine reset()
    want = host_c
    call ream_copy(host_c, c)
  end subroutine reset

  ! Compares all of c, so a write outside the section shows too.
  subroutine check_c(what)
    character(*), intent(in) :: what

    call check(all(same(fetched(c), want)), what)
  end subroutine check_c

  subroutine strided_and_reversed()
    integer :: k

    call reset()
    call ream_gemm(a(1:5,1:n:3,n:1:-1), b(6:3:-1,8:n,:), c(9:1:-2,2:4,:))
    do k = 1, n
      want(9:1:-2,2:4,k) = matmul(host_a(1:5,1:n:3,n + 1 - k), host_b(6:3:-1,8:n,k))
    end do
    call check_c("strided and reversed sections")
  end subroutine strided_and_reversed

  subroutine axes_of_extent_one()
    integer :: k

    call reset()
    call ream_gemm(a(n:n,:,:), b(:,n:n,n:n), c(3:3,n:n,:))
    do k = 1, n
      want(3,n,k) = dot_product(host_a(n,:,k), host_b(:,n,n))
    end do
    call check_c("axes of extent 1")
  end subroutine axes_of_extent_one

  subroutine other_lower_bounds()
    real(dp), pointer :: shifted(:,:)

    call reset()
    shifted(-3:,0:) => a(2,:4,:4)
    call ream_gemm(shifted, shifted, c(:4,7,:4))
    want(:4,7,:4) = matmul(host_a(2,:4,:4), host_a(2,:4,:4))
    call check_c("lower bounds other than 1")
  end subroutine other_lower_bounds

  subroutine batch_first_sections()
    integer :: k

    call reset()
    call ream_gemm(a(n:1:-2,:3,:4), b(:4,:2,1), c(:5,:3,:2), batch_first=.true.)
    do k = 1, 5
      want(k,:3,:2) = matmul(host_a(n + 2 - 2*k,:3,:4), host_b(:4,:2,1))
    end do
    call check_c("batch-first sections")
  end subroutine batch_first_sections

  ! Every step of this system is exact: [1 2; 2 2] x = (5k, 6k) gives x = (k, 2k).
  subroutine strided_solvers()
    real(dp), parameter :: matrix(2,2) = reshape([1, 2, 2, 2], [2, 2])
    real(dp), parameter :: factors(2,2) = reshape([2.0_dp, 0.5_dp, 2.0_dp, 1.0_dp], [2, 2])
    integer, pointer :: ipiv(:,:)
    integer :: info(5), pivots(4,3), k

    want = host_c
    do k = 1, 3
      want(3:1:-2,1:4:3,2*k) = matrix
      want(n,5:6,k) = [5*k, 6*k]
    end do
    call ream_copy(want, c)
    pivots = -7
    info = -7
    call ream_allocate(ipiv, shape(pivots))
    call ream_copy(pivots, ipiv)

    call ream_solve(c(3:1:-2,1:4:3,2:6:2), c(n,5:6,1:3), info(5:1:-2), c(8:7:-1,n,8:n))
    call check(all(info == [0, -7, 0, -7, 0]), "strided info")
    call ream_lu(c(3:1:-2,1:4:3,2:6:2), ipiv(4:1:-2,:))
    call ream_lu_solve(c(3:1:-2,1:4:3,2:6:2), ipiv(4:1:-2,:), c(n,5:6,1:3))
    do k = 1, 3
      want(3:1:-2,1:4:3,2*k) = factors
      want(n,5:6,k) = [k, 2*k]
      want(8:7:-1,n,7 + k) = [k, 2*k]
    end do
    call check_c("solvers on sections")
    call ream_copy(ipiv, pivots)
    call check(all(pivots == spread([-7, 2, -7, 2], 2, 3)), "strided pivots")
  end subroutine strided_solvers

  subroutine empty_arrays()
    integer, pointer :: ipiv(:,:)
    integer :: no_info(0)

    call reset()
    call ream_allocate(ipiv, [n, 0])
    call ream_gemm(a(:,:,1:0), b(:,:,1), c(:,:,1:0))
    call ream_gemm(a(1:0,:,:), b, c(5:4,:,:))
    call ream_lu(c(:,:,1:0), ipiv, no_info)
    call ream_lu_solve(a(:,:,1:0), ipiv, c(:,1,1:0))
    call ream_solve(a(:,:,1:0), b(:,1,1:0), no_info, c(:,1,1:0))
    call ream_copy(a(:,1:0,:), c(:,1:0,:))
    call check_c("empty arrays")

    call ream_gemm(a(:,1:0,:), b(1:0,:,:), c, beta=2.0_dp)
    want = 2*host_c
    call check_c("an empty sum")
  end subroutine empty_arrays

  subroutine no_temporaries()
    ! No process has memory this low, so any read or write on the host would be fatal.
    integer(c_intptr_t), parameter :: unmapped = 4096
    real(dp), pointer :: p(:,:,:)
    integer, pointer :: q(:,:)
    real(dp) :: result(2,2,4)
    integer :: stat

    call ream_gemm(c(1:3:2,1:3:2,1), b(:2,:2,1), c(3:5:2,3:5:2,1), stat=stat)
    call check(stat == ream_error_overlap, "the library sees that two sections overlap")

    call c_f_pointer(transfer(unmapped, c_null_ptr), p, [4, 4, 4])
    call c_f_pointer(transfer(2*unmapped, c_null_ptr), q, [4, 4])
    result = 1
    call ream_gemm(p(::2,::2,:), p(4:3:-1,:2,:), result, alpha=0.0_dp, beta=3.0_dp)
    call check(all(same(result, 3.0_dp)), "with alpha 0, nothing reads a or b")
    call ream_lu(p(::2,::2,:), q(:3,:), q(4,:), stat=stat)
    call check(stat == ream_error_shape, "lu touches nothing")
    call ream_lu_solve(p(::2,::2,:), q(::2,:), p(:3,2,:), p(:3,4,:), stat=stat)
    call check(stat == ream_error_shape, "lu_solve touches nothing")
    call ream_solve(p(::2,::2,:), p(:3,2,:), q(4,:), p(:3,4,:), stat=stat)
    call check(stat == ream_error_shape, "solve touches nothing")
    call ream_copy(p(::2,:,:), p(2:2,:,:), stat=stat)
    call check(stat == ream_error_shape, "copy touches nothing")
  end subroutine no_temporaries

  ! A compiler may pass these through a temporary, which is harmless on the host.
  subroutine host_expressions()
    type :: cell
      real(dp) :: x, y
    end type cell
    type(cell) :: cells(3,3)

    cells = cell(-1, -1)
    call ream_gemm(transpose(host_a(:4,:3,1)), 2*host_b(:4,:3,1), cells%y)
    call check(all(same(cells%y, 2*matmul(transpose(host_a(:4,:3,1)), host_b(:4,:3,1)))), &
      "expressions and a component section")
    call check(all(same(cells%x, -1.0_dp)), "the other component")
  end subroutine host_expressions
end program sections
