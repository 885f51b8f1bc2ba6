! Calls on host arrays that are also mapped to a GPU. mapped.sh names the scene.
program mapped
  use, intrinsic :: iso_c_binding, only: c_double, c_int, c_int64_t
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use checks, only: check, check_error, finish, same
  use model, only: count_gpus, factor_on_device, is_openacc, map, map_integers, &
    multiply_on_device, shut_down, start_up, unmap, unmap_integers
  use omp_lib, only: omp_get_thread_num
  use ream, only: ream_host, ream_success
  use ream, only: ream_batch, ream_batch_create, ream_batch_destroy, ream_member_of
  use ream, only: ream_axpy, ream_copy, ream_csr, ream_csr_create, ream_csr_destroy, ream_dot, &
    ream_error_placement, ream_eval, ream_fill, ream_gemm, ream_hadamard, ream_lu, ream_lu_solve, &
    ream_nrm2, ream_queue, ream_queue_create, ream_queue_destroy, ream_scal, ream_solve, ream_spmv
  implicit none

  interface
    integer(c_int) function start_own_context() bind(c, name="start_own_context")
      import :: c_int
      implicit none
    end function start_own_context

    integer(c_int) function gpu_reads_host_memory() bind(c, name="gpu_reads_host_memory")
      import :: c_int
      implicit none
    end function gpu_reads_host_memory

    integer(c_int) function clear_in_c(x, count) bind(c, name="clear_in_c")
      import :: c_double, c_int, c_int64_t
      implicit none
      integer(c_int64_t), value :: count
      real(c_double), intent(inout) :: x(count)
    end function clear_in_c
  end interface

  integer, parameter :: n = 2, batch = 6
  real(dp), parameter :: twice(n,n,batch) = spread(reshape([2, 0, 0, 2], [n, n]), 3, batch)
  real(dp), target :: a(n,n,batch), b(n,n,batch), c(n,n,batch)
  integer, target :: ipiv(n,batch), info(batch)
  ! The matrix that swaps two elements, and scales them by 3 and 4.
  integer, target :: row_start(n + 1) = [1, 2, 3], columns(n) = [2, 1]
  real(dp), target :: values(n) = [3, 4], x(n) = 1, y(n) = -1, s(2) = -1
  type(ream_csr) :: m
  character(32) :: scene, policy
  character(300) :: errmsg
  integer :: stat

  call get_command_argument(1, scene)
  call get_environment_variable("REAM_MAPPED_OPERANDS", policy)
  errmsg = ""
  a = twice
  b = 8
  c = -1
  ipiv = -1
  info = -1

  select case (scene)
  case ("forgotten")
    call forgotten()
  case ("refused")
    call refused()
  case ("host_queue")
    call host_queue()
  case ("results")
    call results()
  case ("scalars")
    call scalars()
  case ("restart")
    call restart()
  case ("threads")
    call threads()
  case ("copy")
    call copies()
  case ("solvers")
    call solvers()
  case ("batches")
    call batches()
  case ("vectors")
    call vectors()
  case ("vectors_meant")
    call vectors_meant()
  case ("meant")
    call meant()
  case ("partly")
    call partly()
  case ("late_start")
    call late_start()
  case ("async")
    call unused_async_queues()
  case default
    error stop "no such scene"
  end select
  call finish()

