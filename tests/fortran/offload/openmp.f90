! Ream beside OpenMP's target regions. The argument says which of the two starts CUDA.
program openmp_kernels
  use, intrinsic :: iso_c_binding, only: c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: announce, check, fetched, finish_with_launches, same, small_integers, upload
  use ream, only: ream_allocate, ream_deallocate, ream_device_of, ream_gemm, ream_wrap
  implicit none
  integer, parameter :: n = 4, batch = 100
  real(dp) :: a(n,n,batch), b(n,n), c(n,n,batch), want(n,n,batch)
  real(dp), pointer :: own_a(:,:,:), own_b(:,:), own_c(:,:,:)
  character(32) :: order
  integer :: k, mapped_to

  a = reshape(small_integers(size(a)), shape(a))
  b = reshape(small_integers(size(b)), shape(b))
  do k = 1, batch
    want(:,:,k) = matmul(a(:,:,k), b) + 1
  end do

  call get_command_argument(1, order)
  if (order == "runtime_first") call with_device_addr(a, b, c)
  call upload(a, own_a)
  call upload(b, own_b)
  call ream_allocate(own_c, shape(c))
  if (order /= "runtime_first") call with_device_addr(a, b, c)
  call check(all(same(c, want)), "use_device_addr")
  call check(mapped_to == ream_device_of(own_c), "OpenMP and Ream use one device")

  c = 0
  call with_device_ptr(a, b, c)
  call check(all(same(c, want)), "use_device_ptr")

  call announce("is_device_ptr")
  call ream_gemm(own_a, own_b, own_c)
  call add_one(own_c)
  call check(all(same(fetched(own_c), want)), "is_device_ptr")

  call ream_deallocate(own_a)
  call ream_deallocate(own_b)
  call ream_deallocate(own_c)
  call finish_with_launches()

contains

  subroutine add_one(x)
    real(dp), intent(inout) :: x(n*n*batch)
    integer :: i

    !$omp target teams distribute parallel do is_device_ptr(x)
    do i = 1, n*n*batch
      x(i) = x(i) + 1
    end do
  end subroutine add_one

  subroutine with_device_addr(a, b, c)
    real(dp), intent(in), target :: a(n,n,batch), b(n,n)
    real(dp), intent(out), target :: c(n,n,batch)

    call announce("use_device_addr")
    !$omp target data map(to: a, b) map(from: c)
    !$omp target data use_device_addr(a, b, c)
    mapped_to = ream_device_of(c)
    call ream_gemm(a, b, c)
    call add_one(c)
    !$omp end target data
    !$omp end target data
  end subroutine with_device_addr

  ! Of arrays, as OpenMP 4.5 has it, and of a C address, as later versions do.
  subroutine with_device_ptr(a, b, c)
    real(dp), intent(in), target :: a(n,n,batch), b(n,n)
    real(dp), intent(out), target :: c(n,n,batch)
    real(dp), pointer :: device_c(:,:,:)
    type(c_ptr) :: address

    call announce("use_device_ptr")
    address = c_loc(c)
    !$omp target data map(to: a, b) map(from: c)
    !$omp target data use_device_ptr(a, b, address)
    call ream_wrap(address, device_c, [n, n, batch])
    call ream_gemm(a, b, device_c)
    call add_one(device_c)
    !$omp end target data
    !$omp end target data
  end subroutine with_device_ptr
end program openmp_kernels
