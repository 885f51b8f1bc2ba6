! Ream beside OpenACC's kernels. The argument says which of the two starts CUDA.
program openacc_kernels
  use, intrinsic :: iso_c_binding, only: c_null_ptr
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: announce, check, fetched, finish_with_launches, same, small_integers, upload
  use ream, only: ream_allocate, ream_deallocate, ream_dot, ream_eval, ream_gemm, ream_queue, &
    ream_queue_create, ream_queue_destroy, ream_scal
  implicit none
  integer, parameter :: n = 4, batch = 100
  ! acc_async_sync in GCC. Its module is there only with -fopenacc.
  integer, parameter :: synchronous = -2
  real(dp) :: a(n,n,batch), b(n,n), c(n,n,batch), want(n,n,batch)
  real(dp), pointer :: own_a(:,:,:), own_b(:,:), own_c(:,:,:)
  type(ream_queue) :: queue
  character(32) :: order
  integer :: k

  a = reshape(small_integers(size(a)), shape(a))
  b = reshape(small_integers(size(b)), shape(b))
  do k = 1, batch
    want(:,:,k) = matmul(a(:,:,k) + 1, b) + 1
  end do

  call get_command_argument(1, order)
  if (order == "runtime_first") call in_host_data(a, b, c)
  call upload(a, own_a)
  call upload(b, own_b)
  call ream_allocate(own_c, shape(c))
  if (order /= "runtime_first") call in_host_data(a, b, c)
  call check(all(same(c, want)), "host_data")

  call announce("deviceptr")
  call add_one(own_a)
  call ream_gemm(own_a, own_b, own_c)
  call add_one(own_c)
  call check(all(same(fetched(own_c), want)), "deviceptr")

  call announce("queues")
  call ream_queue_create(queue, async=7)
  call check(keeps_order(7), "async=7, not yet used")
  call ream_queue_create(queue, async=7)
  call check(keeps_order(7), "async=7, used before")
  call ream_queue_create(queue, async=synchronous)
  call check(keeps_order(synchronous), "async=acc_async_sync")
  call ream_queue_create(queue, stream=c_null_ptr)
  call check(keeps_order(8), "a null stream, as acc_get_cuda_stream gives for an unused queue")

  call announce("scalars")
  call check(scales_by_mapped_scalars(), "a kernel's scalar, divided by a dot product")

  call ream_deallocate(own_a)
  call ream_deallocate(own_b)
  call ream_deallocate(own_c)
  call finish_with_launches()

contains

  subroutine add_one(x)
    real(dp), intent(inout) :: x(n*n*batch)
    integer :: i

    !$acc parallel loop deviceptr(x)
    do i = 1, n*n*batch
      x(i) = x(i) + 1
    end do
  end subroutine add_one

  subroutine in_host_data(a, b, c)
    real(dp), intent(in) :: a(n,n,batch), b(n,n)
    real(dp), intent(out) :: c(n,n,batch)
    real(dp) :: shifted(n,n,batch)

    call announce("host_data")
    shifted = a
    !$acc data copyin(shifted, b) copyout(c)
    !$acc host_data use_device(shifted, b, c)
    call add_one(shifted)
    call ream_gemm(shifted, b, c)
    call add_one(c)
    !$acc end host_data
    !$acc end data
  end subroutine in_host_data

  ! A slow kernel sets x(1) to 1, Ream doubles it, and another kernel adds 1. Destroys the queue.
  logical function keeps_order(async)
    integer, intent(in) :: async
    integer, parameter :: spins = 5000000
    real(dp) :: x(n,n,batch), zeros(n,n,batch), factor(n,n), value
    integer :: round, i

    zeros = 0
    factor = 0
    ! A call that has to load its kernel may wait, and would hide a lack of order.
    do round = 1, 2
      x = 0
      !$acc data copyin(zeros, factor) copy(x)
      !$acc parallel num_gangs(1) vector_length(32) present(x) private(value) async(async)
      value = x(1,1,1)
      !$acc loop seq
      do i = 1, spins
        value = (value + 1)/2
      end do
      x(1,1,1) = value
      !$acc end parallel

      !$acc host_data use_device(zeros, factor, x)
      call ream_gemm(zeros, factor, x, beta=2.0_dp, queue=queue)
      !$acc end host_data

      !$acc parallel num_gangs(1) vector_length(32) present(x) async(async)
      x(1,1,1) = x(1,1,1) + 1
      !$acc end parallel
      !$acc wait
      !$acc end data
    end do
    call ream_queue_destroy(queue)
    keeps_order = same(x(1,1,1), 3.0_dp)
    if (.not. keeps_order) print "(a,i0,a,g0)", "async(", async, ") should give 3, not ", x(1,1,1)
  end function keeps_order

  ! A kernel sets s(1) to 12, Ream scales x by s(1)/(x . x), and another kernel adds 1.
  logical function scales_by_mapped_scalars()
    real(dp) :: x(3), s(2)

    x = [1, 1, 2]
    s = 0
    call ream_queue_create(queue, async=3)
    !$acc data copy(x) copyin(s)
    !$acc parallel num_gangs(1) vector_length(32) present(s) async(3)
    s(1) = 12
    !$acc end parallel

    !$acc host_data use_device(x, s)
    call ream_dot(x, x, s(2), queue=queue)
    call ream_eval(s(1), "a/b", a=s(1), b=s(2), queue=queue)
    call ream_scal(s(1), x, queue=queue)
    !$acc end host_data

    !$acc parallel num_gangs(1) vector_length(32) present(x) async(3)
    x(1) = x(1) + 1
    !$acc end parallel
    !$acc wait
    !$acc end data
    call ream_queue_destroy(queue)
    scales_by_mapped_scalars = all(same(x, [3.0_dp, 2.0_dp, 4.0_dp]))
  end function scales_by_mapped_scalars
end program openacc_kernels
