! The module's copies of the constants and structs of ream.h agree with the header.
module mirror_checks
  ! allow(use-all)
  use ream_part_core
  use checks, only: check
  implicit none
  public

  interface
    integer(c_int64_t) function header_fact(name) bind(c, name="header_fact")
      import :: c_char, c_int64_t
      implicit none
      ! allow(assumed-size)
      character(kind=c_char), intent(in) :: name(*)
    end function header_fact
  end interface

contains

  subroutine agree(name, value)
    character(*), intent(in) :: name
    integer, intent(in) :: value

    call check(header_fact(name//c_null_char) == value, name)
  end subroutine agree

  subroutine agree_offset(name, struct, field)
    character(*), intent(in) :: name
    type(c_ptr), intent(in) :: struct, field

    call agree(name, int(transfer(field, 0_c_intptr_t) - transfer(struct, 0_c_intptr_t)))
  end subroutine agree_offset

  subroutine constants()
    call agree("REAM_SUCCESS", ream_success)
    call agree("REAM_ERROR_ARGUMENT", ream_error_argument)
    call agree("REAM_ERROR_SHAPE", ream_error_shape)
    call agree("REAM_ERROR_TYPE", ream_error_type)
    call agree("REAM_ERROR_PLACEMENT", ream_error_placement)
    call agree("REAM_ERROR_OVERLAP", ream_error_overlap)
    call agree("REAM_ERROR_SINGULAR", ream_error_singular)
    call agree("REAM_ERROR_PIVOT", ream_error_pivot)
    call agree("REAM_ERROR_MEMORY", ream_error_memory)
    call agree("REAM_ERROR_DEVICE", ream_error_device)
    call agree("REAM_ERROR_FILE", ream_error_file)
    call agree("REAM_ERROR_FORMAT", ream_error_format)
    call agree("REAM_ERROR_LIMIT", ream_error_limit)
    call agree("REAM_ERROR_UNSUPPORTED", ream_error_unsupported)
    call agree("REAM_ERROR_INTERNAL", ream_error_internal)
    call agree("REAM_HOST", ream_host)
    call agree("REAM_DEFAULT_DEVICE", ream_default_device)
    call agree("REAM_PINNED_HOST", ream_pinned_host)
    call agree("REAM_FLOAT32", type_float32)
    call agree("REAM_FLOAT64", type_float64)
    call agree("REAM_COMPLEX64", type_complex64)
    call agree("REAM_COMPLEX128", type_complex128)
    call agree("REAM_INT32", type_int32)
    call agree("REAM_INT64", type_int64)
    call agree("REAM_BATCH_FIRST", order_batch_first)
    call agree("REAM_BATCH_LAST", order_batch_last)
    call agree("REAM_SQUARE", square)
    call agree("REAM_MAX_RANK", max_rank)
  end subroutine constants

  subroutine view_layout()
    type(c_view), target :: s

    call agree("ream_view", int(c_sizeof(s)))
    call agree_offset("ream_view.data", c_loc(s), c_loc(s%data))
    call agree_offset("ream_view.type", c_loc(s), c_loc(s%type_code))
    call agree_offset("ream_view.rank", c_loc(s), c_loc(s%rank))
    call agree_offset("ream_view.extent", c_loc(s), c_loc(s%extent))
    call agree_offset("ream_view.stride", c_loc(s), c_loc(s%stride))
  end subroutine view_layout

  subroutine named_view_layout()
    type(c_named_view), target :: s

    call agree("ream_named_view", int(c_sizeof(s)))
    call agree_offset("ream_named_view.name", c_loc(s), c_loc(s%name))
    call agree_offset("ream_named_view.view", c_loc(s), c_loc(s%view))
  end subroutine named_view_layout

  subroutine options_layout()
    type(c_options), target :: s

    call agree("ream_options", int(c_sizeof(s)))
    call agree_offset("ream_options.size", c_loc(s), c_loc(s%size))
    call agree_offset("ream_options.axis_order", c_loc(s), c_loc(s%axis_order))
    call agree_offset("ream_options.index_base", c_loc(s), c_loc(s%index_base))
    call agree_offset("ream_options.queue", c_loc(s), c_loc(s%queue))
    call agree_offset("ream_options.mask", c_loc(s), c_loc(s%mask))
    call agree_offset("ream_options.info", c_loc(s), c_loc(s%info))
    call agree_offset("ream_options.no_pivoting", c_loc(s), c_loc(s%no_pivoting))
    call agree_offset("ream_options.definite", c_loc(s), c_loc(s%definite))
    call agree_offset("ream_options.uplo", c_loc(s), c_loc(s%uplo))
  end subroutine options_layout

  subroutine counters_layout()
    type(ream_counters), target :: s

    call agree("ream_counters", int(c_sizeof(s)))
    call agree_offset("ream_counters.allocations", c_loc(s), c_loc(s%allocations))
    call agree_offset("ream_counters.deallocations", c_loc(s), c_loc(s%deallocations))
    call agree_offset("ream_counters.bytes_to_device", c_loc(s), c_loc(s%bytes_to_device))
    call agree_offset("ream_counters.bytes_to_host", c_loc(s), c_loc(s%bytes_to_host))
    call agree_offset("ream_counters.bytes_packed", c_loc(s), c_loc(s%bytes_packed))
    call agree_offset("ream_counters.kernel_launches", c_loc(s), c_loc(s%kernel_launches))
    call agree_offset("ream_counters.vendor_calls", c_loc(s), c_loc(s%vendor_calls))
    call agree_offset("ream_counters.kernels_compiled", c_loc(s), c_loc(s%kernels_compiled))
    call agree_offset("ream_counters.kernels_loaded", c_loc(s), c_loc(s%kernels_loaded))
  end subroutine counters_layout

  subroutine mtx_header_layout()
    type(c_mtx_header), target :: s

    call agree("ream_mtx_header", int(c_sizeof(s)))
    call agree_offset("ream_mtx_header.size", c_loc(s), c_loc(s%size))
    call agree_offset("ream_mtx_header.rows", c_loc(s), c_loc(s%rows))
    call agree_offset("ream_mtx_header.columns", c_loc(s), c_loc(s%columns))
    call agree_offset("ream_mtx_header.entries", c_loc(s), c_loc(s%entries))
    call agree_offset("ream_mtx_header.format", c_loc(s), c_loc(s%format))
    call agree_offset("ream_mtx_header.field", c_loc(s), c_loc(s%field))
    call agree_offset("ream_mtx_header.symmetry", c_loc(s), c_loc(s%symmetry))
    call agree_offset("ream_mtx_header.reserved", c_loc(s), c_loc(s%reserved))
  end subroutine mtx_header_layout
end module mirror_checks

program mirror
  use checks, only: finish
  use mirror_checks, only: constants, counters_layout, mtx_header_layout, named_view_layout, &
    options_layout, view_layout
  implicit none

  call constants()
  call view_layout()
  call named_view_layout()
  call options_layout()
  call counters_layout()
  call mtx_header_layout()
  call finish()
end program mirror
