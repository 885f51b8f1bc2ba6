! What a small call costs: 1024 products of 8 x 8 with one shared b, back to back on a queue.
program latency
  use, intrinsic :: iso_c_binding, only: c_int, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64, output_unit
  use ream, only: ream_allocate, ream_copy, ream_device_of, ream_gemm, ream_host, ream_queue, &
    ream_queue_create, ream_queue_destroy, ream_wait
  implicit none

  interface
    type(c_ptr) function start_stream(device) bind(c, name="latency_start_stream")
      import :: c_int, c_ptr
      implicit none
      integer(c_int), value :: device
    end function start_stream

    subroutine begin_capture(stream) bind(c, name="latency_begin_capture")
      import :: c_ptr
      implicit none
      type(c_ptr), value :: stream
    end subroutine begin_capture

    type(c_ptr) function end_capture(stream) bind(c, name="latency_end_capture")
      import :: c_ptr
      implicit none
      type(c_ptr), value :: stream
    end function end_capture

    subroutine replay(graph, stream) bind(c, name="latency_replay")
      import :: c_ptr
      implicit none
      type(c_ptr), value :: graph, stream
    end subroutine replay

    subroutine start_cublas(stream) bind(c, name="latency_start_cublas")
      import :: c_ptr
      implicit none
      type(c_ptr), value :: stream
    end subroutine start_cublas

    subroutine cublas_gemm(n, batch, a, b, c) bind(c, name="latency_cublas_gemm")
      import :: c_int, c_ptr
      implicit none
      integer(c_int), value :: n, batch
      type(c_ptr), value :: a, b, c
    end subroutine cublas_gemm
  end interface

  integer, parameter :: n = 8, batch = 1024, rounds = 11
  ! The driver takes a burst without making the host wait for the GPU. A graph holds one burst.
  integer, parameter :: burst = 200, bursts = 25
  integer, parameter :: by_ream = 1, by_graph = 2, by_cublas = 3
  real(dp), allocatable :: host_a(:,:,:), host_b(:,:), host_c(:,:,:), want(:,:,:)
  real(dp), pointer :: a(:,:,:), b(:,:), c(:,:,:)
  type(ream_queue) :: queue
  type(c_ptr) :: stream, graph
  real(dp) :: own_time, ream_time, graph_time, cublas_time

  call make_operands()
  print "(i0,a,i0,a,i0,a)", batch, " products of 8 x 8 in double precision; medians of ", rounds, &
    " rounds of ", burst*bursts, " calls"
  print "(a32,2a16)", "microseconds a call", "with the wait", "host alone"

  ! First, while the thread has no CUDA context, as in a program with no GPU code of its own.
  call ream_queue_create(queue)
  call measure("Ream, a queue of its own", by_ream, own_time)
  call ream_queue_destroy(queue)
  if (ream_device_of(c) == ream_host) then
    print "(a)", "That was on the CPU, so there is no graph and no cuBLAS to time."
    stop
  end if

  stream = start_stream(int(ream_device_of(c), c_int))
  call ream_queue_create(queue, stream=stream)
  call measure("Ream, the caller's stream", by_ream, ream_time)
  call start_cublas(stream)
  call measure("cuBLAS, the same stream", by_cublas, cublas_time)
  call begin_capture(stream)
  call start_burst(by_ream)
  graph = end_capture(stream)
  call measure("Ream, replayed from a graph", by_graph, graph_time)
  call ream_queue_destroy(queue)
  print "(3(a,f0.2))", "cuBLAS's time over Ream's: own queue ", cublas_time/own_time, &
    ", caller's stream ", cublas_time/ream_time, ", graph ", cublas_time/graph_time

contains

  subroutine make_operands()
    integer :: k

    allocate (host_a(n,n,batch), host_b(n,n), host_c(n,n,batch), want(n,n,batch))
    call random_number(host_a)
    call random_number(host_b)
    do k = 1, batch
      want(:,:,k) = matmul(host_a(:,:,k), host_b)
    end do
    call ream_allocate(a, shape(host_a))
    call ream_allocate(b, shape(host_b))
    call ream_allocate(c, shape(host_c))
    call ream_copy(host_a, a)
    call ream_copy(host_b, b)
  end subroutine make_operands

  subroutine start_burst(way)
    integer, intent(in) :: way
    integer :: i

    select case (way)
    case (by_ream)
      do i = 1, burst
        call ream_gemm(a, b, c, queue=queue)
      end do
    case (by_cublas)
      do i = 1, burst
        call cublas_gemm(n, batch, c_loc(a(1,1,1)), c_loc(b(1,1)), c_loc(c(1,1,1)))
      end do
    case default
      call replay(graph, stream)
    end select
  end subroutine start_burst

  subroutine measure(title, way, time)
    character(*), intent(in) :: title
    integer, intent(in) :: way
    real(dp), intent(out) :: time
    ! Round 0 warms up.
    real(dp) :: waited(0:rounds), host(0:rounds), start
    integer :: round, i

    host_c = -1
    call ream_copy(host_c, c)
    do round = 0, rounds
      start = microseconds()
      call start_burst(way)
      host(round) = (microseconds() - start)/burst
      do i = 2, bursts
        call start_burst(way)
      end do
      call ream_wait(queue)
      waited(round) = (microseconds() - start)/(burst*bursts)
    end do

    time = median(waited(1:))
    print "(a32,2f16.2)", title, time, median(host(1:))
    flush (output_unit)
    call ream_copy(c, host_c)
    if (.not. all(abs(host_c - want) <= 2*n*epsilon(want)*want)) error stop "the products are wrong"
  end subroutine measure

  real(dp) function microseconds()
    integer(int64) :: ticks, rate

    call system_clock(ticks, rate)
    microseconds = 1e6_dp*real(ticks, dp)/real(rate, dp)
  end function microseconds

  pure real(dp) function median(values)
    real(dp), intent(in) :: values(:)
    integer :: i

    median = minval(values, [(2*count(values <= values(i)) > size(values), i=1, size(values))])
  end function median
end program latency
