! What the test programs share: checks that count failures, and arrays on the default device.
module checks
  use, intrinsic :: iso_fortran_env, only: dp => real64, output_unit
  use ream, only: ream_allocate, ream_copy, ream_counters, ream_get_counters
  implicit none
  private
  public :: announce, check, check_error, finish, finish_with_launches
  public :: upload, fetched, small_integers, same

  ! Allocates on the default device and copies there. The memory lasts until the program ends.
  interface upload
    module procedure upload_integers, upload_1, upload_2, upload_3
  end interface upload

  interface fetched
    module procedure fetched_1, fetched_2, fetched_3
  end interface fetched

  integer :: failures = 0
  integer :: seed = 1

contains

  ! A fault on the GPU ends the program, so the log must show how far it got.
  subroutine announce(step)
    character(*), intent(in) :: step

    print "(2a)", "starting ", step
    flush (output_unit)
  end subroutine announce

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what

    if (holds) return
    print "(2a)", "FAILED: ", what
    failures = failures + 1
  end subroutine check

  subroutine check_error(stat, errmsg, want, phrase)
    integer, intent(in) :: stat, want
    character(*), intent(in) :: errmsg, phrase

    if (stat == want .and. index(errmsg, phrase) > 0) return
    print "(a,i0,3a,i0,2a)", "FAILED: wanted status ", want, " with '", phrase, "', got ", stat, &
      ": ", trim(errmsg)
    failures = failures + 1
  end subroutine check_error

  subroutine finish()
    if (failures > 0) error stop "some checks failed"
    print "(a)", "ok"
  end subroutine finish

  ! on_gpu.sh fails a run that prints a count of zero.
  subroutine finish_with_launches()
    type(ream_counters) :: counters

    counters = ream_get_counters()
    print "(a,i0)", "GPU kernel launches: ", counters%kernel_launches
    call finish()
  end subroutine finish_with_launches

  ! Repeatable values from -4 to 4. Short sums of their products are exact in any order.
  function small_integers(count) result(values)
    integer, intent(in) :: count
    real(dp) :: values(count)
    integer :: i

    do i = 1, count
      seed = mod(75*seed + 74, 65537)
      values(i) = mod(seed, 9) - 4
    end do
  end function small_integers

  ! Exact equality, spelt so that compilers do not warn of it.
  elemental logical function same(x, y)
    real(dp), intent(in) :: x, y

    same = x >= y .and. x <= y
  end function same

  subroutine upload_integers(values, p)
    integer, intent(in) :: values(:)
    integer, pointer, intent(out) :: p(:)

    call ream_allocate(p, shape(values))
    call ream_copy(values, p)
  end subroutine upload_integers

  subroutine upload_1(values, p)
    real(dp), intent(in) :: values(:)
    real(dp), pointer, intent(out) :: p(:)

    call ream_allocate(p, shape(values))
    call ream_copy(values, p)
  end subroutine upload_1

  subroutine upload_2(values, p)
    real(dp), intent(in) :: values(:,:)
    real(dp), pointer, intent(out) :: p(:,:)

    call ream_allocate(p, shape(values))
    call ream_copy(values, p)
  end subroutine upload_2

  subroutine upload_3(values, p)
    real(dp), intent(in) :: values(:,:,:)
    real(dp), pointer, intent(out) :: p(:,:,:)

    call ream_allocate(p, shape(values))
    call ream_copy(values, p)
  end subroutine upload_3

  function fetched_1(p) result(values)
    real(dp), intent(in) :: p(:)
    real(dp) :: values(size(p))

    call ream_copy(p, values)
  end function fetched_1

  function fetched_2(p) result(values)
    real(dp), intent(in) :: p(:,:)
    real(dp) :: values(size(p, 1),size(p, 2))

    call ream_copy(p, values)
  end function fetched_2

  function fetched_3(p) result(values)
    real(dp), intent(in) :: p(:,:,:)
    real(dp) :: values(size(p, 1),size(p, 2),size(p, 3))

    call ream_copy(p, values)
  end function fetched_3
end module checks