contains

  subroutine map_all()
    call map(size(a), a)
    call map(size(b), b)
    call map(size(c), c)
    call map_integers(size(ipiv), ipiv)
    call map_integers(size(info), info)
  end subroutine map_all

  subroutine map_vectors()
    call map_integers(size(row_start), row_start)
    call map_integers(size(columns), columns)
    call map(size(values), values)
    call map(size(x), x)
    call map(size(y), y)
    call map(size(s), s)
  end subroutine map_vectors

  subroutine forgotten()
    real(dp) :: on_host(n,n,batch), want(n,n,batch)

    call map_all()
    call ream_gemm(a(:,:,:3), b(:,:,:3), c(:,:,batch:1:-2))
    call ream_gemm(a(:,:,:3), b(:,:,:3), c(:,:,batch:1:-2))
    on_host = c
    call unmap(size(c), c)
    want = -1
    want(:,:,2::2) = 16
    if (policy == "follow") then
      call check(all(same(c, want)) .and. all(same(on_host, -1.0_dp)), "the GPU's copy alone")
    else
      call check(all(same(on_host, want)) .and. all(same(c, -1.0_dp)), "the host's copy alone")
    end if
  end subroutine forgotten

  subroutine refused()
    integer :: round

    call map(size(b), b)
    do round = 1, 2
      call ream_gemm(a, b, c, stat=stat, errmsg=errmsg)
      call check_error(stat, errmsg, ream_error_placement, "ream_gemm: b is mapped")
    end do
    call check(all(same(c, -1.0_dp)), "a refused call writes nothing")
    call unmap(size(b), b)
    call ream_gemm(a, b, c)
    call check(all(same(c, 16.0_dp)), "an array that is mapped no longer")
  end subroutine refused

  subroutine host_queue()
    type(ream_queue) :: queue
    real(dp) :: fetched(n,n,batch)

    call map_all()
    b = 3
    call ream_queue_create(queue, device=ream_host)
    call ream_gemm(a, b, c, queue=queue)
    call ream_copy(c, fetched, queue=queue)
    call ream_queue_destroy(queue)
    call check(all(same(c, 6.0_dp)) .and. all(same(fetched, 6.0_dp)), "the host's copies")
  end subroutine host_queue

  ! Each of these would be overwritten by the GPU's copy, and follow cannot help.
  subroutine results()
    call map_all()
    call factor_on_device(n, batch, a, ipiv, info, stat, errmsg)
    call check_error(stat, errmsg, ream_error_placement, "ream_lu: info is mapped")
    call map(size(s), s)
    call ream_nrm2(x, s(2), stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_placement, "ream_nrm2: r is mapped")
    call check(clear_in_c(c, size(c, kind=c_int64_t)) == ream_error_placement, "a call from C")
    call check(all(info == -1) .and. all(same(s, -1.0_dp)) .and. all(same(c, -1.0_dp)), &
      "a refused call writes nothing")
  end subroutine results

  subroutine scalars()
    call map(size(s), s)
    call ream_gemm(a, b, c, alpha=s(2), stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_placement, "ream_gemm: alpha is mapped")
    call ream_gemm(a, b, c, alpha=(s(2)))
    call check(all(same(c, -16.0_dp)), "a copy of the host's value")
  end subroutine scalars

  ! The second thread has run no directive, and the first has not called Ream.
  subroutine threads()
    real(dp) :: unmapped(n)
    integer :: on_mapped, on_unmapped

    call map_all()
    on_mapped = -1
    on_unmapped = -1
    !$omp parallel num_threads(2)
    if (omp_get_thread_num() == 1) then
      call ream_gemm(a, b, c, stat=on_mapped)
      call ream_fill(2.0_dp, unmapped, stat=on_unmapped)
    end if
    !$omp end parallel
    call check(on_unmapped == ream_success .and. all(same(unmapped, 2.0_dp)), "a host array")
    if (policy == "follow") then
      call unmap(size(c), c)
      call check(on_mapped == ream_success .and. all(same(c, 16.0_dp)), "the GPU's copies")
    else
      call check(on_mapped == ream_error_placement, "mapped arrays")
    end if
  end subroutine threads

  subroutine copies()
    real(dp) :: fetched(n,n,batch)

    call map_all()
    b = 3
    call ream_copy(b, fetched)
    call check(all(same(fetched, merge(8.0_dp, 3.0_dp, policy == "follow"))), "the copy of b read")
  end subroutine copies

  ! Only with follow.
  subroutine solvers()
    call map_all()
    call ream_solve(a, b, info, x=c)
    call ream_lu(a, ipiv)
    call ream_lu_solve(a, ipiv, c)
    call check(all(info == -1) .and. all(ipiv == -1), "the host's copies are left alone")
    call unmap(size(c), c)
    call unmap_integers(size(info), info)
    call check(all(same(c, 2.0_dp)), "8, divided twice by 2")
    call check(all(info == 0), "info goes with the other operands")
  end subroutine solvers

  ! A batch object keeps the addresses that its members had when it was made.
  subroutine batches()
    type(ream_batch) :: object
    integer :: k

    call map_all()
    call ream_batch_create(object, [(ream_member_of(a(:,:,k)), k=1, batch)])
    call ream_gemm(object, b, c)
    call ream_batch_destroy(object)
    if (policy == "follow") call unmap(size(c), c)
    call check(all(same(c, 16.0_dp)), "a product with a batch object")
  end subroutine batches

  ! With follow, each step must find the one before in the GPU's copies.
  subroutine vectors()
    call map_vectors()
    call ream_fill(2.0_dp, x)
    call ream_csr_create(m, row_start, columns, values)
    call ream_spmv(m, x, y)
    call ream_nrm2(y, s(1))
    call ream_scal(s(1), x)
    call ream_hadamard(x, y, x)
    call ream_dot(x, y, s(2))
    call ream_eval(s(1), "a/alpha", a=s(2), alpha=s(1))
    call ream_axpy(s(1), y, x)
    call ream_csr_destroy(m)
    if (policy == "follow") then
      call check(all(same(y, -1.0_dp)) .and. all(same(s, -1.0_dp)), "the host's are left alone")
      call unmap(size(x), x)
    end if
    call check(all(same(x, 220*[6.0_dp, 8.0_dp])), "(20 + 2000/10) y")
  end subroutine vectors

  ! The host's copies are spoilt, so the answer can only come from the GPU's.
  subroutine vectors_meant()
    real(dp), target :: norm

    call map_vectors()
    row_start = 0
    columns = 0
    values = 0
    call multiply_on_device(n, m, row_start, columns, values, x, y, norm)
    call ream_csr_destroy(m)
    call check(same(norm, 5.0_dp), "a host result beside device addresses")
    call unmap(size(y), y)
    call check(all(same(y, [3.0_dp, 4.0_dp])), "a sparse product on device addresses")
  end subroutine vectors_meant

  ! Nothing here is a mistake, and no setting may change what it does.
  subroutine meant()
    real(dp) :: neighbours(n,n,3)

    call map(size(a), a)
    call map_integers(size(ipiv), ipiv)
    call factor_on_device(n, batch, a, ipiv, info, stat, errmsg)
    call check(stat == ream_success .and. all(info == 0) .and. all(ipiv == -1), &
      "a host info beside device addresses")

    neighbours = 1
    call map(n*n, neighbours(:,:,1))
    call ream_gemm(neighbours(:,:,2), neighbours(:,:,2), neighbours(:,:,3))
    call check(all(same(neighbours(:,:,3), 2.0_dp)), "an array right after a mapped one")
    call unmap(n*n, neighbours(:,:,1))
  end subroutine meant

  subroutine partly()
    call map(2*n*n, b(:,:,3:4))
    call ream_gemm(a, b, c, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_placement, "ream_gemm: b is mapped")
    call unmap(2*n*n, b(:,:,3:4))
    call map(n*n, a(:,:,1))
    call ream_gemm(a, b, c, stat=stat, errmsg=errmsg)
    if (policy == "follow") then
      call check_error(stat, errmsg, ream_error_placement, "ream_gemm: only a part of a is mapped")
    else
      call check_error(stat, errmsg, ream_error_placement, "ream_gemm: a is mapped")
    end if
  end subroutine partly

  ! If the call asked OpenMP about its arrays, GCC would stop the program when OpenACC started.
  subroutine late_start()
    call ream_gemm(a, b, c)
    call check(count_gpus() > 0, "there is a GPU")
    call check(start_own_context() == 0, "a context of the program's own")
    call ream_gemm(a, b, c)
    call map_all()
    call unmap(size(c), c)
    call check(all(same(c, 16.0_dp)), "a product before any offload")
  end subroutine late_start

  ! If a call started the GPU after the shutdown, GCC would stop the program at its next start.
  subroutine restart()
    call map(size(x), x)
    call unmap(size(x), x)
    call shut_down()
    call ream_gemm(a, b, c)
    call start_up()
    call map(size(x), x)
    call ream_fill(2.0_dp, x, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_placement, "ream_fill: x is mapped")
  end subroutine restart

  ! A GPU's queue refuses host arrays that it cannot read, which shows where the queue is.
  subroutine unused_async_queues()
    type(ream_queue) :: queue
    integer :: async

    if (.not. is_openacc) call map_integers(size(ipiv), ipiv)
    do async = 1, -2, -1
      call ream_queue_create(queue, async=async)
      call ream_gemm(a, b, c, queue=queue, stat=stat, errmsg=errmsg)
      if (.not. is_openacc) then
        call check(stat == 0, "a program without OpenACC gets a host queue")
        call ream_lu(a, ipiv, queue=queue, stat=stat, errmsg=errmsg)
        call check_error(stat, errmsg, ream_error_placement, "ipiv is mapped")
      else if (gpu_reads_host_memory() == 0) then
        call check_error(stat, errmsg, ream_error_placement, "the queue is on GPU")
      else
        call check(stat == 0 .and. all(same(c, 16.0_dp)), "host arrays on the GPU's queue")
        call ream_gemm(2*a, b, c, queue=queue)
        call check(all(same(c, 32.0_dp)), "a temporary on the GPU's queue")
      end if
      call ream_queue_destroy(queue)
    end do
  end subroutine unused_async_queues
end program mapped
