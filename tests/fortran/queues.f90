! Work on a queue runs in order, and errors that depend on values wait for ream_wait.
program queues
  use, intrinsic :: iso_c_binding, only: c_null_ptr
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: check, check_error, fetched, finish_with_launches, same, upload
  use ream, only: ream_allocate, ream_copy, ream_device_count, ream_error_argument, &
    ream_error_singular, ream_gemm, ream_lu, ream_lu_solve, ream_pinned_host, ream_queue, &
    ream_queue_create, ream_queue_destroy, ream_solve, ream_success, ream_wait
  implicit none
  real(dp), parameter :: matrix(2,2) = reshape([1, 2, 2, 2], [2, 2])
  real(dp), pointer :: a(:,:), b(:,:), c(:,:)
  integer, pointer :: ipiv(:)
  type(ream_queue) :: queue, alias
  character(300) :: errmsg
  integer :: stat

  errmsg = ""
  call upload(matrix, a)
  call ream_allocate(b, [2, 2])
  call ream_allocate(c, [2, 2])
  call ream_allocate(ipiv, [2])

  call refused_without_a_queue()
  call ream_queue_create(queue)
  call in_order()
  call late_error()
  call through_pinned_memory()
  call ream_queue_destroy(queue)
  call on_the_default_stream()
  call async_without_openacc()
  call refused_without_a_queue()
  call ream_queue_destroy(queue, stat)
  call check(stat == ream_success, "destroying a queue twice is harmless")

  call ream_queue_create(queue)
  alias = queue
  call ream_queue_destroy(queue)
  call ream_wait(alias, stat, errmsg)
  call check_error(stat, errmsg, ream_error_argument, "has been destroyed")
  call ream_queue_destroy(alias, stat, errmsg)
  call check_error(stat, errmsg, ream_error_argument, "has been destroyed")

  call ream_queue_create(queue, ream_device_count(), stat=stat)
  call check(stat /= ream_success, "a device that is not there")
  call refused_without_a_queue()
  call finish_with_launches()

contains

  subroutine in_order()
    call ream_gemm(a, a, b, queue=queue)
    call ream_gemm(a, b, c, queue=queue)
    call ream_solve(a, c, queue=queue)
    call ream_copy(a, b, queue=queue)
    call ream_lu(b, ipiv, queue=queue)
    call ream_lu_solve(b, ipiv, c, queue=queue)
    call ream_wait(queue)
    call check(all(same(fetched(c), matrix)), "a cubed, divided twice by a")
  end subroutine in_order

  subroutine late_error()
    call ream_copy(0*matrix, b)
    call ream_lu(b, ipiv, queue=queue, stat=stat)
    call check(stat == ream_success, "a singular matrix is no error before the wait")
    call ream_wait(queue, stat, errmsg)
    call check_error(stat, errmsg, ream_error_singular, "singular")
    call ream_wait(queue, stat)
    call check(stat == ream_success, "an error is reported once")
  end subroutine late_error

  subroutine through_pinned_memory()
    real(dp), pointer :: sent(:,:), back(:,:)

    call ream_allocate(sent, [2, 2], ream_pinned_host)
    call ream_allocate(back, [2, 2], ream_pinned_host)
    sent = 3*matrix
    call ream_copy(sent, b, queue=queue)
    call ream_gemm(a, b, c, queue=queue)
    call ream_copy(c, back, queue=queue)
    call ream_wait(queue)
    call check(all(same(back, matmul(matrix, sent))), "copies on a queue")
  end subroutine through_pinned_memory

  subroutine on_the_default_stream()
    call ream_queue_create(queue, stream=c_null_ptr)
    call in_order()
    call ream_queue_destroy(queue)
  end subroutine on_the_default_stream

  ! Without OpenACC a program's arrays are on the host, GPU or not, and so is this queue.
  subroutine async_without_openacc()
    real(dp) :: square(2,2)

    call ream_queue_create(queue, async=1)
    call ream_gemm(matrix, matrix, square, queue=queue)
    call ream_queue_destroy(queue)
    call check(all(same(square, matmul(matrix, matrix))), "async without OpenACC")
    call ream_queue_create(queue, device=0, async=1, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "async chooses the device")
    call ream_queue_create(queue, async=-3, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "async is -3")
  end subroutine async_without_openacc

  subroutine refused_without_a_queue()
    call ream_gemm(a, a, c, queue=queue, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_gemm: the queue")
    call ream_lu(a, ipiv, queue=queue, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_lu: the queue")
    call ream_lu_solve(a, ipiv, c, queue=queue, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_lu_solve: the queue")
    call ream_solve(a, c, queue=queue, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_solve: the queue")
    call ream_copy(a, c, queue=queue, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_copy: the queue")
    call ream_wait(queue, stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_wait: the queue")
  end subroutine refused_without_a_queue
end program queues
