! Ream's Fortran 2008 interface: batched linear algebra that runs where the arrays are.
! Compile this file with your own compiler and link with -lream.
!
! Generated from fortran/templates by fortran/generate.sh: make changes there.
!
! An array's address may be a GPU's, so nothing here reads or writes an operand's elements. Every
! procedure is recursive, which keeps its variables on the stack and so private to a thread.
module ream
  use, intrinsic :: iso_c_binding, only: c_associated, c_char, c_double, c_f_pointer, c_float, &
    c_int32_t, c_int64_t, c_intptr_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t, c_sizeof
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none
  private

  ! The mirror of ream.h.

  integer, parameter, public :: ream_success = 0
  integer, parameter, public :: ream_error_argument = 1
  integer, parameter, public :: ream_error_shape = 2
  integer, parameter, public :: ream_error_type = 3
  integer, parameter, public :: ream_error_placement = 4
  integer, parameter, public :: ream_error_overlap = 5
  integer, parameter, public :: ream_error_singular = 6
  integer, parameter, public :: ream_error_pivot = 7
  integer, parameter, public :: ream_error_memory = 8
  integer, parameter, public :: ream_error_device = 9
  integer, parameter, public :: ream_error_file = 10
  integer, parameter, public :: ream_error_format = 11
  integer, parameter, public :: ream_error_limit = 12
  integer, parameter, public :: ream_error_unsupported = 13
  integer, parameter, public :: ream_error_internal = 14

  integer, parameter, public :: ream_host = -1
  integer, parameter, public :: ream_default_device = -2
  integer, parameter, public :: ream_pinned_host = -3

  integer(c_int32_t), parameter :: type_float32 = 1, type_float64 = 2
  integer(c_int32_t), parameter :: type_complex64 = 3, type_complex128 = 4
  integer(c_int32_t), parameter :: type_int32 = 5, type_int64 = 6
  integer(c_int32_t), parameter :: order_batch_first = 0, order_batch_last = 1
  integer(c_int32_t), parameter :: no_trans = iachar("N"), conj_trans = iachar("C")
  integer, parameter :: square = -1
  integer, parameter :: max_rank = 8

  type, bind(c) :: c_view
    type(c_ptr) :: data
    integer(c_int32_t) :: type_code
    integer(c_int32_t) :: rank
    integer(c_int64_t) :: extent(max_rank)
    integer(c_int64_t) :: stride(max_rank)
  end type c_view

  type, bind(c) :: c_named_view
    type(c_ptr) :: name
    type(c_ptr) :: view
  end type c_named_view

  type, bind(c) :: c_options
    integer(c_size_t) :: size
    integer(c_int32_t) :: axis_order
    integer(c_int32_t) :: index_base
    type(c_ptr) :: queue
    type(c_ptr) :: mask
  end type c_options

  type, bind(c), public :: ream_counters
    integer(c_size_t), private :: size = 0
    integer(c_int64_t) :: allocations = 0
    integer(c_int64_t) :: deallocations = 0
    integer(c_int64_t) :: bytes_to_device = 0
    integer(c_int64_t) :: bytes_to_host = 0
    integer(c_int64_t) :: bytes_packed = 0
    integer(c_int64_t) :: kernel_launches = 0
    integer(c_int64_t) :: vendor_calls = 0
    integer(c_int64_t) :: kernels_compiled = 0
    integer(c_int64_t) :: kernels_loaded = 0
  end type ream_counters

  type, bind(c) :: c_mtx_header
    integer(c_size_t) :: size
    integer(c_int64_t) :: rows
    integer(c_int64_t) :: columns
    integer(c_int64_t) :: entries
    integer(c_int32_t) :: format
    integer(c_int32_t) :: field
    integer(c_int32_t) :: symmetry
    integer(c_int32_t) :: reserved
  end type c_mtx_header

  ! A view that may be null is a c_ptr: Fortran 2008 has no optional arguments in bind(c). The
  ! others are targets, or gfortran would assume that the elements they point to are only read.
  interface
    type(c_ptr) function c_error_message() bind(c, name="ream_error_message")
      import :: c_ptr
      implicit none
    end function c_error_message

    integer(c_int32_t) function c_gemm(transa, transb, alpha, a, b, beta, c, options) &
        bind(c, name="ream_gemm")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      integer(c_int32_t), value :: transa, transb
      type(c_ptr), value :: alpha, beta
      type(c_view), intent(in), target :: a, b, c
      type(c_options), intent(in) :: options
    end function c_gemm

    integer(c_int32_t) function c_lu(a, ipiv, info, options) bind(c, name="ream_lu")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      type(c_view), intent(in), target :: a, ipiv
      type(c_ptr), value :: info
      type(c_options), intent(in) :: options
    end function c_lu

    integer(c_int32_t) function c_lu_solve(trans, a, ipiv, b, x, options) &
        bind(c, name="ream_lu_solve")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      integer(c_int32_t), value :: trans
      type(c_view), intent(in), target :: a, ipiv, b
      type(c_ptr), value :: x
      type(c_options), intent(in) :: options
    end function c_lu_solve

    integer(c_int32_t) function c_solve(trans, a, b, x, info, options) bind(c, name="ream_solve")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      integer(c_int32_t), value :: trans
      type(c_view), intent(in), target :: a, b
      type(c_ptr), value :: x, info
      type(c_options), intent(in) :: options
    end function c_solve

    integer(c_int32_t) function c_scal(alpha, x, options) bind(c, name="ream_scal")
      import :: c_int32_t, c_options, c_view
      implicit none
      type(c_view), intent(in), target :: alpha, x
      type(c_options), intent(in) :: options
    end function c_scal

    integer(c_int32_t) function c_axpy(alpha, x, y, options) bind(c, name="ream_axpy")
      import :: c_int32_t, c_options, c_view
      implicit none
      type(c_view), intent(in), target :: alpha, x, y
      type(c_options), intent(in) :: options
    end function c_axpy

    integer(c_int32_t) function c_hadamard(x, y, z, options) bind(c, name="ream_hadamard")
      import :: c_int32_t, c_options, c_view
      implicit none
      type(c_view), intent(in), target :: x, y, z
      type(c_options), intent(in) :: options
    end function c_hadamard

    integer(c_int32_t) function c_fill(alpha, x, options) bind(c, name="ream_fill")
      import :: c_int32_t, c_options, c_view
      implicit none
      type(c_view), intent(in), target :: alpha, x
      type(c_options), intent(in) :: options
    end function c_fill

    integer(c_int32_t) function c_dot(trans, x, y, r, options) bind(c, name="ream_dot")
      import :: c_int32_t, c_options, c_view
      implicit none
      integer(c_int32_t), value :: trans
      type(c_view), intent(in), target :: x, y, r
      type(c_options), intent(in) :: options
    end function c_dot

    integer(c_int32_t) function c_nrm2(x, r, options) bind(c, name="ream_nrm2")
      import :: c_int32_t, c_options, c_view
      implicit none
      type(c_view), intent(in), target :: x, r
      type(c_options), intent(in) :: options
    end function c_nrm2

    integer(c_int32_t) function c_eval(formula, operands, count, out, options) &
        bind(c, name="ream_eval")
      import :: c_char, c_int32_t, c_named_view, c_options, c_view
      implicit none
      ! allow(assumed-size)
      character(kind=c_char), intent(in) :: formula(*)
      integer(c_int32_t), value :: count
      type(c_named_view), intent(in), target :: operands(count)
      type(c_view), intent(in), target :: out
      type(c_options), intent(in) :: options
    end function c_eval

    integer(c_int32_t) function c_csr_create(m, row_start, columns, values, ncols, options) &
        bind(c, name="ream_csr_create")
      import :: c_int32_t, c_int64_t, c_options, c_ptr, c_view
      implicit none
      type(c_ptr), intent(out) :: m
      type(c_view), intent(in), target :: row_start, columns, values
      integer(c_int64_t), value :: ncols
      type(c_options), intent(in) :: options
    end function c_csr_create

    integer(c_int32_t) function c_spmv(trans, alpha, m, x, beta, y, options) &
        bind(c, name="ream_spmv")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      integer(c_int32_t), value :: trans
      type(c_ptr), value :: alpha, m, beta
      type(c_view), intent(in), target :: x, y
      type(c_options), intent(in) :: options
    end function c_spmv

    integer(c_int32_t) function c_csr_destroy(m) bind(c, name="ream_csr_destroy")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), value :: m
    end function c_csr_destroy

    integer(c_int32_t) function c_device_count() bind(c, name="ream_device_count")
      import :: c_int32_t
      implicit none
    end function c_device_count

    integer(c_int32_t) function c_device_of(address, device) bind(c, name="ream_device_of")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), value :: address
      integer(c_int32_t), intent(inout) :: device
    end function c_device_of

    integer(c_int32_t) function c_device_for_rank(local_rank, device) &
        bind(c, name="ream_device_for_rank")
      import :: c_int32_t
      implicit none
      integer(c_int32_t), value :: local_rank
      integer(c_int32_t), intent(inout) :: device
    end function c_device_for_rank

    integer(c_int32_t) function c_split_batch(batch, parts, part, first, count) &
        bind(c, name="ream_split_batch")
      import :: c_int32_t, c_int64_t
      implicit none
      integer(c_int64_t), value :: batch
      integer(c_int32_t), value :: parts, part
      integer(c_int64_t), intent(inout) :: first, count
    end function c_split_batch

    integer(c_int32_t) function c_allocate(address, bytes, device) bind(c, name="ream_allocate")
      import :: c_int32_t, c_int64_t, c_ptr
      implicit none
      type(c_ptr), intent(out) :: address
      integer(c_int64_t), value :: bytes
      integer(c_int32_t), value :: device
    end function c_allocate

    integer(c_int32_t) function c_deallocate(address) bind(c, name="ream_deallocate")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), value :: address
    end function c_deallocate

    integer(c_int32_t) function c_copy(from, to, options) bind(c, name="ream_copy")
      import :: c_int32_t, c_options, c_view
      implicit none
      type(c_view), intent(in), target :: from, to
      type(c_options), intent(in) :: options
    end function c_copy

    integer(c_int32_t) function c_queue_create(queue, device, stream) &
        bind(c, name="ream_queue_create")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), intent(out) :: queue
      integer(c_int32_t), value :: device
      type(c_ptr), value :: stream
    end function c_queue_create

    integer(c_int32_t) function c_queue_create_openacc(queue, async) &
        bind(c, name="ream_queue_create_openacc")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), intent(out) :: queue
      integer(c_int32_t), value :: async
    end function c_queue_create_openacc

    integer(c_int32_t) function c_wait(queue) bind(c, name="ream_wait")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), value :: queue
    end function c_wait

    integer(c_int32_t) function c_queue_destroy(queue) bind(c, name="ream_queue_destroy")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), value :: queue
    end function c_queue_destroy

    integer(c_int32_t) function c_check_mapped(routine, names, views, count, info, options) &
        bind(c, name="ream_check_mapped")
      import :: c_char, c_int32_t, c_options, c_ptr, c_view
      implicit none
      ! allow(assumed-size)
      character(kind=c_char), intent(in) :: routine(*), names(*)
      integer(c_int32_t), value :: count
      type(c_view), intent(inout), target :: views(count)
      type(c_ptr), value :: info
      type(c_options), intent(in) :: options
    end function c_check_mapped

    integer(c_int32_t) function c_get_counters(counters) bind(c, name="ream_get_counters")
      import :: c_int32_t, ream_counters
      implicit none
      type(ream_counters), intent(inout) :: counters
    end function c_get_counters

    integer(c_int32_t) function c_mtx_read(mtx, path) bind(c, name="ream_mtx_read")
      import :: c_char, c_int32_t, c_ptr
      implicit none
      type(c_ptr), intent(out) :: mtx
      ! allow(assumed-size)
      character(kind=c_char), intent(in) :: path(*)
    end function c_mtx_read

    integer(c_int32_t) function c_mtx_get_header(mtx, header) bind(c, name="ream_mtx_get_header")
      import :: c_int32_t, c_mtx_header, c_ptr
      implicit none
      type(c_ptr), value :: mtx
      type(c_mtx_header), intent(inout) :: header
    end function c_mtx_get_header

    integer(c_int32_t) function c_mtx_to_dense(mtx, a, options) bind(c, name="ream_mtx_to_dense")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      type(c_ptr), value :: mtx
      type(c_view), intent(in), target :: a
      type(c_options), intent(in) :: options
    end function c_mtx_to_dense

    integer(c_int32_t) function c_mtx_to_csr(mtx, row_start, columns, values, options) &
        bind(c, name="ream_mtx_to_csr")
      import :: c_int32_t, c_options, c_ptr, c_view
      implicit none
      type(c_ptr), value :: mtx
      type(c_view), intent(in), target :: row_start, columns, values
      type(c_options), intent(in) :: options
    end function c_mtx_to_csr

    integer(c_int32_t) function c_mtx_destroy(mtx) bind(c, name="ream_mtx_destroy")
      import :: c_int32_t, c_ptr
      implicit none
      type(c_ptr), value :: mtx
    end function c_mtx_destroy

    integer(c_size_t) function c_strlen(text) bind(c, name="strlen")
      import :: c_ptr, c_size_t
      implicit none
      type(c_ptr), value :: text
    end function c_strlen
  end interface

  ! Room for a message that this module writes itself.
  integer, parameter :: message_length = 256

  interface view_of
    module procedure view_of_s0, view_of_s1, view_of_s2, view_of_s3, view_of_s4, view_of_s5
    module procedure view_of_d0, view_of_d1, view_of_d2, view_of_d3, view_of_d4, view_of_d5
    module procedure view_of_c0, view_of_c1, view_of_c2, view_of_c3, view_of_c4, view_of_c5
    module procedure view_of_z0, view_of_z1, view_of_z2, view_of_z3, view_of_z4, view_of_z5
    module procedure view_of_i0, view_of_i1, view_of_i2, view_of_i3, view_of_i4, view_of_i5
    module procedure view_of_l0, view_of_l1, view_of_l2, view_of_l3, view_of_l4, view_of_l5
  end interface view_of

  ! The type_code of an optional argument that is not present.
  integer(c_int32_t), parameter :: type_absent = 0
  type(c_view), parameter :: no_view = c_view(c_null_ptr, type_absent, 0, 0, 0)
  integer, parameter :: bits_per_byte = 8

  type, public :: ream_queue
    private
    type(c_ptr) :: handle = c_null_ptr
  end type ream_queue

  public :: ream_queue_create, ream_wait, ream_queue_destroy

  public :: ream_device_count, ream_device_for_rank, ream_get_counters

  ! The number of the GPU that holds an array, or ream_host. An empty array is on the host.
  public :: ream_device_of
  interface ream_device_of
    module procedure device_of_s0, device_of_s1, device_of_s2, device_of_s3
    module procedure device_of_s4, device_of_s5, device_of_d0, device_of_d1
    module procedure device_of_d2, device_of_d3, device_of_d4, device_of_d5
    module procedure device_of_c0, device_of_c1, device_of_c2, device_of_c3
    module procedure device_of_c4, device_of_c5, device_of_z0, device_of_z1
    module procedure device_of_z2, device_of_z3, device_of_z4, device_of_z5
    module procedure device_of_i0, device_of_i1, device_of_i2, device_of_i3
    module procedure device_of_i4, device_of_i5, device_of_l0, device_of_l1
    module procedure device_of_l2, device_of_l3, device_of_l4, device_of_l5
  end interface ream_device_of

  ! Part number part, from 0, of the members 1 to batch: first to last, which may be none.
  public :: ream_split_batch
  interface ream_split_batch
    module procedure split_batch_i, split_batch_l
  end interface ream_split_batch

  ! Points p at a new, uninitialised array of the given shape.
  public :: ream_allocate
  interface ream_allocate
    module procedure allocate_s1i, allocate_s1l, allocate_s2i, allocate_s2l
    module procedure allocate_s3i, allocate_s3l, allocate_s4i, allocate_s4l
    module procedure allocate_s5i, allocate_s5l, allocate_d1i, allocate_d1l
    module procedure allocate_d2i, allocate_d2l, allocate_d3i, allocate_d3l
    module procedure allocate_d4i, allocate_d4l, allocate_d5i, allocate_d5l
    module procedure allocate_c1i, allocate_c1l, allocate_c2i, allocate_c2l
    module procedure allocate_c3i, allocate_c3l, allocate_c4i, allocate_c4l
    module procedure allocate_c5i, allocate_c5l, allocate_z1i, allocate_z1l
    module procedure allocate_z2i, allocate_z2l, allocate_z3i, allocate_z3l
    module procedure allocate_z4i, allocate_z4l, allocate_z5i, allocate_z5l
    module procedure allocate_i1i, allocate_i1l, allocate_i2i, allocate_i2l
    module procedure allocate_i3i, allocate_i3l, allocate_i4i, allocate_i4l
    module procedure allocate_i5i, allocate_i5l, allocate_l1i, allocate_l1l
    module procedure allocate_l2i, allocate_l2l, allocate_l3i, allocate_l3l
    module procedure allocate_l4i, allocate_l4l, allocate_l5i, allocate_l5l
  end interface ream_allocate

  ! Frees what ream_allocate gave, and nullifies p.
  public :: ream_deallocate
  interface ream_deallocate
    module procedure deallocate_s1, deallocate_s2, deallocate_s3, deallocate_s4
    module procedure deallocate_s5, deallocate_d1, deallocate_d2, deallocate_d3
    module procedure deallocate_d4, deallocate_d5, deallocate_c1, deallocate_c2
    module procedure deallocate_c3, deallocate_c4, deallocate_c5, deallocate_z1
    module procedure deallocate_z2, deallocate_z3, deallocate_z4, deallocate_z5
    module procedure deallocate_i1, deallocate_i2, deallocate_i3, deallocate_i4
    module procedure deallocate_i5, deallocate_l1, deallocate_l2, deallocate_l3
    module procedure deallocate_l4, deallocate_l5
  end interface ream_deallocate

  ! An empty array gets no memory, but its pointer must be associated. Never read or written.
  complex(c_double), target :: no_elements

  ! Points p at the contiguous array of the given shape at an address on any device, given as a
  ! type(c_ptr) or as an integer.
  public :: ream_wrap
  interface ream_wrap
    module procedure wrap_s1i, wrap_s1l, wrap_s2i, wrap_s2l
    module procedure wrap_s3i, wrap_s3l, wrap_s4i, wrap_s4l
    module procedure wrap_s5i, wrap_s5l, wrap_d1i, wrap_d1l
    module procedure wrap_d2i, wrap_d2l, wrap_d3i, wrap_d3l
    module procedure wrap_d4i, wrap_d4l, wrap_d5i, wrap_d5l
    module procedure wrap_c1i, wrap_c1l, wrap_c2i, wrap_c2l
    module procedure wrap_c3i, wrap_c3l, wrap_c4i, wrap_c4l
    module procedure wrap_c5i, wrap_c5l, wrap_z1i, wrap_z1l
    module procedure wrap_z2i, wrap_z2l, wrap_z3i, wrap_z3l
    module procedure wrap_z4i, wrap_z4l, wrap_z5i, wrap_z5l
    module procedure wrap_i1i, wrap_i1l, wrap_i2i, wrap_i2l
    module procedure wrap_i3i, wrap_i3l, wrap_i4i, wrap_i4l
    module procedure wrap_i5i, wrap_i5l, wrap_l1i, wrap_l1l
    module procedure wrap_l2i, wrap_l2l, wrap_l3i, wrap_l3l
    module procedure wrap_l4i, wrap_l4l, wrap_l5i, wrap_l5l
    module procedure wrap_integer_s1i, wrap_integer_s1l, wrap_integer_s2i, wrap_integer_s2l
    module procedure wrap_integer_s3i, wrap_integer_s3l, wrap_integer_s4i, wrap_integer_s4l
    module procedure wrap_integer_s5i, wrap_integer_s5l, wrap_integer_d1i, wrap_integer_d1l
    module procedure wrap_integer_d2i, wrap_integer_d2l, wrap_integer_d3i, wrap_integer_d3l
    module procedure wrap_integer_d4i, wrap_integer_d4l, wrap_integer_d5i, wrap_integer_d5l
    module procedure wrap_integer_c1i, wrap_integer_c1l, wrap_integer_c2i, wrap_integer_c2l
    module procedure wrap_integer_c3i, wrap_integer_c3l, wrap_integer_c4i, wrap_integer_c4l
    module procedure wrap_integer_c5i, wrap_integer_c5l, wrap_integer_z1i, wrap_integer_z1l
    module procedure wrap_integer_z2i, wrap_integer_z2l, wrap_integer_z3i, wrap_integer_z3l
    module procedure wrap_integer_z4i, wrap_integer_z4l, wrap_integer_z5i, wrap_integer_z5l
    module procedure wrap_integer_i1i, wrap_integer_i1l, wrap_integer_i2i, wrap_integer_i2l
    module procedure wrap_integer_i3i, wrap_integer_i3l, wrap_integer_i4i, wrap_integer_i4l
    module procedure wrap_integer_i5i, wrap_integer_i5l, wrap_integer_l1i, wrap_integer_l1l
    module procedure wrap_integer_l2i, wrap_integer_l2l, wrap_integer_l3i, wrap_integer_l3l
    module procedure wrap_integer_l4i, wrap_integer_l4l, wrap_integer_l5i, wrap_integer_l5l
  end interface ream_wrap

  ! to = from, between any two devices.
  public :: ream_copy
  interface ream_copy
    module procedure copy_s0, copy_s1, copy_s2, copy_s3
    module procedure copy_s4, copy_s5, copy_d0, copy_d1
    module procedure copy_d2, copy_d3, copy_d4, copy_d5
    module procedure copy_c0, copy_c1, copy_c2, copy_c3
    module procedure copy_c4, copy_c5, copy_z0, copy_z1
    module procedure copy_z2, copy_z3, copy_z4, copy_z5
    module procedure copy_i0, copy_i1, copy_i2, copy_i3
    module procedure copy_i4, copy_i5, copy_l0, copy_l1
    module procedure copy_l2, copy_l3, copy_l4, copy_l5
  end interface ream_copy

  ! c = alpha op(a) op(b) + beta c.
  public :: ream_gemm
  interface ream_gemm
    module procedure gemm_s222, gemm_s223, gemm_s233, gemm_s323
    module procedure gemm_s333, gemm_s224, gemm_s234, gemm_s244
    module procedure gemm_s324, gemm_s334, gemm_s344, gemm_s424
    module procedure gemm_s434, gemm_s444, gemm_s225, gemm_s235
    module procedure gemm_s245, gemm_s255, gemm_s325, gemm_s335
    module procedure gemm_s345, gemm_s355, gemm_s425, gemm_s435
    module procedure gemm_s445, gemm_s455, gemm_s525, gemm_s535
    module procedure gemm_s545, gemm_s555, gemm_d222, gemm_d223
    module procedure gemm_d233, gemm_d323, gemm_d333, gemm_d224
    module procedure gemm_d234, gemm_d244, gemm_d324, gemm_d334
    module procedure gemm_d344, gemm_d424, gemm_d434, gemm_d444
    module procedure gemm_d225, gemm_d235, gemm_d245, gemm_d255
    module procedure gemm_d325, gemm_d335, gemm_d345, gemm_d355
    module procedure gemm_d425, gemm_d435, gemm_d445, gemm_d455
    module procedure gemm_d525, gemm_d535, gemm_d545, gemm_d555
    module procedure gemm_c222, gemm_c223, gemm_c233, gemm_c323
    module procedure gemm_c333, gemm_c224, gemm_c234, gemm_c244
    module procedure gemm_c324, gemm_c334, gemm_c344, gemm_c424
    module procedure gemm_c434, gemm_c444, gemm_c225, gemm_c235
    module procedure gemm_c245, gemm_c255, gemm_c325, gemm_c335
    module procedure gemm_c345, gemm_c355, gemm_c425, gemm_c435
    module procedure gemm_c445, gemm_c455, gemm_c525, gemm_c535
    module procedure gemm_c545, gemm_c555, gemm_z222, gemm_z223
    module procedure gemm_z233, gemm_z323, gemm_z333, gemm_z224
    module procedure gemm_z234, gemm_z244, gemm_z324, gemm_z334
    module procedure gemm_z344, gemm_z424, gemm_z434, gemm_z444
    module procedure gemm_z225, gemm_z235, gemm_z245, gemm_z255
    module procedure gemm_z325, gemm_z335, gemm_z345, gemm_z355
    module procedure gemm_z425, gemm_z435, gemm_z445, gemm_z455
    module procedure gemm_z525, gemm_z535, gemm_z545, gemm_z555
  end interface ream_gemm

  ! Factors each matrix in place as P L U, like LAPACK's getrf.
  public :: ream_lu
  interface ream_lu
    module procedure lu_s2, lu_s3, lu_s4, lu_s5
    module procedure lu_d2, lu_d3, lu_d4, lu_d5
    module procedure lu_c2, lu_c3, lu_c4, lu_c5
    module procedure lu_z2, lu_z3, lu_z4, lu_z5
  end interface ream_lu

  ! Solves op(a) x = b from the factors and pivots of ream_lu, into b unless x is given.
  public :: ream_lu_solve
  interface ream_lu_solve
    module procedure lu_solve_s211, lu_solve_s222, lu_solve_s223, lu_solve_s224
    module procedure lu_solve_s225, lu_solve_s233, lu_solve_s234, lu_solve_s235
    module procedure lu_solve_s244, lu_solve_s245, lu_solve_s255, lu_solve_s312
    module procedure lu_solve_s322, lu_solve_s333, lu_solve_s334, lu_solve_s335
    module procedure lu_solve_s344, lu_solve_s345, lu_solve_s355, lu_solve_s413
    module procedure lu_solve_s424, lu_solve_s425, lu_solve_s433, lu_solve_s444
    module procedure lu_solve_s445, lu_solve_s455, lu_solve_s514, lu_solve_s525
    module procedure lu_solve_s535, lu_solve_s544, lu_solve_s555, lu_solve_d211
    module procedure lu_solve_d222, lu_solve_d223, lu_solve_d224, lu_solve_d225
    module procedure lu_solve_d233, lu_solve_d234, lu_solve_d235, lu_solve_d244
    module procedure lu_solve_d245, lu_solve_d255, lu_solve_d312, lu_solve_d322
    module procedure lu_solve_d333, lu_solve_d334, lu_solve_d335, lu_solve_d344
    module procedure lu_solve_d345, lu_solve_d355, lu_solve_d413, lu_solve_d424
    module procedure lu_solve_d425, lu_solve_d433, lu_solve_d444, lu_solve_d445
    module procedure lu_solve_d455, lu_solve_d514, lu_solve_d525, lu_solve_d535
    module procedure lu_solve_d544, lu_solve_d555, lu_solve_c211, lu_solve_c222
    module procedure lu_solve_c223, lu_solve_c224, lu_solve_c225, lu_solve_c233
    module procedure lu_solve_c234, lu_solve_c235, lu_solve_c244, lu_solve_c245
    module procedure lu_solve_c255, lu_solve_c312, lu_solve_c322, lu_solve_c333
    module procedure lu_solve_c334, lu_solve_c335, lu_solve_c344, lu_solve_c345
    module procedure lu_solve_c355, lu_solve_c413, lu_solve_c424, lu_solve_c425
    module procedure lu_solve_c433, lu_solve_c444, lu_solve_c445, lu_solve_c455
    module procedure lu_solve_c514, lu_solve_c525, lu_solve_c535, lu_solve_c544
    module procedure lu_solve_c555, lu_solve_z211, lu_solve_z222, lu_solve_z223
    module procedure lu_solve_z224, lu_solve_z225, lu_solve_z233, lu_solve_z234
    module procedure lu_solve_z235, lu_solve_z244, lu_solve_z245, lu_solve_z255
    module procedure lu_solve_z312, lu_solve_z322, lu_solve_z333, lu_solve_z334
    module procedure lu_solve_z335, lu_solve_z344, lu_solve_z345, lu_solve_z355
    module procedure lu_solve_z413, lu_solve_z424, lu_solve_z425, lu_solve_z433
    module procedure lu_solve_z444, lu_solve_z445, lu_solve_z455, lu_solve_z514
    module procedure lu_solve_z525, lu_solve_z535, lu_solve_z544, lu_solve_z555
  end interface ream_lu_solve

  ! Factors op(a) and solves op(a) x = b in one pass, into b unless x is given. a is unchanged.
  public :: ream_solve
  interface ream_solve
    module procedure solve_s211, solve_s222, solve_s223, solve_s224
    module procedure solve_s225, solve_s233, solve_s234, solve_s235
    module procedure solve_s244, solve_s245, solve_s255, solve_s312
    module procedure solve_s322, solve_s333, solve_s334, solve_s335
    module procedure solve_s344, solve_s345, solve_s355, solve_s413
    module procedure solve_s424, solve_s425, solve_s433, solve_s444
    module procedure solve_s445, solve_s455, solve_s514, solve_s525
    module procedure solve_s535, solve_s544, solve_s555, solve_d211
    module procedure solve_d222, solve_d223, solve_d224, solve_d225
    module procedure solve_d233, solve_d234, solve_d235, solve_d244
    module procedure solve_d245, solve_d255, solve_d312, solve_d322
    module procedure solve_d333, solve_d334, solve_d335, solve_d344
    module procedure solve_d345, solve_d355, solve_d413, solve_d424
    module procedure solve_d425, solve_d433, solve_d444, solve_d445
    module procedure solve_d455, solve_d514, solve_d525, solve_d535
    module procedure solve_d544, solve_d555, solve_c211, solve_c222
    module procedure solve_c223, solve_c224, solve_c225, solve_c233
    module procedure solve_c234, solve_c235, solve_c244, solve_c245
    module procedure solve_c255, solve_c312, solve_c322, solve_c333
    module procedure solve_c334, solve_c335, solve_c344, solve_c345
    module procedure solve_c355, solve_c413, solve_c424, solve_c425
    module procedure solve_c433, solve_c444, solve_c445, solve_c455
    module procedure solve_c514, solve_c525, solve_c535, solve_c544
    module procedure solve_c555, solve_z211, solve_z222, solve_z223
    module procedure solve_z224, solve_z225, solve_z233, solve_z234
    module procedure solve_z235, solve_z244, solve_z245, solve_z255
    module procedure solve_z312, solve_z322, solve_z333, solve_z334
    module procedure solve_z335, solve_z344, solve_z345, solve_z355
    module procedure solve_z413, solve_z424, solve_z425, solve_z433
    module procedure solve_z444, solve_z445, solve_z455, solve_z514
    module procedure solve_z525, solve_z535, solve_z544, solve_z555
  end interface ream_solve

  ! x = alpha x.
  public :: ream_scal
  interface ream_scal
    module procedure scal_ss10, scal_ss20, scal_ss30, scal_ss40
    module procedure scal_ss50, scal_ss21, scal_ss32, scal_ss43
    module procedure scal_ss31, scal_ss42, scal_ss53, scal_dd10
    module procedure scal_dd20, scal_dd30, scal_dd40, scal_dd50
    module procedure scal_dd21, scal_dd32, scal_dd43, scal_dd31
    module procedure scal_dd42, scal_dd53, scal_cc10, scal_cc20
    module procedure scal_cc30, scal_cc40, scal_cc50, scal_cc21
    module procedure scal_cc32, scal_cc43, scal_cc31, scal_cc42
    module procedure scal_cc53, scal_sc10, scal_sc20, scal_sc30
    module procedure scal_sc40, scal_sc50, scal_sc21, scal_sc32
    module procedure scal_sc43, scal_sc31, scal_sc42, scal_sc53
    module procedure scal_dz10, scal_dz20, scal_dz30, scal_dz40
    module procedure scal_dz50, scal_dz21, scal_dz32, scal_dz43
    module procedure scal_dz31, scal_dz42, scal_dz53, scal_zz10
    module procedure scal_zz20, scal_zz30, scal_zz40, scal_zz50
    module procedure scal_zz21, scal_zz32, scal_zz43, scal_zz31
    module procedure scal_zz42, scal_zz53
  end interface ream_scal

  ! x = alpha.
  public :: ream_fill
  interface ream_fill
    module procedure fill_ss00, fill_ss10, fill_ss20, fill_ss30
    module procedure fill_ss40, fill_ss50, fill_ss21, fill_ss32
    module procedure fill_ss43, fill_ss31, fill_ss42, fill_ss53
    module procedure fill_dd00, fill_dd10, fill_dd20, fill_dd30
    module procedure fill_dd40, fill_dd50, fill_dd21, fill_dd32
    module procedure fill_dd43, fill_dd31, fill_dd42, fill_dd53
    module procedure fill_cc00, fill_cc10, fill_cc20, fill_cc30
    module procedure fill_cc40, fill_cc50, fill_cc21, fill_cc32
    module procedure fill_cc43, fill_cc31, fill_cc42, fill_cc53
    module procedure fill_zz00, fill_zz10, fill_zz20, fill_zz30
    module procedure fill_zz40, fill_zz50, fill_zz21, fill_zz32
    module procedure fill_zz43, fill_zz31, fill_zz42, fill_zz53
  end interface ream_fill

  ! y = alpha x + y.
  public :: ream_axpy
  interface ream_axpy
    module procedure axpy_s011, axpy_s022, axpy_s033, axpy_s044
    module procedure axpy_s055, axpy_s122, axpy_s233, axpy_s344
    module procedure axpy_s133, axpy_s244, axpy_s355, axpy_s012
    module procedure axpy_s112, axpy_s013, axpy_s213, axpy_s014
    module procedure axpy_s314, axpy_d011, axpy_d022, axpy_d033
    module procedure axpy_d044, axpy_d055, axpy_d122, axpy_d233
    module procedure axpy_d344, axpy_d133, axpy_d244, axpy_d355
    module procedure axpy_d012, axpy_d112, axpy_d013, axpy_d213
    module procedure axpy_d014, axpy_d314, axpy_c011, axpy_c022
    module procedure axpy_c033, axpy_c044, axpy_c055, axpy_c122
    module procedure axpy_c233, axpy_c344, axpy_c133, axpy_c244
    module procedure axpy_c355, axpy_c012, axpy_c112, axpy_c013
    module procedure axpy_c213, axpy_c014, axpy_c314, axpy_z011
    module procedure axpy_z022, axpy_z033, axpy_z044, axpy_z055
    module procedure axpy_z122, axpy_z233, axpy_z344, axpy_z133
    module procedure axpy_z244, axpy_z355, axpy_z012, axpy_z112
    module procedure axpy_z013, axpy_z213, axpy_z014, axpy_z314
  end interface ream_axpy

  ! z = x y, element by element.
  public :: ream_hadamard
  interface ream_hadamard
    module procedure hadamard_s11, hadamard_s22, hadamard_s33, hadamard_s44
    module procedure hadamard_s55, hadamard_s12, hadamard_s21, hadamard_s13
    module procedure hadamard_s31, hadamard_s14, hadamard_s41, hadamard_d11
    module procedure hadamard_d22, hadamard_d33, hadamard_d44, hadamard_d55
    module procedure hadamard_d12, hadamard_d21, hadamard_d13, hadamard_d31
    module procedure hadamard_d14, hadamard_d41, hadamard_c11, hadamard_c22
    module procedure hadamard_c33, hadamard_c44, hadamard_c55, hadamard_c12
    module procedure hadamard_c21, hadamard_c13, hadamard_c31, hadamard_c14
    module procedure hadamard_c41, hadamard_z11, hadamard_z22, hadamard_z33
    module procedure hadamard_z44, hadamard_z55, hadamard_z12, hadamard_z21
    module procedure hadamard_z13, hadamard_z31, hadamard_z14, hadamard_z41
  end interface ream_hadamard

  ! r = the sum of x y, or of conjg(x) y, over the whole arrays or over each member of a batch.
  public :: ream_dot
  interface ream_dot
    module procedure dot_s110, dot_s220, dot_s330, dot_s440
    module procedure dot_s550, dot_s221, dot_s332, dot_s443
    module procedure dot_s331, dot_s442, dot_s553, dot_s121
    module procedure dot_s211, dot_s132, dot_s312, dot_s143
    module procedure dot_s413, dot_d110, dot_d220, dot_d330
    module procedure dot_d440, dot_d550, dot_d221, dot_d332
    module procedure dot_d443, dot_d331, dot_d442, dot_d553
    module procedure dot_d121, dot_d211, dot_d132, dot_d312
    module procedure dot_d143, dot_d413, dot_c110, dot_c220
    module procedure dot_c330, dot_c440, dot_c550, dot_c221
    module procedure dot_c332, dot_c443, dot_c331, dot_c442
    module procedure dot_c553, dot_c121, dot_c211, dot_c132
    module procedure dot_c312, dot_c143, dot_c413, dot_z110
    module procedure dot_z220, dot_z330, dot_z440, dot_z550
    module procedure dot_z221, dot_z332, dot_z443, dot_z331
    module procedure dot_z442, dot_z553, dot_z121, dot_z211
    module procedure dot_z132, dot_z312, dot_z143, dot_z413
  end interface ream_dot

  ! r = the Euclidean norm of the whole array, or of each member of a batch.
  public :: ream_nrm2
  interface ream_nrm2
    module procedure nrm2_s10, nrm2_s20, nrm2_s30, nrm2_s40
    module procedure nrm2_s50, nrm2_s21, nrm2_s32, nrm2_s43
    module procedure nrm2_s31, nrm2_s42, nrm2_s53, nrm2_d10
    module procedure nrm2_d20, nrm2_d30, nrm2_d40, nrm2_d50
    module procedure nrm2_d21, nrm2_d32, nrm2_d43, nrm2_d31
    module procedure nrm2_d42, nrm2_d53, nrm2_c10, nrm2_c20
    module procedure nrm2_c30, nrm2_c40, nrm2_c50, nrm2_c21
    module procedure nrm2_c32, nrm2_c43, nrm2_c31, nrm2_c42
    module procedure nrm2_c53, nrm2_z10, nrm2_z20, nrm2_z30
    module procedure nrm2_z40, nrm2_z50, nrm2_z21, nrm2_z32
    module procedure nrm2_z43, nrm2_z31, nrm2_z42, nrm2_z53
  end interface ream_nrm2

  ! out = formula, element by element and in one pass.
  public :: ream_eval
  interface ream_eval
    module procedure eval_s0, eval_s1, eval_s2, eval_s3
    module procedure eval_s4, eval_s5, eval_d0, eval_d1
    module procedure eval_d2, eval_d3, eval_d4, eval_d5
    module procedure eval_c0, eval_c1, eval_c2, eval_c3
    module procedure eval_c4, eval_c5, eval_z0, eval_z1
    module procedure eval_z2, eval_z3, eval_z4, eval_z5
  end interface ream_eval

  ! One more than the library takes, so that a formula that is cut to this length is still refused.
  integer, parameter :: formula_room = 4097
  ! A variable, because the library needs the addresses. Never written.
  character(len=6, kind=c_char), target :: operand_names(6) = [character(len=6, kind=c_char) :: &
    "a"//c_null_char, "b"//c_null_char, "c"//c_null_char, "d"//c_null_char, &
    "alpha"//c_null_char, "beta"//c_null_char]

  type, public :: ream_csr
    private
    type(c_ptr) :: handle = c_null_ptr
  end type ream_csr

  ! A matrix in compressed sparse rows on the caller's arrays, which must outlive it.
  public :: ream_csr_create
  interface ream_csr_create
    module procedure csr_create_s1ii, csr_create_s1li, csr_create_s1ll, csr_create_s2ii
    module procedure csr_create_s2li, csr_create_s2ll, csr_create_s3ii, csr_create_s3li
    module procedure csr_create_s3ll, csr_create_s4ii, csr_create_s4li, csr_create_s4ll
    module procedure csr_create_d1ii, csr_create_d1li, csr_create_d1ll, csr_create_d2ii
    module procedure csr_create_d2li, csr_create_d2ll, csr_create_d3ii, csr_create_d3li
    module procedure csr_create_d3ll, csr_create_d4ii, csr_create_d4li, csr_create_d4ll
    module procedure csr_create_c1ii, csr_create_c1li, csr_create_c1ll, csr_create_c2ii
    module procedure csr_create_c2li, csr_create_c2ll, csr_create_c3ii, csr_create_c3li
    module procedure csr_create_c3ll, csr_create_c4ii, csr_create_c4li, csr_create_c4ll
    module procedure csr_create_z1ii, csr_create_z1li, csr_create_z1ll, csr_create_z2ii
    module procedure csr_create_z2li, csr_create_z2ll, csr_create_z3ii, csr_create_z3li
    module procedure csr_create_z3ll, csr_create_z4ii, csr_create_z4li, csr_create_z4ll
  end interface ream_csr_create

  public :: ream_csr_destroy

  ! The type_code of a component section that did not arrive in place.
  integer(c_int32_t), parameter :: type_component = -1

  ! y = alpha op(m) x + beta y.
  public :: ream_spmv
  interface ream_spmv
    module procedure spmv_s11, spmv_s12, spmv_s22, spmv_s13
    module procedure spmv_s33, spmv_s14, spmv_s44, spmv_d11
    module procedure spmv_d12, spmv_d22, spmv_d13, spmv_d33
    module procedure spmv_d14, spmv_d44, spmv_c11, spmv_c12
    module procedure spmv_c22, spmv_c13, spmv_c33, spmv_c14
    module procedure spmv_c44, spmv_z11, spmv_z12, spmv_z22
    module procedure spmv_z13, spmv_z33, spmv_z14, spmv_z44
  end interface ream_spmv

  ! Reads a Matrix Market file into a dense array, or into compressed sparse rows.
  public :: ream_read_mtx
  interface ream_read_mtx
    module procedure read_mtx_s1, read_mtx_s2, read_mtx_d1, read_mtx_d2
    module procedure read_mtx_c1, read_mtx_c2, read_mtx_z1, read_mtx_z2
    module procedure read_mtx_si, read_mtx_sl, read_mtx_di, read_mtx_dl
    module procedure read_mtx_ci, read_mtx_cl, read_mtx_zi, read_mtx_zl
  end interface ream_read_mtx

contains

  ! Passes on the outcome of this thread's latest call into the library.
  recursive subroutine report(status, stat, errmsg)
    integer(c_int32_t), intent(in) :: status
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address
    character(kind=c_char), pointer :: letters(:)

    if (status == ream_success) then
      if (present(stat)) stat = ream_success
    else
      address = c_error_message()
      call c_f_pointer(address, letters, [c_strlen(address)])
      call fail(int(status), joined(letters), stat, errmsg)
    end if
  end subroutine report

  recursive subroutine fail(status, message, stat, errmsg)
    integer, intent(in) :: status
    character(*), intent(in) :: message
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. present(stat)) then
      write (error_unit, "(a)") trim(message)
      flush (error_unit)
      error stop 1
    end if
    stat = status
    if (present(errmsg)) errmsg = message
  end subroutine fail

  ! Not of deferred length: gfortran keeps such a result's length in a static variable.
  pure recursive function joined(letters) result(text)
    character(kind=c_char), intent(in) :: letters(:)
    character(size(letters)) :: text
    integer :: i

    do i = 1, size(letters)
      text(i:i) = letters(i)
    end do
  end function joined

  recursive function address_or_null(view) result(address)
    type(c_view), intent(in), target :: view
    type(c_ptr) :: address

    address = c_null_ptr
    if (view%type_code /= type_absent) address = c_loc(view)
  end function address_or_null

  pure recursive function bytes_between(first, second) result(bytes)
    type(c_ptr), intent(in) :: first, second
    integer(c_int64_t) :: bytes

    bytes = transfer(second, 0_c_intptr_t) - transfer(first, 0_c_intptr_t)
  end function bytes_between

  pure recursive function any_moved(views, originals) result(moved)
    type(c_view), intent(in) :: views(:), originals(:)
    logical :: moved
    integer :: i

    moved = .false.
    do i = 1, size(views)
      if (bytes_between(originals(i)%data, views(i)%data) /= 0) moved = .true.
    end do
  end function any_moved

  ! Whichever of an optional scalar and its per-member form is present, if any.
  recursive function either(one, each) result(view)
    type(c_view), intent(in) :: one, each
    type(c_view) :: view

    view = one
    if (each%type_code /= type_absent) view = each
  end function either

  ! Whether a factor came in both forms, which has been reported.
  recursive function factors_refused(routine, alpha, beta, alphas, betas, stat, errmsg) &
      result(refused)
    character(*), intent(in) :: routine
    type(c_view), intent(in) :: alpha, beta, alphas, betas
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: refused

    refused = .true.
    if (alpha%type_code /= type_absent .and. alphas%type_code /= type_absent) then
      call fail(ream_error_argument, routine//": give alpha or alphas, not both", stat, errmsg)
    else if (beta%type_code /= type_absent .and. betas%type_code /= type_absent) then
      call fail(ream_error_argument, routine//": give beta or betas, not both", stat, errmsg)
    else
      refused = .false.
    end if
  end function factors_refused

  recursive function view_of_s0(a) result(view)
    real(c_float), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float32
    view%rank = 0
    view%data = c_loc(a)
  end function view_of_s0

  recursive function optional_s0(a) result(view)
    real(c_float), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_s0

  recursive function view_of_s1(a) result(view)
    real(c_float), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float32
    view%rank = 1
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:1) == 0)) return
    view%data = c_loc(a(1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2)))
  end function view_of_s1

  recursive function optional_s1(a) result(view)
    real(c_float), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_s1

  recursive function view_of_s2(a) result(view)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float32
    view%rank = 2
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:2) == 0)) return
    view%data = c_loc(a(1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2)))
  end function view_of_s2

  recursive function optional_s2(a) result(view)
    real(c_float), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_s2

  recursive function view_of_s3(a) result(view)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float32
    view%rank = 3
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:3) == 0)) return
    view%data = c_loc(a(1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2)))
  end function view_of_s3

  recursive function optional_s3(a) result(view)
    real(c_float), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_s3

  recursive function view_of_s4(a) result(view)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float32
    view%rank = 4
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:4) == 0)) return
    view%data = c_loc(a(1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2)))
  end function view_of_s4

  recursive function optional_s4(a) result(view)
    real(c_float), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_s4

  recursive function view_of_s5(a) result(view)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float32
    view%rank = 5
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%extent(5) = size(a, 5, c_int64_t)
    view%stride(5) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:5) == 0)) return
    view%data = c_loc(a(1,1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2,1)))
    if (view%extent(5) > 1) view%stride(5) = bytes_between(view%data, c_loc(a(1,1,1,1,2)))
  end function view_of_s5

  recursive function optional_s5(a) result(view)
    real(c_float), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_s5

  recursive function view_of_d0(a) result(view)
    real(c_double), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float64
    view%rank = 0
    view%data = c_loc(a)
  end function view_of_d0

  recursive function optional_d0(a) result(view)
    real(c_double), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_d0

  recursive function view_of_d1(a) result(view)
    real(c_double), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float64
    view%rank = 1
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:1) == 0)) return
    view%data = c_loc(a(1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2)))
  end function view_of_d1

  recursive function optional_d1(a) result(view)
    real(c_double), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_d1

  recursive function view_of_d2(a) result(view)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float64
    view%rank = 2
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:2) == 0)) return
    view%data = c_loc(a(1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2)))
  end function view_of_d2

  recursive function optional_d2(a) result(view)
    real(c_double), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_d2

  recursive function view_of_d3(a) result(view)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float64
    view%rank = 3
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:3) == 0)) return
    view%data = c_loc(a(1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2)))
  end function view_of_d3

  recursive function optional_d3(a) result(view)
    real(c_double), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_d3

  recursive function view_of_d4(a) result(view)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float64
    view%rank = 4
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:4) == 0)) return
    view%data = c_loc(a(1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2)))
  end function view_of_d4

  recursive function optional_d4(a) result(view)
    real(c_double), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_d4

  recursive function view_of_d5(a) result(view)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_float64
    view%rank = 5
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%extent(5) = size(a, 5, c_int64_t)
    view%stride(5) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:5) == 0)) return
    view%data = c_loc(a(1,1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2,1)))
    if (view%extent(5) > 1) view%stride(5) = bytes_between(view%data, c_loc(a(1,1,1,1,2)))
  end function view_of_d5

  recursive function optional_d5(a) result(view)
    real(c_double), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_d5

  recursive function view_of_c0(a) result(view)
    complex(c_float), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex64
    view%rank = 0
    view%data = c_loc(a)
  end function view_of_c0

  recursive function optional_c0(a) result(view)
    complex(c_float), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_c0

  recursive function view_of_c1(a) result(view)
    complex(c_float), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex64
    view%rank = 1
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:1) == 0)) return
    view%data = c_loc(a(1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2)))
  end function view_of_c1

  recursive function optional_c1(a) result(view)
    complex(c_float), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_c1

  recursive function view_of_c2(a) result(view)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex64
    view%rank = 2
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:2) == 0)) return
    view%data = c_loc(a(1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2)))
  end function view_of_c2

  recursive function optional_c2(a) result(view)
    complex(c_float), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_c2

  recursive function view_of_c3(a) result(view)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex64
    view%rank = 3
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:3) == 0)) return
    view%data = c_loc(a(1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2)))
  end function view_of_c3

  recursive function optional_c3(a) result(view)
    complex(c_float), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_c3

  recursive function view_of_c4(a) result(view)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex64
    view%rank = 4
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:4) == 0)) return
    view%data = c_loc(a(1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2)))
  end function view_of_c4

  recursive function optional_c4(a) result(view)
    complex(c_float), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_c4

  recursive function view_of_c5(a) result(view)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex64
    view%rank = 5
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%extent(5) = size(a, 5, c_int64_t)
    view%stride(5) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:5) == 0)) return
    view%data = c_loc(a(1,1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2,1)))
    if (view%extent(5) > 1) view%stride(5) = bytes_between(view%data, c_loc(a(1,1,1,1,2)))
  end function view_of_c5

  recursive function optional_c5(a) result(view)
    complex(c_float), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_c5

  recursive function view_of_z0(a) result(view)
    complex(c_double), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex128
    view%rank = 0
    view%data = c_loc(a)
  end function view_of_z0

  recursive function optional_z0(a) result(view)
    complex(c_double), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_z0

  recursive function view_of_z1(a) result(view)
    complex(c_double), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex128
    view%rank = 1
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:1) == 0)) return
    view%data = c_loc(a(1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2)))
  end function view_of_z1

  recursive function optional_z1(a) result(view)
    complex(c_double), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_z1

  recursive function view_of_z2(a) result(view)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex128
    view%rank = 2
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:2) == 0)) return
    view%data = c_loc(a(1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2)))
  end function view_of_z2

  recursive function optional_z2(a) result(view)
    complex(c_double), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_z2

  recursive function view_of_z3(a) result(view)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex128
    view%rank = 3
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:3) == 0)) return
    view%data = c_loc(a(1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2)))
  end function view_of_z3

  recursive function optional_z3(a) result(view)
    complex(c_double), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_z3

  recursive function view_of_z4(a) result(view)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex128
    view%rank = 4
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:4) == 0)) return
    view%data = c_loc(a(1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2)))
  end function view_of_z4

  recursive function optional_z4(a) result(view)
    complex(c_double), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_z4

  recursive function view_of_z5(a) result(view)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_complex128
    view%rank = 5
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%extent(5) = size(a, 5, c_int64_t)
    view%stride(5) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:5) == 0)) return
    view%data = c_loc(a(1,1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2,1)))
    if (view%extent(5) > 1) view%stride(5) = bytes_between(view%data, c_loc(a(1,1,1,1,2)))
  end function view_of_z5

  recursive function optional_z5(a) result(view)
    complex(c_double), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_z5

  recursive function view_of_i0(a) result(view)
    integer(c_int32_t), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int32
    view%rank = 0
    view%data = c_loc(a)
  end function view_of_i0

  recursive function optional_i0(a) result(view)
    integer(c_int32_t), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_i0

  recursive function view_of_i1(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int32
    view%rank = 1
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:1) == 0)) return
    view%data = c_loc(a(1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2)))
  end function view_of_i1

  recursive function optional_i1(a) result(view)
    integer(c_int32_t), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_i1

  recursive function view_of_i2(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int32
    view%rank = 2
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:2) == 0)) return
    view%data = c_loc(a(1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2)))
  end function view_of_i2

  recursive function optional_i2(a) result(view)
    integer(c_int32_t), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_i2

  recursive function view_of_i3(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int32
    view%rank = 3
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:3) == 0)) return
    view%data = c_loc(a(1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2)))
  end function view_of_i3

  recursive function optional_i3(a) result(view)
    integer(c_int32_t), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_absent
    view%data = c_null_ptr
    if (present(a)) view = view_of(a)
  end function optional_i3

  recursive function view_of_i4(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int32
    view%rank = 4
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:4) == 0)) return
    view%data = c_loc(a(1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2)))
  end function view_of_i4

  recursive function view_of_i5(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int32
    view%rank = 5
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%extent(5) = size(a, 5, c_int64_t)
    view%stride(5) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:5) == 0)) return
    view%data = c_loc(a(1,1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2,1)))
    if (view%extent(5) > 1) view%stride(5) = bytes_between(view%data, c_loc(a(1,1,1,1,2)))
  end function view_of_i5

  recursive function view_of_l0(a) result(view)
    integer(c_int64_t), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int64
    view%rank = 0
    view%data = c_loc(a)
  end function view_of_l0

  recursive function view_of_l1(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int64
    view%rank = 1
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:1) == 0)) return
    view%data = c_loc(a(1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2)))
  end function view_of_l1

  recursive function view_of_l2(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int64
    view%rank = 2
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:2) == 0)) return
    view%data = c_loc(a(1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2)))
  end function view_of_l2

  recursive function view_of_l3(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int64
    view%rank = 3
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:3) == 0)) return
    view%data = c_loc(a(1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2)))
  end function view_of_l3

  recursive function view_of_l4(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int64
    view%rank = 4
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:4) == 0)) return
    view%data = c_loc(a(1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2)))
  end function view_of_l4

  recursive function view_of_l5(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    type(c_view) :: view

    view%type_code = type_int64
    view%rank = 5
    view%extent(1) = size(a, 1, c_int64_t)
    view%stride(1) = storage_size(a)/bits_per_byte
    view%extent(2) = size(a, 2, c_int64_t)
    view%stride(2) = storage_size(a)/bits_per_byte
    view%extent(3) = size(a, 3, c_int64_t)
    view%stride(3) = storage_size(a)/bits_per_byte
    view%extent(4) = size(a, 4, c_int64_t)
    view%stride(4) = storage_size(a)/bits_per_byte
    view%extent(5) = size(a, 5, c_int64_t)
    view%stride(5) = storage_size(a)/bits_per_byte
    view%data = c_null_ptr
    if (any(view%extent(:5) == 0)) return
    view%data = c_loc(a(1,1,1,1,1))
    if (view%extent(1) > 1) view%stride(1) = bytes_between(view%data, c_loc(a(2,1,1,1,1)))
    if (view%extent(2) > 1) view%stride(2) = bytes_between(view%data, c_loc(a(1,2,1,1,1)))
    if (view%extent(3) > 1) view%stride(3) = bytes_between(view%data, c_loc(a(1,1,2,1,1)))
    if (view%extent(4) > 1) view%stride(4) = bytes_between(view%data, c_loc(a(1,1,1,2,1)))
    if (view%extent(5) > 1) view%stride(5) = bytes_between(view%data, c_loc(a(1,1,1,1,2)))
  end function view_of_l5

  ! A queue on a new stream, on the caller's cudaStream_t, or on that of OpenACC's async(async).
  recursive subroutine ream_queue_create(q, device, stream, async, stat, errmsg)
    type(ream_queue), intent(inout) :: q
    integer, intent(in), optional :: device
    type(c_ptr), intent(in), optional :: stream
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: handle
    integer(c_int32_t) :: status

    if (.not. present(async)) then
      status = c_queue_create(handle, device_or_default(device), stream_for_c(device, stream))
    else if (present(device) .or. present(stream)) then
      call fail(ream_error_argument, &
        "ream_queue_create: async chooses the device and the stream, so give neither", stat, errmsg)
      return
    else
      status = c_queue_create_openacc(handle, int(async, c_int32_t))
    end if
    if (status == ream_success) q%handle = handle
    call report(status, stat, errmsg)
  end subroutine ream_queue_create

  ! A null stream is CUDA's default stream to whoever passes one, but a new stream to the C ABI.
  recursive function stream_for_c(device, stream) result(handle)
    integer, intent(in), optional :: device
    type(c_ptr), intent(in), optional :: stream
    type(c_ptr) :: handle
    integer(c_intptr_t), parameter :: cuda_stream_legacy = 1
    integer(c_int32_t) :: number

    handle = c_null_ptr
    if (.not. present(stream)) return
    handle = stream
    if (c_associated(stream)) return
    number = device_or_default(device)
    ! Rank 0 gets a GPU exactly when the default device is one. The creation reports a failure.
    if (number == ream_default_device) then
      if (c_device_for_rank(0_c_int32_t, number) /= ream_success) return
    end if
    if (number >= 0) handle = transfer(cuda_stream_legacy, handle)
  end function stream_for_c

  ! Waits for the queue's work, and reports its first singular matrix or bad pivot.
  recursive subroutine ream_wait(q, stat, errmsg)
    type(ream_queue), intent(in) :: q
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (queue_refused("ream_wait", q, stat, errmsg)) return
    call report(c_wait(q%handle), stat, errmsg)
  end subroutine ream_wait

  ! Waits and reports like ream_wait, and frees the queue whatever the outcome.
  recursive subroutine ream_queue_destroy(q, stat, errmsg)
    type(ream_queue), intent(inout) :: q
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call report(c_queue_destroy(q%handle), stat, errmsg)
    q%handle = c_null_ptr
  end subroutine ream_queue_destroy

  ! The library would take a null handle for no queue at all, and the mistake would go unseen.
  recursive function queue_refused(routine, queue, stat, errmsg) result(refused)
    character(*), intent(in) :: routine
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: refused

    refused = .false.
    if (present(queue)) refused = .not. c_associated(queue%handle)
    if (refused) then
      call fail(ream_error_argument, &
        routine//": the queue has not been created, or has been destroyed", stat, errmsg)
    end if
  end function queue_refused

  pure recursive function options_of(batch_first, queue) result(options)
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    type(c_options) :: options

    options%size = c_sizeof(options)
    options%axis_order = order_batch_last
    if (present(batch_first)) then
      if (batch_first) options%axis_order = order_batch_first
    end if
    options%index_base = 1
    options%queue = c_null_ptr
    if (present(queue)) options%queue = queue%handle
    options%mask = c_null_ptr
  end function options_of

  pure recursive function transpose_code(trans) result(code)
    character, intent(in), optional :: trans
    integer(c_int32_t) :: code

    code = no_trans
    if (present(trans)) code = iachar(trans, c_int32_t)
  end function transpose_code

  pure recursive function device_or_default(device) result(number)
    integer, intent(in), optional :: device
    integer(c_int32_t) :: number

    number = ream_default_device
    if (present(device)) number = int(device, c_int32_t)
  end function device_or_default

  recursive function ream_device_count() result(gpus)
    integer :: gpus

    gpus = c_device_count()
  end function ream_device_count

  ! The device for the process that is number local_rank, from 0, among those on its machine.
  recursive function ream_device_for_rank(local_rank, stat, errmsg) result(device)
    integer, intent(in) :: local_rank
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device
    integer(c_int32_t) :: number

    number = ream_host
    call report(c_device_for_rank(int(local_rank, c_int32_t), number), stat, errmsg)
    device = number
  end function ream_device_for_rank

  recursive function ream_get_counters() result(counters)
    type(ream_counters) :: counters

    counters%size = c_sizeof(counters)
    call report(c_get_counters(counters))
  end function ream_get_counters

  recursive function device_of_view(view, stat, errmsg) result(device)
    type(c_view), intent(in) :: view
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: device

    device = ream_host
    call report(c_device_of(view%data, device), stat, errmsg)
  end function device_of_view

  recursive function device_of_s0(a, stat, errmsg) result(device)
    real(c_float), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_s0

  recursive function device_of_s1(a, stat, errmsg) result(device)
    real(c_float), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_s1

  recursive function device_of_s2(a, stat, errmsg) result(device)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_s2

  recursive function device_of_s3(a, stat, errmsg) result(device)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_s3

  recursive function device_of_s4(a, stat, errmsg) result(device)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_s4

  recursive function device_of_s5(a, stat, errmsg) result(device)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_s5

  recursive function device_of_d0(a, stat, errmsg) result(device)
    real(c_double), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_d0

  recursive function device_of_d1(a, stat, errmsg) result(device)
    real(c_double), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_d1

  recursive function device_of_d2(a, stat, errmsg) result(device)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_d2

  recursive function device_of_d3(a, stat, errmsg) result(device)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_d3

  recursive function device_of_d4(a, stat, errmsg) result(device)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_d4

  recursive function device_of_d5(a, stat, errmsg) result(device)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_d5

  recursive function device_of_c0(a, stat, errmsg) result(device)
    complex(c_float), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_c0

  recursive function device_of_c1(a, stat, errmsg) result(device)
    complex(c_float), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_c1

  recursive function device_of_c2(a, stat, errmsg) result(device)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_c2

  recursive function device_of_c3(a, stat, errmsg) result(device)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_c3

  recursive function device_of_c4(a, stat, errmsg) result(device)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_c4

  recursive function device_of_c5(a, stat, errmsg) result(device)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_c5

  recursive function device_of_z0(a, stat, errmsg) result(device)
    complex(c_double), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_z0

  recursive function device_of_z1(a, stat, errmsg) result(device)
    complex(c_double), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_z1

  recursive function device_of_z2(a, stat, errmsg) result(device)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_z2

  recursive function device_of_z3(a, stat, errmsg) result(device)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_z3

  recursive function device_of_z4(a, stat, errmsg) result(device)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_z4

  recursive function device_of_z5(a, stat, errmsg) result(device)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_z5

  recursive function device_of_i0(a, stat, errmsg) result(device)
    integer(c_int32_t), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_i0

  recursive function device_of_i1(a, stat, errmsg) result(device)
    integer(c_int32_t), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_i1

  recursive function device_of_i2(a, stat, errmsg) result(device)
    integer(c_int32_t), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_i2

  recursive function device_of_i3(a, stat, errmsg) result(device)
    integer(c_int32_t), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_i3

  recursive function device_of_i4(a, stat, errmsg) result(device)
    integer(c_int32_t), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_i4

  recursive function device_of_i5(a, stat, errmsg) result(device)
    integer(c_int32_t), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_i5

  recursive function device_of_l0(a, stat, errmsg) result(device)
    integer(c_int64_t), intent(in), target :: a
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_l0

  recursive function device_of_l1(a, stat, errmsg) result(device)
    integer(c_int64_t), intent(in), target :: a(:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_l1

  recursive function device_of_l2(a, stat, errmsg) result(device)
    integer(c_int64_t), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_l2

  recursive function device_of_l3(a, stat, errmsg) result(device)
    integer(c_int64_t), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_l3

  recursive function device_of_l4(a, stat, errmsg) result(device)
    integer(c_int64_t), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_l4

  recursive function device_of_l5(a, stat, errmsg) result(device)
    integer(c_int64_t), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: device

    device = device_of_view(view_of(a), stat, errmsg)
  end function device_of_l5

  recursive subroutine split_batch_i(batch, parts, part, first, last, stat, errmsg)
    integer(c_int32_t), intent(in) :: batch
    integer, intent(in) :: parts, part
    integer(c_int32_t), intent(out) :: first, last
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: before, members

    before = 0
    members = 0
    call report(c_split_batch(int(batch, c_int64_t), int(parts, c_int32_t), int(part, c_int32_t), &
      before, members), stat, errmsg)
    first = int(before + 1, kind(first))
    last = int(before + members, kind(last))
  end subroutine split_batch_i

  recursive subroutine split_batch_l(batch, parts, part, first, last, stat, errmsg)
    integer(c_int64_t), intent(in) :: batch
    integer, intent(in) :: parts, part
    integer(c_int64_t), intent(out) :: first, last
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: before, members

    before = 0
    members = 0
    call report(c_split_batch(int(batch, c_int64_t), int(parts, c_int32_t), int(part, c_int32_t), &
      before, members), stat, errmsg)
    first = int(before + 1, kind(first))
    last = int(before + members, kind(last))
  end subroutine split_batch_l

  ! Whether the allocation succeeded; the outcome has been reported either way.
  recursive function obtained(address, extent, rank, element_bits, device, stat, errmsg)
    type(c_ptr), intent(out) :: address
    integer(c_int64_t), intent(in) :: extent(:)
    integer, intent(in) :: rank, element_bits
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: obtained
    integer(c_int64_t) :: bytes
    integer(c_int32_t) :: status

    obtained = .false.
    bytes = checked_bytes("ream_allocate", extent, rank, element_bits, stat, errmsg)
    if (bytes < 0) return
    status = c_allocate(address, bytes, device_or_default(device))
    call report(status, stat, errmsg)
    if (bytes == 0) address = c_loc(no_elements)
    obtained = status == ream_success
  end function obtained

  ! The size of an array of this shape. Negative if there can be none, which has been reported.
  recursive function checked_bytes(routine, extent, rank, element_bits, stat, errmsg) result(bytes)
    character(*), intent(in) :: routine
    integer(c_int64_t), intent(in) :: extent(:)
    integer, intent(in) :: rank, element_bits
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: bytes
    character(message_length) :: message

    bytes = -1
    if (size(extent) /= rank) then
      write (message, "(2a,i0,a,i0)") &
        routine, ": shape has length ", size(extent), ", but p has rank ", rank
      call fail(ream_error_shape, message, stat, errmsg)
    else if (any(extent < 0)) then
      call refuse_shape(routine, ream_error_shape, extent, "has a negative extent", stat, errmsg)
    else
      bytes = byte_count(extent, element_bits/bits_per_byte)
      if (bytes >= 0) return
      call refuse_shape(routine, ream_error_limit, extent, "needs 2**63 bytes or more", &
        stat, errmsg)
    end if
  end function checked_bytes

  ! Negative if the count does not fit in 64 bits.
  pure recursive function byte_count(extent, element_bytes) result(bytes)
    integer(c_int64_t), intent(in) :: extent(:)
    integer, intent(in) :: element_bytes
    integer(c_int64_t) :: bytes
    integer :: axis

    bytes = 0
    if (any(extent == 0)) return
    bytes = element_bytes
    do axis = 1, size(extent)
      if (extent(axis) > huge(bytes)/bytes) then
        bytes = -1
        return
      end if
      bytes = bytes*extent(axis)
    end do
  end function byte_count

  recursive subroutine refuse_shape(routine, status, extent, fault, stat, errmsg)
    character(*), intent(in) :: routine
    integer, intent(in) :: status
    integer(c_int64_t), intent(in) :: extent(:)
    character(*), intent(in) :: fault
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(message_length) :: list

    write (list, "(*(i0,:,', '))") extent
    call fail(status, routine//": shape ("//trim(list)//") "//fault, stat, errmsg)
  end subroutine refuse_shape

  ! Whether the array was freed; the outcome has been reported either way.
  recursive function released(view, stat, errmsg)
    type(c_view), intent(in), target :: view
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: released
    integer(c_int32_t) :: status

    status = c_deallocate(view%data)
    call report(status, stat, errmsg)
    released = status == ream_success
  end function released

  recursive subroutine allocate_s1i(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_s1i

  recursive subroutine allocate_s1l(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_s1l

  recursive subroutine deallocate_s1(p, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_s1

  recursive subroutine allocate_s2i(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_s2i

  recursive subroutine allocate_s2l(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_s2l

  recursive subroutine deallocate_s2(p, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_s2

  recursive subroutine allocate_s3i(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_s3i

  recursive subroutine allocate_s3l(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_s3l

  recursive subroutine deallocate_s3(p, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_s3

  recursive subroutine allocate_s4i(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_s4i

  recursive subroutine allocate_s4l(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_s4l

  recursive subroutine deallocate_s4(p, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_s4

  recursive subroutine allocate_s5i(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_s5i

  recursive subroutine allocate_s5l(p, shape, device, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_s5l

  recursive subroutine deallocate_s5(p, stat, errmsg)
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_s5

  recursive subroutine allocate_d1i(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_d1i

  recursive subroutine allocate_d1l(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_d1l

  recursive subroutine deallocate_d1(p, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_d1

  recursive subroutine allocate_d2i(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_d2i

  recursive subroutine allocate_d2l(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_d2l

  recursive subroutine deallocate_d2(p, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_d2

  recursive subroutine allocate_d3i(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_d3i

  recursive subroutine allocate_d3l(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_d3l

  recursive subroutine deallocate_d3(p, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_d3

  recursive subroutine allocate_d4i(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_d4i

  recursive subroutine allocate_d4l(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_d4l

  recursive subroutine deallocate_d4(p, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_d4

  recursive subroutine allocate_d5i(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_d5i

  recursive subroutine allocate_d5l(p, shape, device, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_d5l

  recursive subroutine deallocate_d5(p, stat, errmsg)
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_d5

  recursive subroutine allocate_c1i(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_c1i

  recursive subroutine allocate_c1l(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_c1l

  recursive subroutine deallocate_c1(p, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_c1

  recursive subroutine allocate_c2i(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_c2i

  recursive subroutine allocate_c2l(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_c2l

  recursive subroutine deallocate_c2(p, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_c2

  recursive subroutine allocate_c3i(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_c3i

  recursive subroutine allocate_c3l(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_c3l

  recursive subroutine deallocate_c3(p, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_c3

  recursive subroutine allocate_c4i(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_c4i

  recursive subroutine allocate_c4l(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_c4l

  recursive subroutine deallocate_c4(p, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_c4

  recursive subroutine allocate_c5i(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_c5i

  recursive subroutine allocate_c5l(p, shape, device, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_c5l

  recursive subroutine deallocate_c5(p, stat, errmsg)
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_c5

  recursive subroutine allocate_z1i(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_z1i

  recursive subroutine allocate_z1l(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_z1l

  recursive subroutine deallocate_z1(p, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_z1

  recursive subroutine allocate_z2i(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_z2i

  recursive subroutine allocate_z2l(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_z2l

  recursive subroutine deallocate_z2(p, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_z2

  recursive subroutine allocate_z3i(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_z3i

  recursive subroutine allocate_z3l(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_z3l

  recursive subroutine deallocate_z3(p, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_z3

  recursive subroutine allocate_z4i(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_z4i

  recursive subroutine allocate_z4l(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_z4l

  recursive subroutine deallocate_z4(p, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_z4

  recursive subroutine allocate_z5i(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_z5i

  recursive subroutine allocate_z5l(p, shape, device, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_z5l

  recursive subroutine deallocate_z5(p, stat, errmsg)
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_z5

  recursive subroutine allocate_i1i(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_i1i

  recursive subroutine allocate_i1l(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_i1l

  recursive subroutine deallocate_i1(p, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_i1

  recursive subroutine allocate_i2i(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_i2i

  recursive subroutine allocate_i2l(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_i2l

  recursive subroutine deallocate_i2(p, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_i2

  recursive subroutine allocate_i3i(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_i3i

  recursive subroutine allocate_i3l(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_i3l

  recursive subroutine deallocate_i3(p, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_i3

  recursive subroutine allocate_i4i(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_i4i

  recursive subroutine allocate_i4l(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_i4l

  recursive subroutine deallocate_i4(p, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_i4

  recursive subroutine allocate_i5i(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_i5i

  recursive subroutine allocate_i5l(p, shape, device, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_i5l

  recursive subroutine deallocate_i5(p, stat, errmsg)
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_i5

  recursive subroutine allocate_l1i(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_l1i

  recursive subroutine allocate_l1l(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 1, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:1))
    end if
  end subroutine allocate_l1l

  recursive subroutine deallocate_l1(p, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_l1

  recursive subroutine allocate_l2i(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_l2i

  recursive subroutine allocate_l2l(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 2, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:2))
    end if
  end subroutine allocate_l2l

  recursive subroutine deallocate_l2(p, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_l2

  recursive subroutine allocate_l3i(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_l3i

  recursive subroutine allocate_l3l(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 3, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:3))
    end if
  end subroutine allocate_l3l

  recursive subroutine deallocate_l3(p, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_l3

  recursive subroutine allocate_l4i(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_l4i

  recursive subroutine allocate_l4l(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 4, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:4))
    end if
  end subroutine allocate_l4l

  recursive subroutine deallocate_l4(p, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_l4

  recursive subroutine allocate_l5i(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_l5i

  recursive subroutine allocate_l5l(p, shape, device, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(in), optional :: device
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: address

    if (obtained(address, int(shape, c_int64_t), 5, storage_size(p), device, stat, errmsg)) then
      call c_f_pointer(address, p, shape(:5))
    end if
  end subroutine allocate_l5l

  recursive subroutine deallocate_l5(p, stat, errmsg)
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. associated(p)) then
      call fail(ream_error_argument, "ream_deallocate: p is not associated", stat, errmsg)
    else if (released(view_of(p), stat, errmsg)) then
      nullify (p)
    end if
  end subroutine deallocate_l5

  ! Whether p may point at target_address; the outcome has been reported either way.
  recursive function wrappable(address, target_address, extent, rank, element_bits, stat, errmsg)
    type(c_ptr), intent(in) :: address
    type(c_ptr), intent(out) :: target_address
    integer(c_int64_t), intent(in) :: extent(:)
    integer, intent(in) :: rank, element_bits
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: wrappable
    integer(c_int64_t) :: bytes

    target_address = address
    bytes = checked_bytes("ream_wrap", extent, rank, element_bits, stat, errmsg)
    wrappable = bytes == 0 .or. (bytes > 0 .and. c_associated(address))
    if (wrappable) then
      if (bytes == 0) target_address = c_loc(no_elements)
      call report(int(ream_success, c_int32_t), stat, errmsg)
    else if (bytes > 0) then
      call fail(ream_error_argument, "ream_wrap: address is null", stat, errmsg)
    end if
  end function wrappable

  recursive subroutine wrap_s1i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_s1i

  recursive subroutine wrap_integer_s1i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s1i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s1i

  recursive subroutine wrap_s1l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_s1l

  recursive subroutine wrap_integer_s1l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s1l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s1l

  recursive subroutine wrap_s2i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_s2i

  recursive subroutine wrap_integer_s2i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s2i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s2i

  recursive subroutine wrap_s2l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_s2l

  recursive subroutine wrap_integer_s2l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s2l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s2l

  recursive subroutine wrap_s3i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_s3i

  recursive subroutine wrap_integer_s3i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s3i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s3i

  recursive subroutine wrap_s3l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_s3l

  recursive subroutine wrap_integer_s3l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s3l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s3l

  recursive subroutine wrap_s4i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_s4i

  recursive subroutine wrap_integer_s4i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s4i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s4i

  recursive subroutine wrap_s4l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_s4l

  recursive subroutine wrap_integer_s4l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s4l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s4l

  recursive subroutine wrap_s5i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_s5i

  recursive subroutine wrap_integer_s5i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s5i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s5i

  recursive subroutine wrap_s5l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_s5l

  recursive subroutine wrap_integer_s5l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_s5l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_s5l

  recursive subroutine wrap_d1i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_d1i

  recursive subroutine wrap_integer_d1i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d1i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d1i

  recursive subroutine wrap_d1l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_d1l

  recursive subroutine wrap_integer_d1l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d1l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d1l

  recursive subroutine wrap_d2i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_d2i

  recursive subroutine wrap_integer_d2i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d2i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d2i

  recursive subroutine wrap_d2l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_d2l

  recursive subroutine wrap_integer_d2l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d2l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d2l

  recursive subroutine wrap_d3i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_d3i

  recursive subroutine wrap_integer_d3i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d3i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d3i

  recursive subroutine wrap_d3l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_d3l

  recursive subroutine wrap_integer_d3l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d3l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d3l

  recursive subroutine wrap_d4i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_d4i

  recursive subroutine wrap_integer_d4i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d4i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d4i

  recursive subroutine wrap_d4l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_d4l

  recursive subroutine wrap_integer_d4l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d4l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d4l

  recursive subroutine wrap_d5i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_d5i

  recursive subroutine wrap_integer_d5i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d5i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d5i

  recursive subroutine wrap_d5l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_d5l

  recursive subroutine wrap_integer_d5l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    real(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_d5l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_d5l

  recursive subroutine wrap_c1i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_c1i

  recursive subroutine wrap_integer_c1i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c1i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c1i

  recursive subroutine wrap_c1l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_c1l

  recursive subroutine wrap_integer_c1l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c1l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c1l

  recursive subroutine wrap_c2i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_c2i

  recursive subroutine wrap_integer_c2i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c2i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c2i

  recursive subroutine wrap_c2l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_c2l

  recursive subroutine wrap_integer_c2l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c2l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c2l

  recursive subroutine wrap_c3i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_c3i

  recursive subroutine wrap_integer_c3i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c3i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c3i

  recursive subroutine wrap_c3l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_c3l

  recursive subroutine wrap_integer_c3l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c3l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c3l

  recursive subroutine wrap_c4i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_c4i

  recursive subroutine wrap_integer_c4i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c4i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c4i

  recursive subroutine wrap_c4l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_c4l

  recursive subroutine wrap_integer_c4l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c4l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c4l

  recursive subroutine wrap_c5i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_c5i

  recursive subroutine wrap_integer_c5i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c5i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c5i

  recursive subroutine wrap_c5l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_c5l

  recursive subroutine wrap_integer_c5l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_float), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_c5l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_c5l

  recursive subroutine wrap_z1i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_z1i

  recursive subroutine wrap_integer_z1i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z1i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z1i

  recursive subroutine wrap_z1l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_z1l

  recursive subroutine wrap_integer_z1l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z1l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z1l

  recursive subroutine wrap_z2i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_z2i

  recursive subroutine wrap_integer_z2i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z2i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z2i

  recursive subroutine wrap_z2l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_z2l

  recursive subroutine wrap_integer_z2l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z2l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z2l

  recursive subroutine wrap_z3i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_z3i

  recursive subroutine wrap_integer_z3i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z3i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z3i

  recursive subroutine wrap_z3l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_z3l

  recursive subroutine wrap_integer_z3l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z3l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z3l

  recursive subroutine wrap_z4i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_z4i

  recursive subroutine wrap_integer_z4i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z4i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z4i

  recursive subroutine wrap_z4l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_z4l

  recursive subroutine wrap_integer_z4l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z4l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z4l

  recursive subroutine wrap_z5i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_z5i

  recursive subroutine wrap_integer_z5i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z5i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z5i

  recursive subroutine wrap_z5l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_z5l

  recursive subroutine wrap_integer_z5l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    complex(c_double), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_z5l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_z5l

  recursive subroutine wrap_i1i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_i1i

  recursive subroutine wrap_integer_i1i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i1i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i1i

  recursive subroutine wrap_i1l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_i1l

  recursive subroutine wrap_integer_i1l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i1l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i1l

  recursive subroutine wrap_i2i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_i2i

  recursive subroutine wrap_integer_i2i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i2i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i2i

  recursive subroutine wrap_i2l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_i2l

  recursive subroutine wrap_integer_i2l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i2l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i2l

  recursive subroutine wrap_i3i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_i3i

  recursive subroutine wrap_integer_i3i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i3i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i3i

  recursive subroutine wrap_i3l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_i3l

  recursive subroutine wrap_integer_i3l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i3l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i3l

  recursive subroutine wrap_i4i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_i4i

  recursive subroutine wrap_integer_i4i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i4i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i4i

  recursive subroutine wrap_i4l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_i4l

  recursive subroutine wrap_integer_i4l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i4l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i4l

  recursive subroutine wrap_i5i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_i5i

  recursive subroutine wrap_integer_i5i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i5i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i5i

  recursive subroutine wrap_i5l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_i5l

  recursive subroutine wrap_integer_i5l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int32_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_i5l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_i5l

  recursive subroutine wrap_l1i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_l1i

  recursive subroutine wrap_integer_l1i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l1i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l1i

  recursive subroutine wrap_l1l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 1, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:1))
    end if
  end subroutine wrap_l1l

  recursive subroutine wrap_integer_l1l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l1l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l1l

  recursive subroutine wrap_l2i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_l2i

  recursive subroutine wrap_integer_l2i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l2i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l2i

  recursive subroutine wrap_l2l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 2, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:2))
    end if
  end subroutine wrap_l2l

  recursive subroutine wrap_integer_l2l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l2l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l2l

  recursive subroutine wrap_l3i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_l3i

  recursive subroutine wrap_integer_l3i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l3i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l3i

  recursive subroutine wrap_l3l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 3, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:3))
    end if
  end subroutine wrap_l3l

  recursive subroutine wrap_integer_l3l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l3l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l3l

  recursive subroutine wrap_l4i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_l4i

  recursive subroutine wrap_integer_l4i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l4i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l4i

  recursive subroutine wrap_l4l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 4, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:4))
    end if
  end subroutine wrap_l4l

  recursive subroutine wrap_integer_l4l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l4l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l4l

  recursive subroutine wrap_l5i(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_l5i

  recursive subroutine wrap_integer_l5i(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int32_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l5i(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l5i

  recursive subroutine wrap_l5l(address, p, shape, stat, errmsg)
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: first

    if (wrappable(address, first, int(shape, c_int64_t), 5, storage_size(p), stat, errmsg)) then
      call c_f_pointer(first, p, shape(:5))
    end if
  end subroutine wrap_l5l

  recursive subroutine wrap_integer_l5l(address, p, shape, stat, errmsg)
    integer(c_intptr_t), intent(in) :: address
    integer(c_int64_t), pointer, intent(inout) :: p(:,:,:,:,:)
    integer(c_int64_t), intent(in) :: shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call wrap_l5l(transfer(address, c_null_ptr), p, shape, stat, errmsg)
  end subroutine wrap_integer_l5l

  recursive subroutine copy_views(from, to, queue, stat, errmsg)
    type(c_view), intent(in), target :: from, to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(2)
    integer(c_int32_t) :: status

    if (queue_refused("ream_copy", queue, stat, errmsg)) return
    v(1) = from
    v(2) = to
    ! Each side alone, since one may be on the host whatever the other and the queue are on.
    status = c_check_mapped("ream_copy"//c_null_char, "from"//c_null_char, v(1:1), 1_c_int32_t, &
      c_null_ptr, options_of())
    if (status == ream_success) then
      status = c_check_mapped("ream_copy"//c_null_char, "to"//c_null_char, v(2:2), 1_c_int32_t, &
        c_null_ptr, options_of())
    end if
    if (status == ream_success) status = c_copy(v(1), v(2), options_of(queue=queue))
    call report(status, stat, errmsg)
  end subroutine copy_views

  recursive subroutine copy_s0(from, to, queue, stat, errmsg)
    real(c_float), intent(in), target :: from
    !dir$ ignore_tkr(d) from
    real(c_float), intent(inout), target :: to
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_s0

  recursive subroutine copy_s1(from, to, queue, stat, errmsg)
    real(c_float), intent(in), target :: from(:)
    !dir$ ignore_tkr(d) from
    real(c_float), intent(inout), target :: to(:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_s1

  recursive subroutine copy_s2(from, to, queue, stat, errmsg)
    real(c_float), intent(in), target :: from(:,:)
    !dir$ ignore_tkr(d) from
    real(c_float), intent(inout), target :: to(:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_s2

  recursive subroutine copy_s3(from, to, queue, stat, errmsg)
    real(c_float), intent(in), target :: from(:,:,:)
    !dir$ ignore_tkr(d) from
    real(c_float), intent(inout), target :: to(:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_s3

  recursive subroutine copy_s4(from, to, queue, stat, errmsg)
    real(c_float), intent(in), target :: from(:,:,:,:)
    !dir$ ignore_tkr(d) from
    real(c_float), intent(inout), target :: to(:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_s4

  recursive subroutine copy_s5(from, to, queue, stat, errmsg)
    real(c_float), intent(in), target :: from(:,:,:,:,:)
    !dir$ ignore_tkr(d) from
    real(c_float), intent(inout), target :: to(:,:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_s5

  recursive subroutine copy_d0(from, to, queue, stat, errmsg)
    real(c_double), intent(in), target :: from
    !dir$ ignore_tkr(d) from
    real(c_double), intent(inout), target :: to
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_d0

  recursive subroutine copy_d1(from, to, queue, stat, errmsg)
    real(c_double), intent(in), target :: from(:)
    !dir$ ignore_tkr(d) from
    real(c_double), intent(inout), target :: to(:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_d1

  recursive subroutine copy_d2(from, to, queue, stat, errmsg)
    real(c_double), intent(in), target :: from(:,:)
    !dir$ ignore_tkr(d) from
    real(c_double), intent(inout), target :: to(:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_d2

  recursive subroutine copy_d3(from, to, queue, stat, errmsg)
    real(c_double), intent(in), target :: from(:,:,:)
    !dir$ ignore_tkr(d) from
    real(c_double), intent(inout), target :: to(:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_d3

  recursive subroutine copy_d4(from, to, queue, stat, errmsg)
    real(c_double), intent(in), target :: from(:,:,:,:)
    !dir$ ignore_tkr(d) from
    real(c_double), intent(inout), target :: to(:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_d4

  recursive subroutine copy_d5(from, to, queue, stat, errmsg)
    real(c_double), intent(in), target :: from(:,:,:,:,:)
    !dir$ ignore_tkr(d) from
    real(c_double), intent(inout), target :: to(:,:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_d5

  recursive subroutine copy_c0(from, to, queue, stat, errmsg)
    complex(c_float), intent(in), target :: from
    !dir$ ignore_tkr(d) from
    complex(c_float), intent(inout), target :: to
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_c0

  recursive subroutine copy_c1(from, to, queue, stat, errmsg)
    complex(c_float), intent(in), target :: from(:)
    !dir$ ignore_tkr(d) from
    complex(c_float), intent(inout), target :: to(:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_c1

  recursive subroutine copy_c2(from, to, queue, stat, errmsg)
    complex(c_float), intent(in), target :: from(:,:)
    !dir$ ignore_tkr(d) from
    complex(c_float), intent(inout), target :: to(:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_c2

  recursive subroutine copy_c3(from, to, queue, stat, errmsg)
    complex(c_float), intent(in), target :: from(:,:,:)
    !dir$ ignore_tkr(d) from
    complex(c_float), intent(inout), target :: to(:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_c3

  recursive subroutine copy_c4(from, to, queue, stat, errmsg)
    complex(c_float), intent(in), target :: from(:,:,:,:)
    !dir$ ignore_tkr(d) from
    complex(c_float), intent(inout), target :: to(:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_c4

  recursive subroutine copy_c5(from, to, queue, stat, errmsg)
    complex(c_float), intent(in), target :: from(:,:,:,:,:)
    !dir$ ignore_tkr(d) from
    complex(c_float), intent(inout), target :: to(:,:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_c5

  recursive subroutine copy_z0(from, to, queue, stat, errmsg)
    complex(c_double), intent(in), target :: from
    !dir$ ignore_tkr(d) from
    complex(c_double), intent(inout), target :: to
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_z0

  recursive subroutine copy_z1(from, to, queue, stat, errmsg)
    complex(c_double), intent(in), target :: from(:)
    !dir$ ignore_tkr(d) from
    complex(c_double), intent(inout), target :: to(:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_z1

  recursive subroutine copy_z2(from, to, queue, stat, errmsg)
    complex(c_double), intent(in), target :: from(:,:)
    !dir$ ignore_tkr(d) from
    complex(c_double), intent(inout), target :: to(:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_z2

  recursive subroutine copy_z3(from, to, queue, stat, errmsg)
    complex(c_double), intent(in), target :: from(:,:,:)
    !dir$ ignore_tkr(d) from
    complex(c_double), intent(inout), target :: to(:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_z3

  recursive subroutine copy_z4(from, to, queue, stat, errmsg)
    complex(c_double), intent(in), target :: from(:,:,:,:)
    !dir$ ignore_tkr(d) from
    complex(c_double), intent(inout), target :: to(:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_z4

  recursive subroutine copy_z5(from, to, queue, stat, errmsg)
    complex(c_double), intent(in), target :: from(:,:,:,:,:)
    !dir$ ignore_tkr(d) from
    complex(c_double), intent(inout), target :: to(:,:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_z5

  recursive subroutine copy_i0(from, to, queue, stat, errmsg)
    integer(c_int32_t), intent(in), target :: from
    !dir$ ignore_tkr(d) from
    integer(c_int32_t), intent(inout), target :: to
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_i0

  recursive subroutine copy_i1(from, to, queue, stat, errmsg)
    integer(c_int32_t), intent(in), target :: from(:)
    !dir$ ignore_tkr(d) from
    integer(c_int32_t), intent(inout), target :: to(:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_i1

  recursive subroutine copy_i2(from, to, queue, stat, errmsg)
    integer(c_int32_t), intent(in), target :: from(:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int32_t), intent(inout), target :: to(:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_i2

  recursive subroutine copy_i3(from, to, queue, stat, errmsg)
    integer(c_int32_t), intent(in), target :: from(:,:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int32_t), intent(inout), target :: to(:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_i3

  recursive subroutine copy_i4(from, to, queue, stat, errmsg)
    integer(c_int32_t), intent(in), target :: from(:,:,:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int32_t), intent(inout), target :: to(:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_i4

  recursive subroutine copy_i5(from, to, queue, stat, errmsg)
    integer(c_int32_t), intent(in), target :: from(:,:,:,:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int32_t), intent(inout), target :: to(:,:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_i5

  recursive subroutine copy_l0(from, to, queue, stat, errmsg)
    integer(c_int64_t), intent(in), target :: from
    !dir$ ignore_tkr(d) from
    integer(c_int64_t), intent(inout), target :: to
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_l0

  recursive subroutine copy_l1(from, to, queue, stat, errmsg)
    integer(c_int64_t), intent(in), target :: from(:)
    !dir$ ignore_tkr(d) from
    integer(c_int64_t), intent(inout), target :: to(:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_l1

  recursive subroutine copy_l2(from, to, queue, stat, errmsg)
    integer(c_int64_t), intent(in), target :: from(:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int64_t), intent(inout), target :: to(:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_l2

  recursive subroutine copy_l3(from, to, queue, stat, errmsg)
    integer(c_int64_t), intent(in), target :: from(:,:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int64_t), intent(inout), target :: to(:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_l3

  recursive subroutine copy_l4(from, to, queue, stat, errmsg)
    integer(c_int64_t), intent(in), target :: from(:,:,:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int64_t), intent(inout), target :: to(:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_l4

  recursive subroutine copy_l5(from, to, queue, stat, errmsg)
    integer(c_int64_t), intent(in), target :: from(:,:,:,:,:)
    !dir$ ignore_tkr(d) from
    integer(c_int64_t), intent(inout), target :: to(:,:,:,:,:)
    !dir$ ignore_tkr(d) to
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call copy_views(view_of(from), view_of(to), queue, stat, errmsg)
  end subroutine copy_l5

  recursive subroutine gemm_views(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: a, b, c, alpha, beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(3)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_gemm", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = a
    v(2) = b
    v(3) = c
    status = c_check_mapped("ream_gemm"//c_null_char, &
      "a b c"//c_null_char, v, 3_c_int32_t, c_null_ptr, options)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_gemm(transpose_code(transa), transpose_code(transb), address_or_null(alpha), &
      v(1), v(2), address_or_null(beta), v(3), options), stat, errmsg)
  end subroutine gemm_views

  recursive subroutine gemm_s222(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s222

  recursive subroutine gemm_s223(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s223

  recursive subroutine gemm_s233(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s233

  recursive subroutine gemm_s323(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s323

  recursive subroutine gemm_s333(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s333

  recursive subroutine gemm_s224(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s224

  recursive subroutine gemm_s234(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s234

  recursive subroutine gemm_s244(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s244

  recursive subroutine gemm_s324(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s324

  recursive subroutine gemm_s334(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s334

  recursive subroutine gemm_s344(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s344

  recursive subroutine gemm_s424(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s424

  recursive subroutine gemm_s434(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s434

  recursive subroutine gemm_s444(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s444

  recursive subroutine gemm_s225(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s225

  recursive subroutine gemm_s235(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s235

  recursive subroutine gemm_s245(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s245

  recursive subroutine gemm_s255(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s255

  recursive subroutine gemm_s325(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s325

  recursive subroutine gemm_s335(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s335

  recursive subroutine gemm_s345(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s345

  recursive subroutine gemm_s355(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s355

  recursive subroutine gemm_s425(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s425

  recursive subroutine gemm_s435(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s435

  recursive subroutine gemm_s445(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s445

  recursive subroutine gemm_s455(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s455

  recursive subroutine gemm_s525(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s525

  recursive subroutine gemm_s535(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s535

  recursive subroutine gemm_s545(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s545

  recursive subroutine gemm_s555(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_s0(alpha), optional_s0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_s555

  recursive subroutine gemm_d222(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d222

  recursive subroutine gemm_d223(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d223

  recursive subroutine gemm_d233(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d233

  recursive subroutine gemm_d323(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d323

  recursive subroutine gemm_d333(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d333

  recursive subroutine gemm_d224(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d224

  recursive subroutine gemm_d234(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d234

  recursive subroutine gemm_d244(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d244

  recursive subroutine gemm_d324(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d324

  recursive subroutine gemm_d334(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d334

  recursive subroutine gemm_d344(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d344

  recursive subroutine gemm_d424(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d424

  recursive subroutine gemm_d434(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d434

  recursive subroutine gemm_d444(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d444

  recursive subroutine gemm_d225(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d225

  recursive subroutine gemm_d235(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d235

  recursive subroutine gemm_d245(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d245

  recursive subroutine gemm_d255(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d255

  recursive subroutine gemm_d325(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d325

  recursive subroutine gemm_d335(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d335

  recursive subroutine gemm_d345(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d345

  recursive subroutine gemm_d355(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d355

  recursive subroutine gemm_d425(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d425

  recursive subroutine gemm_d435(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d435

  recursive subroutine gemm_d445(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d445

  recursive subroutine gemm_d455(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d455

  recursive subroutine gemm_d525(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d525

  recursive subroutine gemm_d535(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d535

  recursive subroutine gemm_d545(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d545

  recursive subroutine gemm_d555(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_d0(alpha), optional_d0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_d555

  recursive subroutine gemm_c222(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c222

  recursive subroutine gemm_c223(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c223

  recursive subroutine gemm_c233(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c233

  recursive subroutine gemm_c323(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c323

  recursive subroutine gemm_c333(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c333

  recursive subroutine gemm_c224(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c224

  recursive subroutine gemm_c234(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c234

  recursive subroutine gemm_c244(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c244

  recursive subroutine gemm_c324(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c324

  recursive subroutine gemm_c334(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c334

  recursive subroutine gemm_c344(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c344

  recursive subroutine gemm_c424(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c424

  recursive subroutine gemm_c434(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c434

  recursive subroutine gemm_c444(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c444

  recursive subroutine gemm_c225(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c225

  recursive subroutine gemm_c235(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c235

  recursive subroutine gemm_c245(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c245

  recursive subroutine gemm_c255(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c255

  recursive subroutine gemm_c325(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c325

  recursive subroutine gemm_c335(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c335

  recursive subroutine gemm_c345(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c345

  recursive subroutine gemm_c355(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c355

  recursive subroutine gemm_c425(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c425

  recursive subroutine gemm_c435(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c435

  recursive subroutine gemm_c445(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c445

  recursive subroutine gemm_c455(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c455

  recursive subroutine gemm_c525(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c525

  recursive subroutine gemm_c535(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c535

  recursive subroutine gemm_c545(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c545

  recursive subroutine gemm_c555(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_c0(alpha), optional_c0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_c555

  recursive subroutine gemm_z222(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z222

  recursive subroutine gemm_z223(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z223

  recursive subroutine gemm_z233(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z233

  recursive subroutine gemm_z323(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z323

  recursive subroutine gemm_z333(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z333

  recursive subroutine gemm_z224(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z224

  recursive subroutine gemm_z234(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z234

  recursive subroutine gemm_z244(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z244

  recursive subroutine gemm_z324(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z324

  recursive subroutine gemm_z334(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z334

  recursive subroutine gemm_z344(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z344

  recursive subroutine gemm_z424(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z424

  recursive subroutine gemm_z434(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z434

  recursive subroutine gemm_z444(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z444

  recursive subroutine gemm_z225(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z225

  recursive subroutine gemm_z235(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z235

  recursive subroutine gemm_z245(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z245

  recursive subroutine gemm_z255(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z255

  recursive subroutine gemm_z325(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z325

  recursive subroutine gemm_z335(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z335

  recursive subroutine gemm_z345(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z345

  recursive subroutine gemm_z355(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z355

  recursive subroutine gemm_z425(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z425

  recursive subroutine gemm_z435(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z435

  recursive subroutine gemm_z445(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z445

  recursive subroutine gemm_z455(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z455

  recursive subroutine gemm_z525(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z525

  recursive subroutine gemm_z535(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z535

  recursive subroutine gemm_z545(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z545

  recursive subroutine gemm_z555(a, b, c, alpha, beta, transa, transb, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: transa, transb
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call gemm_views(view_of(a), view_of(b), view_of(c), optional_z0(alpha), optional_z0(beta), &
      transa, transb, batch_first, queue, stat, errmsg)
  end subroutine gemm_z555

  recursive subroutine lu_views(a, ipiv, info, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: a, ipiv, info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(3)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_lu", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = a
    v(2) = ipiv
    v(3) = info
    status = c_check_mapped("ream_lu"//c_null_char, &
      "a ipiv"//c_null_char, v, 2_c_int32_t, c_loc(v(3)), options)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_lu(v(1), v(2), address_or_null(v(3)), options), &
      stat, errmsg)
  end subroutine lu_views

  recursive subroutine lu_s2(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i0(info), batch_first, queue, stat, errmsg)
  end subroutine lu_s2

  recursive subroutine lu_s3(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i1(info), batch_first, queue, stat, errmsg)
  end subroutine lu_s3

  recursive subroutine lu_s4(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i2(info), batch_first, queue, stat, errmsg)
  end subroutine lu_s4

  recursive subroutine lu_s5(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i3(info), batch_first, queue, stat, errmsg)
  end subroutine lu_s5

  recursive subroutine lu_d2(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i0(info), batch_first, queue, stat, errmsg)
  end subroutine lu_d2

  recursive subroutine lu_d3(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i1(info), batch_first, queue, stat, errmsg)
  end subroutine lu_d3

  recursive subroutine lu_d4(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i2(info), batch_first, queue, stat, errmsg)
  end subroutine lu_d4

  recursive subroutine lu_d5(a, ipiv, info, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i3(info), batch_first, queue, stat, errmsg)
  end subroutine lu_d5

  recursive subroutine lu_c2(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i0(info), batch_first, queue, stat, errmsg)
  end subroutine lu_c2

  recursive subroutine lu_c3(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i1(info), batch_first, queue, stat, errmsg)
  end subroutine lu_c3

  recursive subroutine lu_c4(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i2(info), batch_first, queue, stat, errmsg)
  end subroutine lu_c4

  recursive subroutine lu_c5(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i3(info), batch_first, queue, stat, errmsg)
  end subroutine lu_c5

  recursive subroutine lu_z2(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i0(info), batch_first, queue, stat, errmsg)
  end subroutine lu_z2

  recursive subroutine lu_z3(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i1(info), batch_first, queue, stat, errmsg)
  end subroutine lu_z3

  recursive subroutine lu_z4(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i2(info), batch_first, queue, stat, errmsg)
  end subroutine lu_z4

  recursive subroutine lu_z5(a, ipiv, info, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(inout), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_views(view_of(a), view_of(ipiv), optional_i3(info), batch_first, queue, stat, errmsg)
  end subroutine lu_z5

  recursive subroutine lu_solve_views(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: a, ipiv, b, x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(4)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_lu_solve", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = a
    v(2) = ipiv
    v(3) = b
    v(4) = x
    status = c_check_mapped("ream_lu_solve"//c_null_char, &
      "a ipiv b x"//c_null_char, v, 4_c_int32_t, c_null_ptr, options)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_lu_solve(transpose_code(trans), v(1), v(2), v(3), address_or_null(v(4)), &
      options), stat, errmsg)
  end subroutine lu_solve_views

  recursive subroutine lu_solve_s211(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s211

  recursive subroutine lu_solve_s222(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s222

  recursive subroutine lu_solve_s223(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s223

  recursive subroutine lu_solve_s224(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s224

  recursive subroutine lu_solve_s225(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s225

  recursive subroutine lu_solve_s233(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s233

  recursive subroutine lu_solve_s234(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s234

  recursive subroutine lu_solve_s235(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s235

  recursive subroutine lu_solve_s244(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s244

  recursive subroutine lu_solve_s245(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s245

  recursive subroutine lu_solve_s255(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s255

  recursive subroutine lu_solve_s312(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s312

  recursive subroutine lu_solve_s322(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s322

  recursive subroutine lu_solve_s333(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s333

  recursive subroutine lu_solve_s334(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s334

  recursive subroutine lu_solve_s335(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s335

  recursive subroutine lu_solve_s344(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s344

  recursive subroutine lu_solve_s345(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s345

  recursive subroutine lu_solve_s355(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s355

  recursive subroutine lu_solve_s413(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s413

  recursive subroutine lu_solve_s424(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s424

  recursive subroutine lu_solve_s425(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s425

  recursive subroutine lu_solve_s433(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s433

  recursive subroutine lu_solve_s444(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s444

  recursive subroutine lu_solve_s445(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s445

  recursive subroutine lu_solve_s455(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s455

  recursive subroutine lu_solve_s514(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s514

  recursive subroutine lu_solve_s525(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s525

  recursive subroutine lu_solve_s535(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s535

  recursive subroutine lu_solve_s544(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s544

  recursive subroutine lu_solve_s555(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_s555

  recursive subroutine lu_solve_d211(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d211

  recursive subroutine lu_solve_d222(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d222

  recursive subroutine lu_solve_d223(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d223

  recursive subroutine lu_solve_d224(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d224

  recursive subroutine lu_solve_d225(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d225

  recursive subroutine lu_solve_d233(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d233

  recursive subroutine lu_solve_d234(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d234

  recursive subroutine lu_solve_d235(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d235

  recursive subroutine lu_solve_d244(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d244

  recursive subroutine lu_solve_d245(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d245

  recursive subroutine lu_solve_d255(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d255

  recursive subroutine lu_solve_d312(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d312

  recursive subroutine lu_solve_d322(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d322

  recursive subroutine lu_solve_d333(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d333

  recursive subroutine lu_solve_d334(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d334

  recursive subroutine lu_solve_d335(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d335

  recursive subroutine lu_solve_d344(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d344

  recursive subroutine lu_solve_d345(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d345

  recursive subroutine lu_solve_d355(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d355

  recursive subroutine lu_solve_d413(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d413

  recursive subroutine lu_solve_d424(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d424

  recursive subroutine lu_solve_d425(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d425

  recursive subroutine lu_solve_d433(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d433

  recursive subroutine lu_solve_d444(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d444

  recursive subroutine lu_solve_d445(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d445

  recursive subroutine lu_solve_d455(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d455

  recursive subroutine lu_solve_d514(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d514

  recursive subroutine lu_solve_d525(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d525

  recursive subroutine lu_solve_d535(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d535

  recursive subroutine lu_solve_d544(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d544

  recursive subroutine lu_solve_d555(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_d555

  recursive subroutine lu_solve_c211(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c211

  recursive subroutine lu_solve_c222(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c222

  recursive subroutine lu_solve_c223(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c223

  recursive subroutine lu_solve_c224(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c224

  recursive subroutine lu_solve_c225(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c225

  recursive subroutine lu_solve_c233(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c233

  recursive subroutine lu_solve_c234(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c234

  recursive subroutine lu_solve_c235(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c235

  recursive subroutine lu_solve_c244(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c244

  recursive subroutine lu_solve_c245(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c245

  recursive subroutine lu_solve_c255(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c255

  recursive subroutine lu_solve_c312(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c312

  recursive subroutine lu_solve_c322(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c322

  recursive subroutine lu_solve_c333(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c333

  recursive subroutine lu_solve_c334(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c334

  recursive subroutine lu_solve_c335(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c335

  recursive subroutine lu_solve_c344(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c344

  recursive subroutine lu_solve_c345(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c345

  recursive subroutine lu_solve_c355(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c355

  recursive subroutine lu_solve_c413(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c413

  recursive subroutine lu_solve_c424(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c424

  recursive subroutine lu_solve_c425(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c425

  recursive subroutine lu_solve_c433(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c433

  recursive subroutine lu_solve_c444(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c444

  recursive subroutine lu_solve_c445(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c445

  recursive subroutine lu_solve_c455(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c455

  recursive subroutine lu_solve_c514(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c514

  recursive subroutine lu_solve_c525(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c525

  recursive subroutine lu_solve_c535(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c535

  recursive subroutine lu_solve_c544(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c544

  recursive subroutine lu_solve_c555(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_c555

  recursive subroutine lu_solve_z211(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z211

  recursive subroutine lu_solve_z222(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z222

  recursive subroutine lu_solve_z223(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z223

  recursive subroutine lu_solve_z224(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z224

  recursive subroutine lu_solve_z225(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z225

  recursive subroutine lu_solve_z233(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z233

  recursive subroutine lu_solve_z234(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z234

  recursive subroutine lu_solve_z235(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z235

  recursive subroutine lu_solve_z244(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z244

  recursive subroutine lu_solve_z245(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z245

  recursive subroutine lu_solve_z255(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z255

  recursive subroutine lu_solve_z312(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z312

  recursive subroutine lu_solve_z322(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z322

  recursive subroutine lu_solve_z333(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z333

  recursive subroutine lu_solve_z334(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z334

  recursive subroutine lu_solve_z335(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z335

  recursive subroutine lu_solve_z344(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z344

  recursive subroutine lu_solve_z345(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z345

  recursive subroutine lu_solve_z355(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z355

  recursive subroutine lu_solve_z413(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z413

  recursive subroutine lu_solve_z424(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z424

  recursive subroutine lu_solve_z425(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z425

  recursive subroutine lu_solve_z433(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z433

  recursive subroutine lu_solve_z444(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z444

  recursive subroutine lu_solve_z445(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z445

  recursive subroutine lu_solve_z455(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z455

  recursive subroutine lu_solve_z514(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z514

  recursive subroutine lu_solve_z525(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z525

  recursive subroutine lu_solve_z535(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z535

  recursive subroutine lu_solve_z544(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z544

  recursive subroutine lu_solve_z555(a, ipiv, b, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    integer(c_int32_t), intent(in), target :: ipiv(:,:,:,:)
    !dir$ ignore_tkr(d) ipiv
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call lu_solve_views(view_of(a), view_of(ipiv), view_of(b), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine lu_solve_z555

  recursive subroutine solve_views(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: a, b, info, x
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(4)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_solve", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = a
    v(2) = b
    v(3) = x
    v(4) = info
    status = c_check_mapped("ream_solve"//c_null_char, &
      "a b x"//c_null_char, v, 3_c_int32_t, c_loc(v(4)), options)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_solve(transpose_code(trans), v(1), v(2), address_or_null(v(3)), &
      address_or_null(v(4)), options), stat, errmsg)
  end subroutine solve_views

  recursive subroutine solve_s211(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_s1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s211

  recursive subroutine solve_s222(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_s2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s222

  recursive subroutine solve_s223(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s223

  recursive subroutine solve_s224(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s224

  recursive subroutine solve_s225(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s225

  recursive subroutine solve_s233(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_s3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s233

  recursive subroutine solve_s234(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s234

  recursive subroutine solve_s235(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s235

  recursive subroutine solve_s244(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s244

  recursive subroutine solve_s245(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s245

  recursive subroutine solve_s255(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s255

  recursive subroutine solve_s312(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s312

  recursive subroutine solve_s322(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_s2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s322

  recursive subroutine solve_s333(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_s3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s333

  recursive subroutine solve_s334(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s334

  recursive subroutine solve_s335(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s335

  recursive subroutine solve_s344(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s344

  recursive subroutine solve_s345(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s345

  recursive subroutine solve_s355(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s355

  recursive subroutine solve_s413(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s413

  recursive subroutine solve_s424(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s424

  recursive subroutine solve_s425(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s425

  recursive subroutine solve_s433(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_s3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s433

  recursive subroutine solve_s444(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s444

  recursive subroutine solve_s445(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s445

  recursive subroutine solve_s455(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s455

  recursive subroutine solve_s514(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s514

  recursive subroutine solve_s525(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s525

  recursive subroutine solve_s535(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s535

  recursive subroutine solve_s544(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_s4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s544

  recursive subroutine solve_s555(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_s5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_s555

  recursive subroutine solve_d211(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_d1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d211

  recursive subroutine solve_d222(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_d2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d222

  recursive subroutine solve_d223(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d223

  recursive subroutine solve_d224(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d224

  recursive subroutine solve_d225(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d225

  recursive subroutine solve_d233(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_d3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d233

  recursive subroutine solve_d234(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d234

  recursive subroutine solve_d235(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d235

  recursive subroutine solve_d244(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d244

  recursive subroutine solve_d245(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d245

  recursive subroutine solve_d255(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d255

  recursive subroutine solve_d312(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d312

  recursive subroutine solve_d322(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_d2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d322

  recursive subroutine solve_d333(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_d3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d333

  recursive subroutine solve_d334(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d334

  recursive subroutine solve_d335(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d335

  recursive subroutine solve_d344(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d344

  recursive subroutine solve_d345(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d345

  recursive subroutine solve_d355(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d355

  recursive subroutine solve_d413(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d413

  recursive subroutine solve_d424(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d424

  recursive subroutine solve_d425(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d425

  recursive subroutine solve_d433(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_d3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d433

  recursive subroutine solve_d444(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d444

  recursive subroutine solve_d445(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d445

  recursive subroutine solve_d455(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d455

  recursive subroutine solve_d514(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d514

  recursive subroutine solve_d525(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d525

  recursive subroutine solve_d535(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d535

  recursive subroutine solve_d544(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_d4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d544

  recursive subroutine solve_d555(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    real(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_d5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_d555

  recursive subroutine solve_c211(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_c1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c211

  recursive subroutine solve_c222(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_c2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c222

  recursive subroutine solve_c223(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c223

  recursive subroutine solve_c224(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c224

  recursive subroutine solve_c225(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c225

  recursive subroutine solve_c233(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_c3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c233

  recursive subroutine solve_c234(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c234

  recursive subroutine solve_c235(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c235

  recursive subroutine solve_c244(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c244

  recursive subroutine solve_c245(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c245

  recursive subroutine solve_c255(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c255

  recursive subroutine solve_c312(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c312

  recursive subroutine solve_c322(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_c2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c322

  recursive subroutine solve_c333(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_c3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c333

  recursive subroutine solve_c334(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c334

  recursive subroutine solve_c335(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c335

  recursive subroutine solve_c344(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c344

  recursive subroutine solve_c345(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c345

  recursive subroutine solve_c355(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c355

  recursive subroutine solve_c413(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c413

  recursive subroutine solve_c424(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c424

  recursive subroutine solve_c425(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c425

  recursive subroutine solve_c433(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_c3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c433

  recursive subroutine solve_c444(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c444

  recursive subroutine solve_c445(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c445

  recursive subroutine solve_c455(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c455

  recursive subroutine solve_c514(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c514

  recursive subroutine solve_c525(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c525

  recursive subroutine solve_c535(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c535

  recursive subroutine solve_c544(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_c4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c544

  recursive subroutine solve_c555(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_float), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_c5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_c555

  recursive subroutine solve_z211(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_z1(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z211

  recursive subroutine solve_z222(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i0(info), optional_z2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z222

  recursive subroutine solve_z223(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z223

  recursive subroutine solve_z224(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z224

  recursive subroutine solve_z225(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z225

  recursive subroutine solve_z233(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_z3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z233

  recursive subroutine solve_z234(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z234

  recursive subroutine solve_z235(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z235

  recursive subroutine solve_z244(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z244

  recursive subroutine solve_z245(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z245

  recursive subroutine solve_z255(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z255

  recursive subroutine solve_z312(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z312

  recursive subroutine solve_z322(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_z2(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z322

  recursive subroutine solve_z333(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i1(info), optional_z3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z333

  recursive subroutine solve_z334(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z334

  recursive subroutine solve_z335(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z335

  recursive subroutine solve_z344(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z344

  recursive subroutine solve_z345(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z345

  recursive subroutine solve_z355(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z355

  recursive subroutine solve_z413(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z413

  recursive subroutine solve_z424(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z424

  recursive subroutine solve_z425(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z425

  recursive subroutine solve_z433(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_z3(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z433

  recursive subroutine solve_z444(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i2(info), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z444

  recursive subroutine solve_z445(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z445

  recursive subroutine solve_z455(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z455

  recursive subroutine solve_z514(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z514

  recursive subroutine solve_z525(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z525

  recursive subroutine solve_z535(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), view_of(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z535

  recursive subroutine solve_z544(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_z4(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z544

  recursive subroutine solve_z555(a, b, info, x, trans, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    ! allow(missing-intent)
    complex(c_double), target :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(inout), target, optional :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    integer(c_int32_t), intent(inout), target, optional :: info(:,:,:)
    !dir$ ignore_tkr(d) info
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call solve_views(view_of(a), view_of(b), optional_i3(info), optional_z5(x), trans, &
      batch_first, queue, stat, errmsg)
  end subroutine solve_z555

  recursive subroutine scal_views(alpha, x, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: alpha, x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(2)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_scal", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = alpha
    status = c_check_mapped("ream_scal"//c_null_char, &
      "x"//c_null_char, v, 1_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:1), [x])) then
      status = c_check_mapped("ream_scal"//c_null_char, "alpha"//c_null_char, &
        v(2:), 1_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_scal(v(2), v(1), options), stat, errmsg)
  end subroutine scal_views

  recursive subroutine scal_ss10(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss10

  recursive subroutine scal_ss20(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss20

  recursive subroutine scal_ss30(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss30

  recursive subroutine scal_ss40(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss40

  recursive subroutine scal_ss50(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss50

  recursive subroutine scal_ss21(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss21

  recursive subroutine scal_ss32(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss32

  recursive subroutine scal_ss43(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss43

  recursive subroutine scal_ss31(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss31

  recursive subroutine scal_ss42(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss42

  recursive subroutine scal_ss53(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_ss53

  recursive subroutine scal_dd10(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd10

  recursive subroutine scal_dd20(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd20

  recursive subroutine scal_dd30(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd30

  recursive subroutine scal_dd40(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd40

  recursive subroutine scal_dd50(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd50

  recursive subroutine scal_dd21(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd21

  recursive subroutine scal_dd32(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd32

  recursive subroutine scal_dd43(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd43

  recursive subroutine scal_dd31(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd31

  recursive subroutine scal_dd42(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd42

  recursive subroutine scal_dd53(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dd53

  recursive subroutine scal_cc10(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc10

  recursive subroutine scal_cc20(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc20

  recursive subroutine scal_cc30(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc30

  recursive subroutine scal_cc40(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc40

  recursive subroutine scal_cc50(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc50

  recursive subroutine scal_cc21(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc21

  recursive subroutine scal_cc32(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc32

  recursive subroutine scal_cc43(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc43

  recursive subroutine scal_cc31(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc31

  recursive subroutine scal_cc42(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc42

  recursive subroutine scal_cc53(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_cc53

  recursive subroutine scal_sc10(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc10

  recursive subroutine scal_sc20(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc20

  recursive subroutine scal_sc30(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc30

  recursive subroutine scal_sc40(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc40

  recursive subroutine scal_sc50(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc50

  recursive subroutine scal_sc21(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc21

  recursive subroutine scal_sc32(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc32

  recursive subroutine scal_sc43(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc43

  recursive subroutine scal_sc31(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc31

  recursive subroutine scal_sc42(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc42

  recursive subroutine scal_sc53(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_sc53

  recursive subroutine scal_dz10(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz10

  recursive subroutine scal_dz20(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz20

  recursive subroutine scal_dz30(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz30

  recursive subroutine scal_dz40(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz40

  recursive subroutine scal_dz50(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz50

  recursive subroutine scal_dz21(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz21

  recursive subroutine scal_dz32(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz32

  recursive subroutine scal_dz43(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz43

  recursive subroutine scal_dz31(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz31

  recursive subroutine scal_dz42(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz42

  recursive subroutine scal_dz53(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_dz53

  recursive subroutine scal_zz10(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz10

  recursive subroutine scal_zz20(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz20

  recursive subroutine scal_zz30(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz30

  recursive subroutine scal_zz40(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz40

  recursive subroutine scal_zz50(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz50

  recursive subroutine scal_zz21(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz21

  recursive subroutine scal_zz32(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz32

  recursive subroutine scal_zz43(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz43

  recursive subroutine scal_zz31(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz31

  recursive subroutine scal_zz42(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz42

  recursive subroutine scal_zz53(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call scal_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine scal_zz53

  recursive subroutine fill_views(alpha, x, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: alpha, x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(2)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_fill", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = alpha
    status = c_check_mapped("ream_fill"//c_null_char, &
      "x"//c_null_char, v, 1_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:1), [x])) then
      status = c_check_mapped("ream_fill"//c_null_char, "alpha"//c_null_char, &
        v(2:), 1_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_fill(v(2), v(1), options), stat, errmsg)
  end subroutine fill_views

  recursive subroutine fill_ss00(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss00

  recursive subroutine fill_ss10(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss10

  recursive subroutine fill_ss20(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss20

  recursive subroutine fill_ss30(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss30

  recursive subroutine fill_ss40(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss40

  recursive subroutine fill_ss50(alpha, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss50

  recursive subroutine fill_ss21(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss21

  recursive subroutine fill_ss32(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss32

  recursive subroutine fill_ss43(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss43

  recursive subroutine fill_ss31(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss31

  recursive subroutine fill_ss42(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss42

  recursive subroutine fill_ss53(alphas, x, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_ss53

  recursive subroutine fill_dd00(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd00

  recursive subroutine fill_dd10(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd10

  recursive subroutine fill_dd20(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd20

  recursive subroutine fill_dd30(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd30

  recursive subroutine fill_dd40(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd40

  recursive subroutine fill_dd50(alpha, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd50

  recursive subroutine fill_dd21(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd21

  recursive subroutine fill_dd32(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd32

  recursive subroutine fill_dd43(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd43

  recursive subroutine fill_dd31(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd31

  recursive subroutine fill_dd42(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd42

  recursive subroutine fill_dd53(alphas, x, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_dd53

  recursive subroutine fill_cc00(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc00

  recursive subroutine fill_cc10(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc10

  recursive subroutine fill_cc20(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc20

  recursive subroutine fill_cc30(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc30

  recursive subroutine fill_cc40(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc40

  recursive subroutine fill_cc50(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc50

  recursive subroutine fill_cc21(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc21

  recursive subroutine fill_cc32(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc32

  recursive subroutine fill_cc43(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc43

  recursive subroutine fill_cc31(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc31

  recursive subroutine fill_cc42(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc42

  recursive subroutine fill_cc53(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_cc53

  recursive subroutine fill_zz00(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz00

  recursive subroutine fill_zz10(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz10

  recursive subroutine fill_zz20(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz20

  recursive subroutine fill_zz30(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz30

  recursive subroutine fill_zz40(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz40

  recursive subroutine fill_zz50(alpha, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alpha), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz50

  recursive subroutine fill_zz21(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz21

  recursive subroutine fill_zz32(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz32

  recursive subroutine fill_zz43(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz43

  recursive subroutine fill_zz31(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz31

  recursive subroutine fill_zz42(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz42

  recursive subroutine fill_zz53(alphas, x, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(inout), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fill_views(view_of(alphas), view_of(x), batch_first, queue, stat, errmsg)
  end subroutine fill_zz53

  recursive subroutine axpy_views(alpha, x, y, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: alpha, x, y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(3)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_axpy", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = y
    v(3) = alpha
    status = c_check_mapped("ream_axpy"//c_null_char, &
      "x y"//c_null_char, v, 2_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:2), [x, y])) then
      status = c_check_mapped("ream_axpy"//c_null_char, "alpha"//c_null_char, &
        v(3:), 1_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_axpy(v(3), v(1), v(2), options), stat, errmsg)
  end subroutine axpy_views

  recursive subroutine axpy_s011(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s011

  recursive subroutine axpy_s022(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s022

  recursive subroutine axpy_s033(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s033

  recursive subroutine axpy_s044(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s044

  recursive subroutine axpy_s055(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s055

  recursive subroutine axpy_s122(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s122

  recursive subroutine axpy_s233(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s233

  recursive subroutine axpy_s344(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s344

  recursive subroutine axpy_s133(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s133

  recursive subroutine axpy_s244(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s244

  recursive subroutine axpy_s355(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s355

  recursive subroutine axpy_s012(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s012

  recursive subroutine axpy_s112(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s112

  recursive subroutine axpy_s013(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s013

  recursive subroutine axpy_s213(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s213

  recursive subroutine axpy_s014(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s014

  recursive subroutine axpy_s314(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_s314

  recursive subroutine axpy_d011(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d011

  recursive subroutine axpy_d022(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d022

  recursive subroutine axpy_d033(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d033

  recursive subroutine axpy_d044(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d044

  recursive subroutine axpy_d055(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d055

  recursive subroutine axpy_d122(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d122

  recursive subroutine axpy_d233(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d233

  recursive subroutine axpy_d344(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d344

  recursive subroutine axpy_d133(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d133

  recursive subroutine axpy_d244(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d244

  recursive subroutine axpy_d355(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d355

  recursive subroutine axpy_d012(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d012

  recursive subroutine axpy_d112(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d112

  recursive subroutine axpy_d013(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d013

  recursive subroutine axpy_d213(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d213

  recursive subroutine axpy_d014(alpha, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d014

  recursive subroutine axpy_d314(alphas, x, y, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_d314

  recursive subroutine axpy_c011(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c011

  recursive subroutine axpy_c022(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c022

  recursive subroutine axpy_c033(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c033

  recursive subroutine axpy_c044(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c044

  recursive subroutine axpy_c055(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c055

  recursive subroutine axpy_c122(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c122

  recursive subroutine axpy_c233(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c233

  recursive subroutine axpy_c344(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c344

  recursive subroutine axpy_c133(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c133

  recursive subroutine axpy_c244(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c244

  recursive subroutine axpy_c355(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c355

  recursive subroutine axpy_c012(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c012

  recursive subroutine axpy_c112(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c112

  recursive subroutine axpy_c013(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c013

  recursive subroutine axpy_c213(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c213

  recursive subroutine axpy_c014(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c014

  recursive subroutine axpy_c314(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_c314

  recursive subroutine axpy_z011(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z011

  recursive subroutine axpy_z022(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z022

  recursive subroutine axpy_z033(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z033

  recursive subroutine axpy_z044(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z044

  recursive subroutine axpy_z055(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z055

  recursive subroutine axpy_z122(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z122

  recursive subroutine axpy_z233(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z233

  recursive subroutine axpy_z344(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z344

  recursive subroutine axpy_z133(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z133

  recursive subroutine axpy_z244(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z244

  recursive subroutine axpy_z355(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z355

  recursive subroutine axpy_z012(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z012

  recursive subroutine axpy_z112(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z112

  recursive subroutine axpy_z013(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z013

  recursive subroutine axpy_z213(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z213

  recursive subroutine axpy_z014(alpha, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alpha), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z014

  recursive subroutine axpy_z314(alphas, x, y, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call axpy_views(view_of(alphas), view_of(x), view_of(y), batch_first, queue, stat, errmsg)
  end subroutine axpy_z314

  recursive subroutine hadamard_views(x, y, z, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: x, y, z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(3)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_hadamard", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = y
    v(3) = z
    status = c_check_mapped("ream_hadamard"//c_null_char, &
      "x y z"//c_null_char, v, 3_c_int32_t, c_null_ptr, options)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_hadamard(v(1), v(2), v(3), options), stat, errmsg)
  end subroutine hadamard_views

  recursive subroutine hadamard_s11(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s11

  recursive subroutine hadamard_s22(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s22

  recursive subroutine hadamard_s33(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s33

  recursive subroutine hadamard_s44(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s44

  recursive subroutine hadamard_s55(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s55

  recursive subroutine hadamard_s12(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s12

  recursive subroutine hadamard_s21(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s21

  recursive subroutine hadamard_s13(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s13

  recursive subroutine hadamard_s31(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s31

  recursive subroutine hadamard_s14(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s14

  recursive subroutine hadamard_s41(x, y, z, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_s41

  recursive subroutine hadamard_d11(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d11

  recursive subroutine hadamard_d22(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d22

  recursive subroutine hadamard_d33(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d33

  recursive subroutine hadamard_d44(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d44

  recursive subroutine hadamard_d55(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d55

  recursive subroutine hadamard_d12(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d12

  recursive subroutine hadamard_d21(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d21

  recursive subroutine hadamard_d13(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d13

  recursive subroutine hadamard_d31(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d31

  recursive subroutine hadamard_d14(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d14

  recursive subroutine hadamard_d41(x, y, z, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_d41

  recursive subroutine hadamard_c11(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c11

  recursive subroutine hadamard_c22(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c22

  recursive subroutine hadamard_c33(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c33

  recursive subroutine hadamard_c44(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c44

  recursive subroutine hadamard_c55(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c55

  recursive subroutine hadamard_c12(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c12

  recursive subroutine hadamard_c21(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c21

  recursive subroutine hadamard_c13(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c13

  recursive subroutine hadamard_c31(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c31

  recursive subroutine hadamard_c14(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c14

  recursive subroutine hadamard_c41(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_c41

  recursive subroutine hadamard_z11(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z11

  recursive subroutine hadamard_z22(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z22

  recursive subroutine hadamard_z33(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z33

  recursive subroutine hadamard_z44(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z44

  recursive subroutine hadamard_z55(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z55

  recursive subroutine hadamard_z12(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z12

  recursive subroutine hadamard_z21(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z21

  recursive subroutine hadamard_z13(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z13

  recursive subroutine hadamard_z31(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z31

  recursive subroutine hadamard_z14(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z14

  recursive subroutine hadamard_z41(x, y, z, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: z(:,:,:,:)
    !dir$ ignore_tkr(d) z
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call hadamard_views(view_of(x), view_of(y), view_of(z), batch_first, queue, stat, errmsg)
  end subroutine hadamard_z41

  recursive subroutine dot_views(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: x, y, r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: trans
    type(c_view), target :: v(3)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_dot", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = y
    v(3) = r
    status = c_check_mapped("ream_dot"//c_null_char, &
      "x y"//c_null_char, v, 2_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:2), [x, y])) then
      status = c_check_mapped("ream_dot"//c_null_char, "r"//c_null_char, &
        v(3:), 1_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    trans = no_trans
    if (present(conjugate)) trans = merge(conj_trans, no_trans, conjugate)
    call report(c_dot(trans, v(1), v(2), v(3), options), stat, errmsg)
  end subroutine dot_views

  recursive subroutine dot_s110(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s110

  recursive subroutine dot_s220(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s220

  recursive subroutine dot_s330(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s330

  recursive subroutine dot_s440(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s440

  recursive subroutine dot_s550(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s550

  recursive subroutine dot_s221(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s221

  recursive subroutine dot_s332(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s332

  recursive subroutine dot_s443(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s443

  recursive subroutine dot_s331(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s331

  recursive subroutine dot_s442(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s442

  recursive subroutine dot_s553(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s553

  recursive subroutine dot_s121(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s121

  recursive subroutine dot_s211(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s211

  recursive subroutine dot_s132(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s132

  recursive subroutine dot_s312(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s312

  recursive subroutine dot_s143(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s143

  recursive subroutine dot_s413(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_s413

  recursive subroutine dot_d110(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d110

  recursive subroutine dot_d220(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d220

  recursive subroutine dot_d330(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d330

  recursive subroutine dot_d440(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d440

  recursive subroutine dot_d550(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d550

  recursive subroutine dot_d221(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d221

  recursive subroutine dot_d332(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d332

  recursive subroutine dot_d443(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d443

  recursive subroutine dot_d331(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d331

  recursive subroutine dot_d442(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d442

  recursive subroutine dot_d553(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d553

  recursive subroutine dot_d121(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d121

  recursive subroutine dot_d211(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d211

  recursive subroutine dot_d132(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d132

  recursive subroutine dot_d312(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d312

  recursive subroutine dot_d143(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d143

  recursive subroutine dot_d413(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_d413

  recursive subroutine dot_c110(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c110

  recursive subroutine dot_c220(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c220

  recursive subroutine dot_c330(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c330

  recursive subroutine dot_c440(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c440

  recursive subroutine dot_c550(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c550

  recursive subroutine dot_c221(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c221

  recursive subroutine dot_c332(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c332

  recursive subroutine dot_c443(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c443

  recursive subroutine dot_c331(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c331

  recursive subroutine dot_c442(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c442

  recursive subroutine dot_c553(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c553

  recursive subroutine dot_c121(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c121

  recursive subroutine dot_c211(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c211

  recursive subroutine dot_c132(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c132

  recursive subroutine dot_c312(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c312

  recursive subroutine dot_c143(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c143

  recursive subroutine dot_c413(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_c413

  recursive subroutine dot_z110(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z110

  recursive subroutine dot_z220(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z220

  recursive subroutine dot_z330(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z330

  recursive subroutine dot_z440(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z440

  recursive subroutine dot_z550(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z550

  recursive subroutine dot_z221(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z221

  recursive subroutine dot_z332(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z332

  recursive subroutine dot_z443(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z443

  recursive subroutine dot_z331(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z331

  recursive subroutine dot_z442(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z442

  recursive subroutine dot_z553(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z553

  recursive subroutine dot_z121(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z121

  recursive subroutine dot_z211(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z211

  recursive subroutine dot_z132(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z132

  recursive subroutine dot_z312(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z312

  recursive subroutine dot_z143(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z143

  recursive subroutine dot_z413(x, y, r, conjugate, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(in), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: conjugate
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call dot_views(view_of(x), view_of(y), view_of(r), conjugate, batch_first, queue, stat, errmsg)
  end subroutine dot_z413

  recursive subroutine nrm2_views(x, r, batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: x, r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(2)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_nrm2", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = r
    status = c_check_mapped("ream_nrm2"//c_null_char, &
      "x"//c_null_char, v, 1_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:1), [x])) then
      status = c_check_mapped("ream_nrm2"//c_null_char, "r"//c_null_char, &
        v(2:), 1_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    call report(c_nrm2(v(1), v(2), options), stat, errmsg)
  end subroutine nrm2_views

  recursive subroutine nrm2_s10(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s10

  recursive subroutine nrm2_s20(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s20

  recursive subroutine nrm2_s30(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s30

  recursive subroutine nrm2_s40(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s40

  recursive subroutine nrm2_s50(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s50

  recursive subroutine nrm2_s21(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s21

  recursive subroutine nrm2_s32(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s32

  recursive subroutine nrm2_s43(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s43

  recursive subroutine nrm2_s31(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s31

  recursive subroutine nrm2_s42(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s42

  recursive subroutine nrm2_s53(x, r, batch_first, queue, stat, errmsg)
    real(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_s53

  recursive subroutine nrm2_d10(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d10

  recursive subroutine nrm2_d20(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d20

  recursive subroutine nrm2_d30(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d30

  recursive subroutine nrm2_d40(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d40

  recursive subroutine nrm2_d50(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d50

  recursive subroutine nrm2_d21(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d21

  recursive subroutine nrm2_d32(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d32

  recursive subroutine nrm2_d43(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d43

  recursive subroutine nrm2_d31(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d31

  recursive subroutine nrm2_d42(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d42

  recursive subroutine nrm2_d53(x, r, batch_first, queue, stat, errmsg)
    real(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_d53

  recursive subroutine nrm2_c10(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c10

  recursive subroutine nrm2_c20(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c20

  recursive subroutine nrm2_c30(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c30

  recursive subroutine nrm2_c40(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c40

  recursive subroutine nrm2_c50(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c50

  recursive subroutine nrm2_c21(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c21

  recursive subroutine nrm2_c32(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c32

  recursive subroutine nrm2_c43(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c43

  recursive subroutine nrm2_c31(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c31

  recursive subroutine nrm2_c42(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c42

  recursive subroutine nrm2_c53(x, r, batch_first, queue, stat, errmsg)
    complex(c_float), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_c53

  recursive subroutine nrm2_z10(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z10

  recursive subroutine nrm2_z20(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z20

  recursive subroutine nrm2_z30(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z30

  recursive subroutine nrm2_z40(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z40

  recursive subroutine nrm2_z50(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z50

  recursive subroutine nrm2_z21(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z21

  recursive subroutine nrm2_z32(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z32

  recursive subroutine nrm2_z43(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z43

  recursive subroutine nrm2_z31(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z31

  recursive subroutine nrm2_z42(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z42

  recursive subroutine nrm2_z53(x, r, batch_first, queue, stat, errmsg)
    complex(c_double), intent(in), target :: x(:,:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: r(:,:,:)
    !dir$ ignore_tkr(d) r
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call nrm2_views(view_of(x), view_of(r), batch_first, queue, stat, errmsg)
  end subroutine nrm2_z53

  ! A value for each vector, as an array that is shared along the vectors' axis.
  recursive function along_vectors(values, options) result(view)
    type(c_view), intent(in) :: values
    type(c_options), intent(in) :: options
    type(c_view) :: view
    integer :: axis

    view = values
    if (values%type_code == type_absent .or. values%rank == 0) return
    view%rank = values%rank + 1
    axis = view%rank
    if (options%axis_order == order_batch_last) then
      axis = 1
      view%extent(2:view%rank) = values%extent(:values%rank)
      view%stride(2:view%rank) = values%stride(:values%rank)
    end if
    view%extent(axis) = 1
    view%stride(axis) = 0
  end function along_vectors

  recursive subroutine eval_views(out, formula, a, b, c, d, alpha, beta, alphas, betas, &
      batch_first, queue, stat, errmsg)
    type(c_view), intent(in), target :: out, a, b, c, d, alpha, beta, alphas, betas
    character(*), intent(in) :: formula
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ! Of a fixed length, since trim and // would allocate.
    character(len=formula_room + 1, kind=c_char) :: text
    type(c_named_view), target :: operands(size(operand_names))
    integer(c_int32_t) :: given
    integer :: i, length
    type(c_view), target :: v(7)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_eval", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = out
    v(2) = a
    v(3) = b
    v(4) = c
    v(5) = d
    v(6) = along_vectors(either(alpha, alphas), options)
    v(7) = along_vectors(either(beta, betas), options)
    status = c_check_mapped("ream_eval"//c_null_char, &
      "out a b c d"//c_null_char, v, 5_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:5), [out, a, b, c, d])) then
      status = c_check_mapped("ream_eval"//c_null_char, "alpha beta"//c_null_char, &
        v(6:), 2_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    if (factors_refused("ream_eval", alpha, beta, alphas, betas, stat, errmsg)) return
    given = 0
    do i = 1, size(operands)
      if (v(i + 1)%type_code == type_absent) cycle
      given = given + 1
      operands(given)%name = c_loc(operand_names(i)(1:1))
      operands(given)%view = c_loc(v(i + 1))
    end do
    length = min(len_trim(formula), formula_room)
    text(:length) = formula
    text(length + 1:length + 1) = c_null_char
    call report(c_eval(text, operands, given, v(1), options), stat, errmsg)
  end subroutine eval_views

  recursive subroutine eval_s0(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: out
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_float), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target, optional :: b
    !dir$ ignore_tkr(d) b
    real(c_float), intent(in), target, optional :: c
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: d
    !dir$ ignore_tkr(d) d
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_s0(a), optional_s0(b), optional_s0(c), optional_s0(d), &
      optional_s0(alpha), optional_s0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_s0

  recursive subroutine eval_s1(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: out(:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_float), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target, optional :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(in), target, optional :: c(:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: d(:)
    !dir$ ignore_tkr(d) d
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_s1(a), optional_s1(b), optional_s1(c), optional_s1(d), &
      optional_s0(alpha), optional_s0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_s1

  recursive subroutine eval_s2(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: out(:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_float), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target, optional :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(in), target, optional :: c(:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: d(:,:)
    !dir$ ignore_tkr(d) d
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_s2(a), optional_s2(b), optional_s2(c), optional_s2(d), &
      optional_s0(alpha), optional_s0(beta), optional_s1(alphas), optional_s1(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_s2

  recursive subroutine eval_s3(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: out(:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_float), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target, optional :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(in), target, optional :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: d(:,:,:)
    !dir$ ignore_tkr(d) d
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_s3(a), optional_s3(b), optional_s3(c), optional_s3(d), &
      optional_s0(alpha), optional_s0(beta), optional_s2(alphas), optional_s2(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_s3

  recursive subroutine eval_s4(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: out(:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_float), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target, optional :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(in), target, optional :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: d(:,:,:,:)
    !dir$ ignore_tkr(d) d
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_s4(a), optional_s4(b), optional_s4(c), optional_s4(d), &
      optional_s0(alpha), optional_s0(beta), optional_s3(alphas), optional_s3(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_s4

  recursive subroutine eval_s5(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    real(c_float), intent(inout), target :: out(:,:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_float), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_float), intent(in), target, optional :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_float), intent(in), target, optional :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_float), intent(in), target, optional :: d(:,:,:,:,:)
    !dir$ ignore_tkr(d) d
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_s5(a), optional_s5(b), optional_s5(c), optional_s5(d), &
      optional_s0(alpha), optional_s0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_s5

  recursive subroutine eval_d0(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: out
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_double), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target, optional :: b
    !dir$ ignore_tkr(d) b
    real(c_double), intent(in), target, optional :: c
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: d
    !dir$ ignore_tkr(d) d
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_d0(a), optional_d0(b), optional_d0(c), optional_d0(d), &
      optional_d0(alpha), optional_d0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_d0

  recursive subroutine eval_d1(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: out(:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_double), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target, optional :: b(:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(in), target, optional :: c(:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: d(:)
    !dir$ ignore_tkr(d) d
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_d1(a), optional_d1(b), optional_d1(c), optional_d1(d), &
      optional_d0(alpha), optional_d0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_d1

  recursive subroutine eval_d2(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: out(:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_double), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target, optional :: b(:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(in), target, optional :: c(:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: d(:,:)
    !dir$ ignore_tkr(d) d
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_d2(a), optional_d2(b), optional_d2(c), optional_d2(d), &
      optional_d0(alpha), optional_d0(beta), optional_d1(alphas), optional_d1(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_d2

  recursive subroutine eval_d3(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: out(:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_double), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target, optional :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(in), target, optional :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: d(:,:,:)
    !dir$ ignore_tkr(d) d
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_d3(a), optional_d3(b), optional_d3(c), optional_d3(d), &
      optional_d0(alpha), optional_d0(beta), optional_d2(alphas), optional_d2(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_d3

  recursive subroutine eval_d4(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: out(:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_double), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target, optional :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(in), target, optional :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: d(:,:,:,:)
    !dir$ ignore_tkr(d) d
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_d4(a), optional_d4(b), optional_d4(c), optional_d4(d), &
      optional_d0(alpha), optional_d0(beta), optional_d3(alphas), optional_d3(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_d4

  recursive subroutine eval_d5(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    real(c_double), intent(inout), target :: out(:,:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    real(c_double), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    real(c_double), intent(in), target, optional :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    real(c_double), intent(in), target, optional :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    real(c_double), intent(in), target, optional :: d(:,:,:,:,:)
    !dir$ ignore_tkr(d) d
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_d5(a), optional_d5(b), optional_d5(c), optional_d5(d), &
      optional_d0(alpha), optional_d0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_d5

  recursive subroutine eval_c0(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: out
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_float), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target, optional :: b
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(in), target, optional :: c
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: d
    !dir$ ignore_tkr(d) d
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_c0(a), optional_c0(b), optional_c0(c), optional_c0(d), &
      optional_c0(alpha), optional_c0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_c0

  recursive subroutine eval_c1(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: out(:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_float), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target, optional :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(in), target, optional :: c(:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: d(:)
    !dir$ ignore_tkr(d) d
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_c1(a), optional_c1(b), optional_c1(c), optional_c1(d), &
      optional_c0(alpha), optional_c0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_c1

  recursive subroutine eval_c2(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: out(:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_float), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target, optional :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(in), target, optional :: c(:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: d(:,:)
    !dir$ ignore_tkr(d) d
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_c2(a), optional_c2(b), optional_c2(c), optional_c2(d), &
      optional_c0(alpha), optional_c0(beta), optional_c1(alphas), optional_c1(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_c2

  recursive subroutine eval_c3(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: out(:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_float), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target, optional :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(in), target, optional :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: d(:,:,:)
    !dir$ ignore_tkr(d) d
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_c3(a), optional_c3(b), optional_c3(c), optional_c3(d), &
      optional_c0(alpha), optional_c0(beta), optional_c2(alphas), optional_c2(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_c3

  recursive subroutine eval_c4(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: out(:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_float), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target, optional :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(in), target, optional :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: d(:,:,:,:)
    !dir$ ignore_tkr(d) d
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_c4(a), optional_c4(b), optional_c4(c), optional_c4(d), &
      optional_c0(alpha), optional_c0(beta), optional_c3(alphas), optional_c3(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_c4

  recursive subroutine eval_c5(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    complex(c_float), intent(inout), target :: out(:,:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_float), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_float), intent(in), target, optional :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_float), intent(in), target, optional :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_float), intent(in), target, optional :: d(:,:,:,:,:)
    !dir$ ignore_tkr(d) d
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_c5(a), optional_c5(b), optional_c5(c), optional_c5(d), &
      optional_c0(alpha), optional_c0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_c5

  recursive subroutine eval_z0(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: out
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_double), intent(in), target, optional :: a
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target, optional :: b
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(in), target, optional :: c
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: d
    !dir$ ignore_tkr(d) d
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_z0(a), optional_z0(b), optional_z0(c), optional_z0(d), &
      optional_z0(alpha), optional_z0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_z0

  recursive subroutine eval_z1(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: out(:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_double), intent(in), target, optional :: a(:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target, optional :: b(:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(in), target, optional :: c(:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: d(:)
    !dir$ ignore_tkr(d) d
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_z1(a), optional_z1(b), optional_z1(c), optional_z1(d), &
      optional_z0(alpha), optional_z0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_z1

  recursive subroutine eval_z2(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: out(:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_double), intent(in), target, optional :: a(:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target, optional :: b(:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(in), target, optional :: c(:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: d(:,:)
    !dir$ ignore_tkr(d) d
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_z2(a), optional_z2(b), optional_z2(c), optional_z2(d), &
      optional_z0(alpha), optional_z0(beta), optional_z1(alphas), optional_z1(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_z2

  recursive subroutine eval_z3(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: out(:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_double), intent(in), target, optional :: a(:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target, optional :: b(:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(in), target, optional :: c(:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: d(:,:,:)
    !dir$ ignore_tkr(d) d
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_z3(a), optional_z3(b), optional_z3(c), optional_z3(d), &
      optional_z0(alpha), optional_z0(beta), optional_z2(alphas), optional_z2(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_z3

  recursive subroutine eval_z4(out, formula, a, b, c, d, alpha, beta, &
      alphas, betas, batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: out(:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_double), intent(in), target, optional :: a(:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target, optional :: b(:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(in), target, optional :: c(:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: d(:,:,:,:)
    !dir$ ignore_tkr(d) d
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_z4(a), optional_z4(b), optional_z4(c), optional_z4(d), &
      optional_z0(alpha), optional_z0(beta), optional_z3(alphas), optional_z3(betas), &
      batch_first, queue, stat, errmsg)
  end subroutine eval_z4

  recursive subroutine eval_z5(out, formula, a, b, c, d, alpha, beta, &
      batch_first, queue, stat, errmsg)
    complex(c_double), intent(inout), target :: out(:,:,:,:,:)
    !dir$ ignore_tkr(d) out
    character(*), intent(in) :: formula
    complex(c_double), intent(in), target, optional :: a(:,:,:,:,:)
    !dir$ ignore_tkr(d) a
    complex(c_double), intent(in), target, optional :: b(:,:,:,:,:)
    !dir$ ignore_tkr(d) b
    complex(c_double), intent(in), target, optional :: c(:,:,:,:,:)
    !dir$ ignore_tkr(d) c
    complex(c_double), intent(in), target, optional :: d(:,:,:,:,:)
    !dir$ ignore_tkr(d) d
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call eval_views(view_of(out), formula, &
      optional_z5(a), optional_z5(b), optional_z5(c), optional_z5(d), &
      optional_z0(alpha), optional_z0(beta), no_view, no_view, &
      batch_first, queue, stat, errmsg)
  end subroutine eval_z5

  recursive function pointee_s1(p) result(view)
    real(c_float), pointer, intent(in) :: p(:)
    type(c_view) :: view
    integer(c_int64_t) :: high(1)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1))))
  end function pointee_s1

  recursive function pointee_s2(p) result(view)
    real(c_float), pointer, intent(in) :: p(:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(2)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2))))
  end function pointee_s2

  recursive function pointee_s3(p) result(view)
    real(c_float), pointer, intent(in) :: p(:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(3)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3))))
  end function pointee_s3

  recursive function pointee_s4(p) result(view)
    real(c_float), pointer, intent(in) :: p(:,:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(4)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3),high(4))))
  end function pointee_s4

  recursive function pointee_d1(p) result(view)
    real(c_double), pointer, intent(in) :: p(:)
    type(c_view) :: view
    integer(c_int64_t) :: high(1)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1))))
  end function pointee_d1

  recursive function pointee_d2(p) result(view)
    real(c_double), pointer, intent(in) :: p(:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(2)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2))))
  end function pointee_d2

  recursive function pointee_d3(p) result(view)
    real(c_double), pointer, intent(in) :: p(:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(3)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3))))
  end function pointee_d3

  recursive function pointee_d4(p) result(view)
    real(c_double), pointer, intent(in) :: p(:,:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(4)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3),high(4))))
  end function pointee_d4

  recursive function pointee_c1(p) result(view)
    complex(c_float), pointer, intent(in) :: p(:)
    type(c_view) :: view
    integer(c_int64_t) :: high(1)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1))))
  end function pointee_c1

  recursive function pointee_c2(p) result(view)
    complex(c_float), pointer, intent(in) :: p(:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(2)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2))))
  end function pointee_c2

  recursive function pointee_c3(p) result(view)
    complex(c_float), pointer, intent(in) :: p(:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(3)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3))))
  end function pointee_c3

  recursive function pointee_c4(p) result(view)
    complex(c_float), pointer, intent(in) :: p(:,:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(4)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3),high(4))))
  end function pointee_c4

  recursive function pointee_z1(p) result(view)
    complex(c_double), pointer, intent(in) :: p(:)
    type(c_view) :: view
    integer(c_int64_t) :: high(1)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1))))
  end function pointee_z1

  recursive function pointee_z2(p) result(view)
    complex(c_double), pointer, intent(in) :: p(:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(2)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2))))
  end function pointee_z2

  recursive function pointee_z3(p) result(view)
    complex(c_double), pointer, intent(in) :: p(:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(3)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3))))
  end function pointee_z3

  recursive function pointee_z4(p) result(view)
    complex(c_double), pointer, intent(in) :: p(:,:,:,:)
    type(c_view) :: view
    integer(c_int64_t) :: high(4)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1),high(2),high(3),high(4))))
  end function pointee_z4

  recursive function pointee_i1(p) result(view)
    integer(c_int32_t), pointer, intent(in) :: p(:)
    type(c_view) :: view
    integer(c_int64_t) :: high(1)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1))))
  end function pointee_i1

  recursive function pointee_l1(p) result(view)
    integer(c_int64_t), pointer, intent(in) :: p(:)
    type(c_view) :: view
    integer(c_int64_t) :: high(1)

    view = no_view
    if (.not. associated(p)) return
    view = view_of(p)
    if (.not. c_associated(view%data)) return
    high = ubound(p, kind=c_int64_t)
    call expect_last(view, c_loc(p(high(1))))
  end function pointee_l1

  ! gfortran 12 gives a pointer dummy the wrong address for a component section such as cells%y.
  ! Such a section shows itself by losing its strides on the way to view_of.
  recursive subroutine expect_last(view, last)
    type(c_view), intent(inout) :: view
    type(c_ptr), intent(in) :: last

    if (bytes_between(view%data, last) &
        == sum((view%extent(:view%rank) - 1)*view%stride(:view%rank))) return
    view = no_view
    view%type_code = type_component
  end subroutine expect_last

  ! Whether an argument is wrong in a way that the library cannot see, which has been reported.
  recursive function csr_refused(arrays, ncols, base, stat, errmsg) result(refused)
    type(c_view), intent(in) :: arrays(3)
    integer(c_int64_t), intent(in) :: ncols
    integer, intent(in) :: base
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: refused
    character(*), parameter :: names(3) = ["row_start", "columns  ", "values   "]
    character(message_length) :: fault
    integer :: i

    fault = ""
    if (all(base /= [0, 1])) write (fault, "(a,i0,a)") "base is ", base, ", but must be 0 or 1"
    if (ncols < 0) write (fault, "(a,i0,a)") "ncols is ", ncols, ", but must not be negative"
    do i = size(arrays), 1, -1
      if (arrays(i)%type_code == type_absent) fault = trim(names(i))//" is not associated"
      if (arrays(i)%type_code == type_component) then
        fault = trim(names(i))//" is a component section, which this compiler cannot pass in place"
      end if
    end do
    refused = fault /= ""
    if (refused) call fail(ream_error_argument, "ream_csr_create: "//fault, stat, errmsg)
  end function csr_refused

  recursive subroutine csr_create_views(m, row_start, columns, values, has_ncols, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    type(c_view), intent(in), target :: row_start, columns, values
    logical, intent(in) :: has_ncols
    integer(c_int64_t), intent(in) :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: handle
    type(c_view), target :: v(3)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_csr_create", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = row_start
    v(2) = columns
    v(3) = values
    status = c_check_mapped("ream_csr_create"//c_null_char, &
      "row_start columns values"//c_null_char, v, 3_c_int32_t, c_null_ptr, options)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    if (present(base)) options%index_base = base
    if (csr_refused(v, ncols, int(options%index_base), stat, errmsg)) return
    status = c_csr_create(handle, v(1), v(2), v(3), &
      merge(ncols, int(square, c_int64_t), has_ncols), options)
    if (status == ream_success) m%handle = handle
    call report(status, stat, errmsg)
  end subroutine csr_create_views

  recursive subroutine csr_create_s1ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_s1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s1ii

  recursive subroutine csr_create_s1li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_s1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s1li

  recursive subroutine csr_create_s1ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_s1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s1ll

  recursive subroutine csr_create_s2ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_s2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s2ii

  recursive subroutine csr_create_s2li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_s2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s2li

  recursive subroutine csr_create_s2ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_s2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s2ll

  recursive subroutine csr_create_s3ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_s3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s3ii

  recursive subroutine csr_create_s3li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_s3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s3li

  recursive subroutine csr_create_s3ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_s3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s3ll

  recursive subroutine csr_create_s4ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_s4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s4ii

  recursive subroutine csr_create_s4li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_s4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s4li

  recursive subroutine csr_create_s4ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_float), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_s4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_s4ll

  recursive subroutine csr_create_d1ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_d1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d1ii

  recursive subroutine csr_create_d1li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_d1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d1li

  recursive subroutine csr_create_d1ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_d1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d1ll

  recursive subroutine csr_create_d2ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_d2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d2ii

  recursive subroutine csr_create_d2li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_d2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d2li

  recursive subroutine csr_create_d2ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_d2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d2ll

  recursive subroutine csr_create_d3ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_d3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d3ii

  recursive subroutine csr_create_d3li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_d3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d3li

  recursive subroutine csr_create_d3ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_d3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d3ll

  recursive subroutine csr_create_d4ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_d4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d4ii

  recursive subroutine csr_create_d4li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_d4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d4li

  recursive subroutine csr_create_d4ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    real(c_double), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_d4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_d4ll

  recursive subroutine csr_create_c1ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_c1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c1ii

  recursive subroutine csr_create_c1li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_c1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c1li

  recursive subroutine csr_create_c1ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_c1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c1ll

  recursive subroutine csr_create_c2ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_c2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c2ii

  recursive subroutine csr_create_c2li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_c2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c2li

  recursive subroutine csr_create_c2ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_c2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c2ll

  recursive subroutine csr_create_c3ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_c3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c3ii

  recursive subroutine csr_create_c3li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_c3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c3li

  recursive subroutine csr_create_c3ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_c3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c3ll

  recursive subroutine csr_create_c4ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_c4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c4ii

  recursive subroutine csr_create_c4li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_c4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c4li

  recursive subroutine csr_create_c4ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_float), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_c4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_c4ll

  recursive subroutine csr_create_z1ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_z1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z1ii

  recursive subroutine csr_create_z1li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_z1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z1li

  recursive subroutine csr_create_z1ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_z1(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z1ll

  recursive subroutine csr_create_z2ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_z2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z2ii

  recursive subroutine csr_create_z2li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_z2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z2li

  recursive subroutine csr_create_z2ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_z2(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z2ll

  recursive subroutine csr_create_z3ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_z3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z3ii

  recursive subroutine csr_create_z3li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_z3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z3li

  recursive subroutine csr_create_z3ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_z3(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z3ll

  recursive subroutine csr_create_z4ii(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int32_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_i1(row_start), pointee_i1(columns), pointee_z4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z4ii

  recursive subroutine csr_create_z4li(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int32_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int32_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_i1(columns), pointee_z4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z4li

  recursive subroutine csr_create_z4ll(m, row_start, columns, values, ncols, base, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer(c_int64_t), pointer, asynchronous, intent(in) :: row_start(:)
    integer(c_int64_t), pointer, asynchronous, intent(in) :: columns(:)
    complex(c_double), pointer, asynchronous, intent(in) :: values(:,:,:,:)
    integer(c_int64_t), intent(in), optional :: ncols
    integer, intent(in), optional :: base
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: width

    width = 0
    if (present(ncols)) width = ncols
    call csr_create_views(m, pointee_l1(row_start), pointee_l1(columns), pointee_z4(values), &
      present(ncols), width, base, batch_first, queue, stat, errmsg)
  end subroutine csr_create_z4ll

  ! The products of m must have finished. The arrays stay the caller's.
  recursive subroutine ream_csr_destroy(m, stat, errmsg)
    type(ream_csr), intent(inout) :: m
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call report(c_csr_destroy(m%handle), stat, errmsg)
    m%handle = c_null_ptr
  end subroutine ream_csr_destroy

  recursive subroutine spmv_views(m, x, y, alpha, beta, alphas, betas, trans, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    type(c_view), intent(in), target :: x, y, alpha, beta, alphas, betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_view), target :: v(4)
    type(c_options) :: options
    integer(c_int32_t) :: status

    if (queue_refused("ream_spmv", queue, stat, errmsg)) return
    options = options_of(batch_first, queue)
    v(1) = x
    v(2) = y
    v(3) = either(alpha, alphas)
    v(4) = either(beta, betas)
    status = c_check_mapped("ream_spmv"//c_null_char, &
      "x y"//c_null_char, v, 2_c_int32_t, c_null_ptr, options)
    if (status == ream_success .and. any_moved(v(:2), [x, y])) then
      status = c_check_mapped("ream_spmv"//c_null_char, "alpha beta"//c_null_char, &
        v(3:), 2_c_int32_t, c_null_ptr, options)
    end if
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    if (factors_refused("ream_spmv", alpha, beta, alphas, betas, stat, errmsg)) return
    if (.not. c_associated(m%handle)) then
      call fail(ream_error_argument, "ream_spmv: m has not been created, or has been destroyed", &
        stat, errmsg)
      return
    end if
    call report(c_spmv(transpose_code(trans), address_or_null(v(3)), m%handle, v(1), &
      address_or_null(v(4)), v(2), options), stat, errmsg)
  end subroutine spmv_views

  recursive subroutine spmv_s11(m, x, y, alpha, beta, trans, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), no_view, no_view, &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s11

  recursive subroutine spmv_s12(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), optional_s1(alphas), optional_s1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s12

  recursive subroutine spmv_s22(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), optional_s1(alphas), optional_s1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s22

  recursive subroutine spmv_s13(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), optional_s2(alphas), optional_s2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s13

  recursive subroutine spmv_s33(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), optional_s2(alphas), optional_s2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s33

  recursive subroutine spmv_s14(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), optional_s3(alphas), optional_s3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s14

  recursive subroutine spmv_s44(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_float), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_float), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_s0(alpha), optional_s0(beta), optional_s3(alphas), optional_s3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_s44

  recursive subroutine spmv_d11(m, x, y, alpha, beta, trans, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), no_view, no_view, &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d11

  recursive subroutine spmv_d12(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), optional_d1(alphas), optional_d1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d12

  recursive subroutine spmv_d22(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), optional_d1(alphas), optional_d1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d22

  recursive subroutine spmv_d13(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), optional_d2(alphas), optional_d2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d13

  recursive subroutine spmv_d33(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), optional_d2(alphas), optional_d2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d33

  recursive subroutine spmv_d14(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), optional_d3(alphas), optional_d3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d14

  recursive subroutine spmv_d44(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    real(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    real(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    real(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    real(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    real(c_double), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    real(c_double), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_d0(alpha), optional_d0(beta), optional_d3(alphas), optional_d3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_d44

  recursive subroutine spmv_c11(m, x, y, alpha, beta, trans, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), no_view, no_view, &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c11

  recursive subroutine spmv_c12(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), optional_c1(alphas), optional_c1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c12

  recursive subroutine spmv_c22(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), optional_c1(alphas), optional_c1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c22

  recursive subroutine spmv_c13(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), optional_c2(alphas), optional_c2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c13

  recursive subroutine spmv_c33(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), optional_c2(alphas), optional_c2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c33

  recursive subroutine spmv_c14(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), optional_c3(alphas), optional_c3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c14

  recursive subroutine spmv_c44(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_float), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_float), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_float), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_float), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_float), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_float), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_c0(alpha), optional_c0(beta), optional_c3(alphas), optional_c3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_c44

  recursive subroutine spmv_z11(m, x, y, alpha, beta, trans, &
      batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), no_view, no_view, &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z11

  recursive subroutine spmv_z12(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), optional_z1(alphas), optional_z1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z12

  recursive subroutine spmv_z22(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), optional_z1(alphas), optional_z1(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z22

  recursive subroutine spmv_z13(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), optional_z2(alphas), optional_z2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z13

  recursive subroutine spmv_z33(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), optional_z2(alphas), optional_z2(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z33

  recursive subroutine spmv_z14(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), optional_z3(alphas), optional_z3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z14

  recursive subroutine spmv_z44(m, x, y, alpha, beta, trans, &
      alphas, betas, batch_first, queue, stat, errmsg)
    type(ream_csr), intent(in) :: m
    complex(c_double), intent(in), target :: x(:,:,:,:)
    !dir$ ignore_tkr(d) x
    complex(c_double), intent(inout), target :: y(:,:,:,:)
    !dir$ ignore_tkr(d) y
    complex(c_double), intent(in), target, optional :: alpha
    !dir$ ignore_tkr(d) alpha
    complex(c_double), intent(in), target, optional :: beta
    !dir$ ignore_tkr(d) beta
    complex(c_double), intent(in), target, optional :: alphas(:,:,:)
    !dir$ ignore_tkr(d) alphas
    complex(c_double), intent(in), target, optional :: betas(:,:,:)
    !dir$ ignore_tkr(d) betas
    character, intent(in), optional :: trans
    logical, intent(in), optional :: batch_first
    type(ream_queue), intent(in), optional :: queue
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call spmv_views(m, view_of(x), view_of(y), &
      optional_z0(alpha), optional_z0(beta), optional_z3(alphas), optional_z3(betas), &
      trans, batch_first, queue, stat, errmsg)
  end subroutine spmv_z44

  ! Whether the file was read. If so, close_mtx must follow; if not, the error has been reported.
  recursive function opened_mtx(path, mtx, header, stat, errmsg) result(opened)
    character(*), intent(in) :: path
    type(c_ptr), intent(out) :: mtx
    type(c_mtx_header), intent(out) :: header
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: opened
    integer(c_int32_t) :: status

    opened = .false.
    status = c_mtx_read(mtx, trim(path)//c_null_char)
    if (status /= ream_success) then
      call report(status, stat, errmsg)
      return
    end if
    header%size = c_sizeof(header)
    status = c_mtx_get_header(mtx, header)
    opened = status == ream_success
    if (.not. opened) call close_mtx(mtx, status, stat, errmsg)
  end function opened_mtx

  ! Frees the file's matrix, and reports the status of the call that used it.
  recursive subroutine close_mtx(mtx, status, stat, errmsg)
    type(c_ptr), intent(in) :: mtx
    integer(c_int32_t), intent(in) :: status
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: closed

    closed = c_mtx_destroy(mtx)
    call report(merge(closed, status, status == ream_success), stat, errmsg)
  end subroutine close_mtx

  recursive subroutine refuse_mtx(mtx, path, header, status, fault, stat, errmsg)
    type(c_ptr), intent(in) :: mtx
    character(*), intent(in) :: path, fault
    type(c_mtx_header), intent(in) :: header
    integer, intent(in) :: status
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(message_length) :: matrix

    call report(c_mtx_destroy(mtx), stat, errmsg)
    write (matrix, "(a,i0,a,i0,a)") "the ", header%rows, " x ", header%columns, " matrix"
    call fail(status, "ream_read_mtx: "//trim(path)//": "//trim(matrix)//" "//fault, stat, errmsg)
  end subroutine refuse_mtx

  recursive subroutine read_mtx_s1(path, a, stat, errmsg)
    character(*), intent(in) :: path
    real(c_float), allocatable, intent(inout) :: a(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(c_float), allocatable, target :: new_a(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (header%rows /= 1 .and. header%columns /= 1) then
      call refuse_mtx(mtx, path, header, ream_error_shape, "needs an a of rank 2", stat, errmsg)
      return
    end if
    allocate (new_a(header%rows*header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_s1

  recursive subroutine read_mtx_s2(path, a, stat, errmsg)
    character(*), intent(in) :: path
    real(c_float), allocatable, intent(inout) :: a(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(c_float), allocatable, target :: new_a(:,:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    allocate (new_a(header%rows,header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_s2

  recursive subroutine read_mtx_d1(path, a, stat, errmsg)
    character(*), intent(in) :: path
    real(c_double), allocatable, intent(inout) :: a(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(c_double), allocatable, target :: new_a(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (header%rows /= 1 .and. header%columns /= 1) then
      call refuse_mtx(mtx, path, header, ream_error_shape, "needs an a of rank 2", stat, errmsg)
      return
    end if
    allocate (new_a(header%rows*header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_d1

  recursive subroutine read_mtx_d2(path, a, stat, errmsg)
    character(*), intent(in) :: path
    real(c_double), allocatable, intent(inout) :: a(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(c_double), allocatable, target :: new_a(:,:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    allocate (new_a(header%rows,header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_d2

  recursive subroutine read_mtx_c1(path, a, stat, errmsg)
    character(*), intent(in) :: path
    complex(c_float), allocatable, intent(inout) :: a(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    complex(c_float), allocatable, target :: new_a(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (header%rows /= 1 .and. header%columns /= 1) then
      call refuse_mtx(mtx, path, header, ream_error_shape, "needs an a of rank 2", stat, errmsg)
      return
    end if
    allocate (new_a(header%rows*header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_c1

  recursive subroutine read_mtx_c2(path, a, stat, errmsg)
    character(*), intent(in) :: path
    complex(c_float), allocatable, intent(inout) :: a(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    complex(c_float), allocatable, target :: new_a(:,:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    allocate (new_a(header%rows,header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_c2

  recursive subroutine read_mtx_z1(path, a, stat, errmsg)
    character(*), intent(in) :: path
    complex(c_double), allocatable, intent(inout) :: a(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    complex(c_double), allocatable, target :: new_a(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (header%rows /= 1 .and. header%columns /= 1) then
      call refuse_mtx(mtx, path, header, ream_error_shape, "needs an a of rank 2", stat, errmsg)
      return
    end if
    allocate (new_a(header%rows*header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_z1

  recursive subroutine read_mtx_z2(path, a, stat, errmsg)
    character(*), intent(in) :: path
    complex(c_double), allocatable, intent(inout) :: a(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    complex(c_double), allocatable, target :: new_a(:,:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    allocate (new_a(header%rows,header%columns), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_dense(mtx, view_of(new_a), options_of())
    if (status == ream_success) call move_alloc(new_a, a)
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_z2

  recursive subroutine read_mtx_si(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int32_t), allocatable, intent(inout) :: row_start(:), columns(:)
    real(c_float), allocatable, intent(inout) :: values(:)
    integer(c_int32_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t), allocatable, target :: new_row_start(:), new_columns(:)
    real(c_float), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_si

  recursive subroutine read_mtx_sl(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int64_t), allocatable, intent(inout) :: row_start(:), columns(:)
    real(c_float), allocatable, intent(inout) :: values(:)
    integer(c_int64_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t), allocatable, target :: new_row_start(:), new_columns(:)
    real(c_float), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_sl

  recursive subroutine read_mtx_di(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int32_t), allocatable, intent(inout) :: row_start(:), columns(:)
    real(c_double), allocatable, intent(inout) :: values(:)
    integer(c_int32_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t), allocatable, target :: new_row_start(:), new_columns(:)
    real(c_double), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_di

  recursive subroutine read_mtx_dl(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int64_t), allocatable, intent(inout) :: row_start(:), columns(:)
    real(c_double), allocatable, intent(inout) :: values(:)
    integer(c_int64_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t), allocatable, target :: new_row_start(:), new_columns(:)
    real(c_double), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_dl

  recursive subroutine read_mtx_ci(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int32_t), allocatable, intent(inout) :: row_start(:), columns(:)
    complex(c_float), allocatable, intent(inout) :: values(:)
    integer(c_int32_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t), allocatable, target :: new_row_start(:), new_columns(:)
    complex(c_float), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_ci

  recursive subroutine read_mtx_cl(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int64_t), allocatable, intent(inout) :: row_start(:), columns(:)
    complex(c_float), allocatable, intent(inout) :: values(:)
    integer(c_int64_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t), allocatable, target :: new_row_start(:), new_columns(:)
    complex(c_float), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_cl

  recursive subroutine read_mtx_zi(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int32_t), allocatable, intent(inout) :: row_start(:), columns(:)
    complex(c_double), allocatable, intent(inout) :: values(:)
    integer(c_int32_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t), allocatable, target :: new_row_start(:), new_columns(:)
    complex(c_double), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_zi

  recursive subroutine read_mtx_zl(path, row_start, columns, values, ncols, stat, errmsg)
    character(*), intent(in) :: path
    integer(c_int64_t), allocatable, intent(inout) :: row_start(:), columns(:)
    complex(c_double), allocatable, intent(inout) :: values(:)
    integer(c_int64_t), intent(inout), optional :: ncols
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t), allocatable, target :: new_row_start(:), new_columns(:)
    complex(c_double), allocatable, target :: new_values(:)
    type(c_ptr) :: mtx
    type(c_mtx_header) :: header
    integer(c_int32_t) :: status
    integer :: failure

    if (.not. opened_mtx(path, mtx, header, stat, errmsg)) return
    if (max(header%rows, header%columns, header%entries) >= huge(columns)) then
      call refuse_mtx(mtx, path, header, ream_error_limit, &
        "is too large for the integer kind of row_start and columns", stat, errmsg)
      return
    end if
    allocate (new_row_start(header%rows + 1), stat=failure)
    if (failure == 0) allocate (new_columns(header%entries), stat=failure)
    if (failure == 0) allocate (new_values(header%entries), stat=failure)
    if (failure /= 0) then
      call refuse_mtx(mtx, path, header, ream_error_memory, "does not fit in memory", stat, errmsg)
      return
    end if
    status = c_mtx_to_csr(mtx, view_of(new_row_start), view_of(new_columns), view_of(new_values), &
      options_of())
    if (status == ream_success) then
      call move_alloc(new_row_start, row_start)
      call move_alloc(new_columns, columns)
      call move_alloc(new_values, values)
      if (present(ncols)) ncols = int(header%columns, kind(ncols))
    end if
    call close_mtx(mtx, status, stat, errmsg)
  end subroutine read_mtx_zl
end module ream
