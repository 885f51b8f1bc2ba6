! Calls from inside a parallel region. Each thread gets its own results and its own messages.
program threads
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: check, fetched, finish_with_launches, same, upload
  use ream, only: ream_deallocate, ream_error_shape, ream_gemm, ream_queue, ream_queue_create, &
    ream_queue_destroy
  implicit none
  integer, parameter :: thread_count = 8, steps = 1000, n = 4
  logical :: right_sum(thread_count), right_message(thread_count)
  integer :: thread

  !$omp parallel do num_threads(thread_count) schedule(static, 1)
  do thread = 1, thread_count
    right_sum(thread) = accumulates(thread)
    right_message(thread) = gets_own_message(thread)
  end do
  call check(all(right_sum), "each thread's sum")
  call check(all(right_message), "each thread's message")
  call finish_with_launches()

contains

  logical function accumulates(t)
    integer, intent(in) :: t
    real(dp), pointer :: identity(:,:), ones(:,:), c(:,:)
    real(dp) :: host(n,n)
    type(ream_queue) :: queue
    integer :: i

    host = 1
    call upload(host, ones)
    host = 0
    call upload(host, c)
    do i = 1, n
      host(i,i) = 1
    end do
    call upload(host, identity)

    call ream_queue_create(queue)
    do i = 1, steps
      call ream_gemm(identity, ones, c, real(t, dp), 1.0_dp, queue=queue)
    end do
    call ream_queue_destroy(queue)
    accumulates = all(same(fetched(c), real(steps*t, dp)))
    call ream_deallocate(identity)
    call ream_deallocate(ones)
    call ream_deallocate(c)
  end function accumulates

  logical function gets_own_message(t)
    integer, intent(in) :: t
    real(dp) :: a(1,100 + t), b(1,1), c(1,1)
    character(300) :: errmsg
    character(3) :: extent
    integer :: i, stat

    a = 0
    b = 0
    write (extent, "(i3)") size(a, 2)
    gets_own_message = .true.
    do i = 1, steps
      call ream_gemm(a, b, c, stat=stat, errmsg=errmsg)
      if (stat /= ream_error_shape .or. index(errmsg, extent) == 0) gets_own_message = .false.
    end do
  end function gets_own_message
end program threads
