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
  integer(c_int32_t), parameter :: no_trans = iachar("N")
  integer, parameter :: max_rank = 8

  type, bind(c) :: c_view
    type(c_ptr) :: data
    integer(c_int32_t) :: type_code
    integer(c_int32_t) :: rank
    integer(c_int64_t) :: extent(max_rank)
    integer(c_int64_t) :: stride(max_rank)
  end type c_view

  type, bind(c) :: c_options
    integer(c_size_t) :: size
    integer(c_int32_t) :: axis_order
    integer(c_int32_t) :: index_base
    type(c_ptr) :: queue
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

  ! Points p at the contiguous array of the given shape at a C address, on any device.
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
    status = c_check_mapped("ream_gemm"//c_null_char, "a b c"//c_null_char, &
      v, 3_c_int32_t, c_null_ptr, options)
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
    status = c_check_mapped("ream_lu"//c_null_char, "a ipiv"//c_null_char, &
      v, 2_c_int32_t, c_loc(v(3)), options)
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
    status = c_check_mapped("ream_lu_solve"//c_null_char, "a ipiv b x"//c_null_char, &
      v, 4_c_int32_t, c_null_ptr, options)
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
    status = c_check_mapped("ream_solve"//c_null_char, "a b x"//c_null_char, &
      v, 3_c_int32_t, c_loc(v(4)), options)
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
