! Built with optimisation, and by gfortran with traps. Where Ream keeps an address, the compiler
! must assume that a later call, which does not name the array, reads and writes it.
program optimised
  use, intrinsic :: iso_c_binding, only: c_intptr_t, c_loc
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: check, finish, same
  use ream, only: ream_batch, ream_batch_create, ream_batch_destroy, ream_batch_from_pointers, &
    ream_csr, ream_csr_create, ream_csr_destroy, ream_gemm, ream_member_of, ream_scal, ream_solve, &
    ream_spmv, ream_wrap
  implicit none

  call wrapped()
  call listed()
  call sparse()
  call singular()
  call finish()

contains

  subroutine wrapped()
    real(dp), target :: x(4), y(4)
    real(dp), pointer :: p(:), q(:)

    call ream_wrap(c_loc(x), p, [4])
    call ream_wrap(transfer(c_loc(y), 0_c_intptr_t), q, [4])
    x = 1
    y = 1
    call ream_scal(2.0_dp, p)
    call ream_scal(3.0_dp, q)
    call check(same(sum(x), 8.0_dp) .and. same(sum(y), 12.0_dp), "wrapped arrays")
  end subroutine wrapped

  subroutine listed()
    real(dp), target :: a(2,2), b(2,2), c(2,2)
    type(ream_batch) :: all_a, all_b, all_c

    call ream_batch_from_pointers(all_a, [c_loc(a)], 2, 2, mold=0.0_dp)
    call ream_batch_from_pointers(all_b, [transfer(c_loc(b), 0_c_intptr_t)], 2, 2, mold=0.0_dp)
    call ream_batch_create(all_c, [ream_member_of(c)])
    a = 2
    b = 3
    c = 0
    call ream_gemm(all_a, all_b, all_c)
    call check(same(sum(c), 48.0_dp), "the members of batch objects")
    call ream_batch_destroy(all_a)
    call ream_batch_destroy(all_b)
    call ream_batch_destroy(all_c)
  end subroutine listed

  subroutine sparse()
    integer, target :: row_start(3), columns(2)
    real(dp), target :: values(2)
    real(dp) :: y(2)
    type(ream_csr) :: m

    row_start = [1, 2, 3]
    columns = [1, 2]
    values = 1
    call ream_csr_create(m, row_start, columns, values)
    values = 3
    call ream_spmv(m, [1.0_dp, 2.0_dp], y)
    values = 4
    call ream_spmv(m, [1.0_dp, 2.0_dp], y, beta=1.0_dp)
    call check(all(same(y, [7.0_dp, 14.0_dp])), "values that change between products")
    call ream_csr_destroy(m)
  end subroutine sparse

  ! Dividing by the zero pivots must not trap, in Ream's kernels or in LAPACK.
  subroutine singular()
    real(dp), allocatable :: a(:,:,:), b(:,:)
    integer :: info(5), n

    do n = 3, 203, 50
      allocate (a(n,n,size(info)), source=1.0_dp)
      allocate (b(n,size(info)), source=1.0_dp)
      call ream_solve(a, b, info)
      call check(all(info == 2), "a matrix of ones is singular")
      deallocate (a, b)
    end do
  end subroutine singular
end program optimised
