! ream_split_batch and ream_device_for_rank.
program partition
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: check, check_error, finish
  use ream, only: ream_device_count, ream_device_for_rank, ream_error_argument, ream_host, &
    ream_split_batch
  implicit none
  character(300) :: errmsg
  character(8) :: setting
  integer :: first(0:2), last(0:2), part, stat, device
  integer(int64) :: wide_first, wide_last

  errmsg = ""
  do part = 0, 2
    call ream_split_batch(11, 3, part, first(part), last(part))
  end do
  call check(all(first == [1, 5, 9]) .and. all(last == [4, 8, 11]), "11 members in 3 parts")
  call ream_split_batch(2, 3, 2, first(0), last(0))
  call check(first(0) == 3 .and. last(0) == 2, "an empty part")
  call ream_split_batch(2_int64**40, 2, 1, wide_first, wide_last)
  call check(wide_first == 2_int64**39 + 1 .and. wide_last == 2_int64**40, "a 64-bit batch")
  call ream_split_batch(11, 3, 3, first(0), last(0), stat, errmsg)
  call check_error(stat, errmsg, ream_error_argument, "the parts are numbered 0 to 2")

  call get_environment_variable("REAM_DEVICE", setting)
  device = ream_device_for_rank(5)
  if (setting == "cpu") call check(device == ream_host, "REAM_DEVICE=cpu")
  if (setting == "gpu") call check(device == mod(5, ream_device_count()), "REAM_DEVICE=gpu")
  device = ream_device_for_rank(-1, stat, errmsg)
  call check_error(stat, errmsg, ream_error_argument, "local_rank is -1")
  call finish()
end program partition
