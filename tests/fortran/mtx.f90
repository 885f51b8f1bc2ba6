! ream_read_mtx, on files that this program writes.
program mtx
  use, intrinsic :: iso_fortran_env, only: dp => real64, int32, int64, sp => real32
  use checks, only: check, check_error, finish
  use ream, only: ream_error_file, ream_error_format, ream_error_limit, ream_error_memory, &
    ream_error_shape, ream_error_type, ream_read_mtx
  implicit none
  character(*), parameter :: general = "coordinate real general"
  ! Longer than the name, as a Fortran caller's variable usually is.
  character(100), parameter :: path = "ream test matrix.mtx"
  character(300) :: errmsg
  integer :: stat

  errmsg = ""
  call dense()
  call vectors()
  call sparse_rows()
  call failures()
  call too_large()
  call remove_file()
  call finish()

contains

  ! body holds the lines after the banner, with semicolons between them.
  subroutine write_file(form, body)
    character(*), intent(in) :: form, body
    integer :: unit, i

    open (newunit=unit, file=path, access="stream", action="write", status="replace")
    write (unit) "%%MatrixMarket matrix ", form, new_line("a"), &
      (merge(new_line("a"), body(i:i), body(i:i) == ";"), i=1, len(body)), new_line("a")
    close (unit)
  end subroutine write_file

  subroutine remove_file()
    integer :: unit

    open (newunit=unit, file=path, action="readwrite", status="old")
    close (unit, status="delete")
  end subroutine remove_file

  subroutine dense()
    real(sp), allocatable :: s(:,:)
    real(dp), allocatable :: d(:,:)
    complex(sp), allocatable :: c(:,:)
    complex(dp), allocatable :: z(:,:)

    call write_file("array real general", "2 3;1;2;3;4;5;1.0D+02")
    call ream_read_mtx(path, d)
    call ream_read_mtx(path, c)
    call check(all(shape(d) == [2, 3]), "an array file's shape")
    call check(all(nint([d]) == [1, 2, 3, 4, 5, 100]), "an array file")
    call check(all(abs(c - cmplx(d, kind=sp)) <= 0), "a real file in a complex array")

    call write_file(general, "3 2 2;3 1 7;1 2 -8")
    call ream_read_mtx(path, s)
    call ream_read_mtx(path, d)
    call check(all(nint([s]) == [0, 0, 7, -8, 0, 0]), "a coordinate file")
    call check(all(shape(d) == [3, 2]), "an allocated array is replaced")

    call write_file("coordinate complex hermitian", "2 2 2;1 1 1 0;2 1 2 3")
    call ream_read_mtx(path, z)
    call check(all(abs([z] - [(1, 0), (2, 3), (2, -3), (0, 0)]) <= 0), "a Hermitian file")

    call write_file(general, "0 0 0")
    call ream_read_mtx(path, d)
    call check(size(d) == 0, "an empty matrix")
  end subroutine dense

  subroutine vectors()
    real(dp), allocatable :: v(:)

    call write_file("array real general", "3 1;1;2;3")
    call ream_read_mtx(path, v)
    call check(all(nint(v) == [1, 2, 3]), "a column")
    call write_file("array real general", "1 2;4;5")
    call ream_read_mtx(path, v)
    call check(all(nint(v) == [4, 5]), "a row")
    call write_file("array real general", "2 2;1;2;3;4")
    call ream_read_mtx(path, v, stat, errmsg)
    call check_error(stat, errmsg, ream_error_shape, "the 2 x 2 matrix needs an a of rank 2")
  end subroutine vectors

  subroutine sparse_rows()
    integer(int32), allocatable :: row_start(:), columns(:)
    integer(int64), allocatable :: wide_start(:), wide_columns(:)
    real(dp), allocatable :: values(:)
    complex(sp), allocatable :: complex_values(:)
    integer(int32) :: ncols

    call write_file(general, "3 5 4;3 4 1;1 2 2;3 1 3;3 4 4")
    call ream_read_mtx(path, row_start, columns, values, ncols)
    call check(all(row_start == [1, 2, 2, 4]) .and. ncols == 5, "rows start from 1")
    call check(all(columns == [2, 1, 4]), "columns ascend and count from 1")
    call check(all(nint(values) == [2, 3, 5]), "duplicates are summed")
    call ream_read_mtx(path, wide_start, wide_columns, complex_values)
    call check(all(wide_start == row_start) .and. all(wide_columns == columns), "64-bit indices")
    call check(all(nint(real(complex_values)) == [2, 3, 5]), "complex values")

    call write_file(general, "2 2 0")
    call ream_read_mtx(path, row_start, columns, values)
    call check(all(row_start == [1, 1, 1]) .and. size(values) == 0, "no entries")
  end subroutine sparse_rows

  subroutine failures()
    real(dp), allocatable :: a(:,:), values(:)
    integer(int32), allocatable :: row_start(:), columns(:)

    allocate (a(1,1), source=7.0_dp)
    call ream_read_mtx("no such file.mtx", a, stat, errmsg)
    call check_error(stat, errmsg, ream_error_file, "no such file.mtx")
    call write_file(general, "2 2 3;1 1 1")
    call ream_read_mtx(path, a, stat, errmsg)
    call check_error(stat, errmsg, ream_error_format, trim(path))
    call write_file("array complex general", "1 1;1 2")
    call ream_read_mtx(path, a, stat, errmsg)
    call check_error(stat, errmsg, ream_error_type, "complex")
    call ream_read_mtx(path, row_start, columns, values, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_type, "complex")
    call check(all(nint([a]) == [7]), "a failure leaves a as it was")
    call check(.not. allocated(row_start), "a failure allocates nothing")
  end subroutine failures

  subroutine too_large()
    real(dp), allocatable :: a(:,:), values(:)
    integer(int32), allocatable :: row_start(:), columns(:)

    call write_file(general, "2000000000 2000000000 1;1 1 1")
    call ream_read_mtx(path, a, stat, errmsg)
    call check_error(stat, errmsg, ream_error_memory, "does not fit in memory")
    call write_file(general, "1 3000000000 1;1 1 1")
    call ream_read_mtx(path, row_start, columns, values, stat=stat, errmsg=errmsg)
    call check_error(stat, errmsg, ream_error_limit, trim(path))
  end subroutine too_large
end program mtx
