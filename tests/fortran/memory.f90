! ream_allocate, ream_deallocate, ream_wrap, ream_copy and ream_device_of.
program memory
  use, intrinsic :: iso_c_binding, only: c_loc, c_null_ptr
  use, intrinsic :: iso_fortran_env, only: dp => real64, int32, int64, sp => real32
  use checks, only: check, check_error, finish
  use ream, only: ream_allocate, ream_copy, ream_counters, ream_deallocate, ream_default_device, &
    ream_device_count, ream_device_of, ream_error_argument, ream_error_limit, ream_error_memory, &
    ream_error_shape, ream_get_counters, ream_host, ream_pinned_host, ream_success, ream_wrap
  implicit none
  type(ream_counters) :: counters
  character(300) :: errmsg
  integer :: stat

  errmsg = ""
  call reals()
  call complexes()
  call integers()
  call logicals()
  call placement()
  call pinned()
  call wrapped()
  call past_32_bits()
  call empty_arrays()
  call bad_shapes()
  call bad_frees()
  counters = ream_get_counters()
  call check(counters%deallocations > 0, "deallocations are counted")
  call finish()

contains

  subroutine reals()
    real(sp), pointer :: s(:)
    real(dp), pointer :: d(:,:)
    real(sp) :: one_s
    real(dp) :: host_d(2,3)

    call ream_allocate(s, [3_int32])
    call ream_allocate(d, [2_int64, 3_int64])
    call check(all(lbound(d) == 1) .and. all(ubound(d) == [2, 3]), "bounds")
    call ream_copy([1.0_sp, 2.0_sp, 3.0_sp], s)
    call ream_copy(s(2), one_s)
    call check(nint(one_s) == 2, "a scalar's copy")
    call ream_copy(reshape(real([1, 2, 3, 4, 5, 6], dp), [2, 3]), d)
    call ream_copy(d(2:1:-1,:), host_d(:,3:1:-1))
    call check(all(nint(host_d) == reshape([6, 5, 4, 3, 2, 1], [2, 3])), "a reversed copy")
    call ream_deallocate(s)
    call ream_deallocate(d)
    call check(.not. (associated(s) .or. associated(d)), "ream_deallocate nullifies")
  end subroutine reals

  subroutine complexes()
    complex(sp), pointer :: c(:,:,:)
    complex(dp), pointer :: z(:,:,:,:)
    complex(sp) :: sent_c(2,3,4), back_c(2,3,4)
    complex(dp) :: sent_z(2,1,3,4), back_z(2,1,3,4)
    integer :: i

    sent_c = reshape([(cmplx(i, -i, sp), i=1, 24)], shape(sent_c))
    sent_z = reshape([(cmplx(i, -i, dp), i=1, 24)], shape(sent_z))
    call ream_allocate(c, shape(sent_c, int64))
    call ream_allocate(z, shape(sent_z))
    call ream_copy(sent_c, c)
    call ream_copy(sent_z, z)
    call ream_copy(c, back_c)
    call ream_copy(z, back_z)
    call check(all(abs(back_c - sent_c) <= 0) .and. all(abs(back_z - sent_z) <= 0), "complex")
    call ream_deallocate(c)
    call ream_deallocate(z)
  end subroutine complexes

  subroutine integers()
    integer(int32), pointer :: narrow(:)
    integer(int64), pointer :: wide(:,:,:,:,:)
    integer(int32) :: back_narrow(2)
    integer(int64) :: sent(2,3,2,3,2), back(2,3,2,3,2)
    integer :: i

    sent = reshape([(huge(sent) - i, i=1, size(sent))], shape(sent))
    call ream_allocate(narrow, [4])
    call ream_allocate(wide, shape(sent))
    call ream_copy([1_int32, 2_int32, 3_int32, 4_int32], narrow)
    call ream_copy(sent, wide)
    call ream_copy(narrow(2::2), back_narrow)
    call ream_copy(wide(:,:,:,:,2:1:-1), back)
    call check(all(back_narrow == [2, 4]) .and. all(back == sent(:,:,:,:,2:1:-1)), "integers")
    call ream_deallocate(narrow)
    call ream_deallocate(wide)
  end subroutine integers

  subroutine logicals()
    logical, parameter :: values(2,2) = reshape([.true., .false., .false., .false.], [2, 2])
    logical, pointer :: mask(:,:), flat(:)
    logical :: host(4)

    call ream_allocate(mask, [2, 2])
    call ream_copy(values, mask(2:1:-1,:))
    call ream_wrap(c_loc(mask(1,1)), flat, [4])
    call ream_copy(flat, host)
    call check(all(host .eqv. [.false., .true., .false., .false.]), "a mask's copy")
    call ream_deallocate(mask)
  end subroutine logicals

  subroutine placement()
    real(dp), pointer :: p(:)
    real(dp) :: local(2)
    character(8) :: setting
    integer :: device

    local = 0
    call check(ream_device_of(local) == ream_host, "a local array is on the host")
    do device = ream_host, ream_device_count() - 1
      call ream_allocate(p, [8], device)
      call check(ream_device_of(p) == device, "an array is where it was asked for")
      call check(ream_device_of(p(5)) == device, "so is one of its elements")
      call ream_deallocate(p)
    end do

    call get_environment_variable("REAM_DEVICE", setting)
    call ream_allocate(p, [8], device=ream_default_device)
    if (setting == "cpu") call check(ream_device_of(p) == ream_host, "REAM_DEVICE=cpu")
    if (setting == "gpu") call check(ream_device_of(p) >= 0, "REAM_DEVICE=gpu")
    call ream_deallocate(p)

    call ream_allocate(p, [8], device=ream_device_count(), stat=stat)
    call check(stat /= ream_success .and. .not. associated(p), "a device that is not there")
  end subroutine placement

  subroutine pinned()
    integer, pointer :: p(:)

    call ream_allocate(p, [3], ream_pinned_host)
    p = [1, 2, 3]
    call check(ream_device_of(p) == ream_host .and. sum(p) == 6, "pinned memory is the host's")
    call ream_deallocate(p)
  end subroutine pinned

  subroutine wrapped()
    integer, pointer :: flat(:), p(:,:)
    integer :: back(3)

    call ream_allocate(flat, [6])
    call ream_copy([1, 2, 3, 4, 5, 6], flat)
    call ream_wrap(c_loc(flat(1)), p, [2_int64, 3_int64], stat)
    call ream_copy(p(2,:), back)
    call check(stat == ream_success .and. all(back == [2, 4, 6]), "a wrapped address")
    call ream_wrap(transfer(c_loc(flat(1)), 0_int64), p, [3, 2])
    call ream_copy(p(:,2), back)
    call check(all(back == [4, 5, 6]), "an address held in an integer")
    call ream_wrap(0_int64, p, [1, 1], stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_wrap: address is null")

    call ream_wrap(c_null_ptr, p, [1, 1], stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "ream_wrap: address is null")
    call ream_wrap(c_loc(flat(1)), p, [6], stat, errmsg)
    call check_error(stat, errmsg, ream_error_shape, "ream_wrap: shape has length 1")
    call ream_wrap(c_loc(flat(1)), p, [-1, 2], stat, errmsg)
    call check_error(stat, errmsg, ream_error_shape, "ream_wrap: shape (-1, 2)")
    call check(all(shape(p) == [3, 2]), "a failure leaves p as it was")
    call ream_wrap(c_null_ptr, p, [4, 0])
    call check(associated(p) .and. all(shape(p) == [4, 0]), "an empty array needs no address")
    call ream_deallocate(flat)
  end subroutine wrapped

  ! There is no such memory, so only addresses and a refusal's message can be looked at.
  subroutine past_32_bits()
    integer(int64), parameter :: unmapped = 4096
    real(sp), pointer :: p(:,:), flat(:)
    real(sp) :: small(2)

    call ream_wrap(unmapped, p, [2**20, 2**13])
    call check(transfer(c_loc(p(2**20,2**13)), 0_int64) == unmapped + 4*(2_int64**33 - 1), &
      "a 32-bit shape of 2**33 elements")
    call ream_wrap(unmapped, flat, [2_int64**32 + 2])
    call ream_copy(flat, small, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_shape, "from(4294967298)")
  end subroutine past_32_bits

  subroutine empty_arrays()
    real(dp), pointer :: p(:,:,:)

    call ream_allocate(p, [3, 0, 2])
    call check(associated(p), "an empty array is associated")
    call check(all(shape(p) == [3, 0, 2]), "an empty array's shape")
    call check(ream_device_of(p) == ream_host, "an empty array is on the host")
    call ream_deallocate(p)
    call check(.not. associated(p), "an empty array is freed")
    call ream_allocate(p, [0_int64, 2_int64**40, 2_int64**40], stat=stat)
    call check(stat == ream_success, "an empty array needs no bytes, whatever its other extents")
    call ream_deallocate(p)
  end subroutine empty_arrays

  subroutine bad_shapes()
    real(dp), target :: old(1,1)
    real(dp), pointer :: p(:,:)

    p => old
    call ream_allocate(p, [2, 3, 4], stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_shape, "shape has length 3, but p has rank 2")
    call ream_allocate(p, [2], stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_shape, "shape has length 1")
    call ream_allocate(p, [-2, -3], stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_shape, "shape (-2, -3) has a negative extent")
    call ream_allocate(p, [2**30, 2**30], stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_limit, "(1073741824, 1073741824)")
    call ream_allocate(p, [2_int64**32, 2_int64**32], stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_limit, "2**63 bytes")
    call ream_allocate(p, [2**29, 2**29], stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_memory, "allocate")
    call check(associated(p, old), "a failure leaves p as it was")
  end subroutine bad_shapes

  subroutine bad_frees()
    real(dp), target :: local(4)
    real(dp), pointer :: p(:), alias(:)

    p => local
    call ream_deallocate(p, stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "deallocate")
    call check(associated(p, local), "a failure leaves p associated")

    call ream_allocate(p, [4])
    alias => p(2:)
    call ream_deallocate(alias, stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "deallocate")
    call ream_deallocate(p)
    call ream_deallocate(p, stat, errmsg)
    call check_error(stat, errmsg, ream_error_argument, "p is not associated")
  end subroutine bad_frees
end program memory
