! What mapped.f90 needs of an offload model, in OpenMP.
module model
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use omp_lib, only: omp_get_num_devices
  use ream, only: ream_csr, ream_csr_create, ream_lu, ream_nrm2, ream_spmv
  implicit none
  private
  public :: count_gpus, map, unmap, map_integers, unmap_integers, factor_on_device
  public :: multiply_on_device, shut_down, start_up
  logical, parameter, public :: is_openacc = .false.

contains

  ! This does not start the GPU.
  integer function count_gpus()
    count_gpus = omp_get_num_devices()
  end function count_gpus

  ! OpenMP has neither of these two steps.
  subroutine shut_down()
  end subroutine shut_down

  subroutine start_up()
  end subroutine start_up

  subroutine map(count, x)
    integer, intent(in) :: count
    real(dp), intent(in) :: x(count)

    !$omp target enter data map(to: x)
  end subroutine map

  ! The host gets the values of the GPU's copy.
  subroutine unmap(count, x)
    integer, intent(in) :: count
    real(dp), intent(inout) :: x(count)

    !$omp target exit data map(from: x)
  end subroutine unmap

  subroutine map_integers(count, x)
    integer, intent(in) :: count
    integer, intent(in) :: x(count)

    !$omp target enter data map(to: x)
  end subroutine map_integers

  ! The host gets the values of the GPU's copy.
  subroutine unmap_integers(count, x)
    integer, intent(in) :: count
    integer, intent(inout) :: x(count)

    !$omp target exit data map(from: x)
  end subroutine unmap_integers

  ! info stays the host's.
  subroutine factor_on_device(n, batch, a, ipiv, info, stat, errmsg)
    integer, intent(in) :: n, batch
    real(dp), intent(inout), target :: a(n,n,batch)
    integer, intent(inout), target :: ipiv(n,batch), info(batch)
    integer, intent(out) :: stat
    character(*), intent(inout) :: errmsg

    !$omp target data use_device_addr(a, ipiv)
    call ream_lu(a, ipiv, info, stat=stat, errmsg=errmsg)
    !$omp end target data
  end subroutine factor_on_device

  ! y = m x for a new m, whose arrays have an explicit and an assumed shape. norm stays the host's.
  subroutine multiply_on_device(n, m, row_start, columns, values, x, y, norm)
    integer, intent(in) :: n
    type(ream_csr), intent(inout) :: m
    integer, intent(in), target :: row_start(n + 1), columns(:)
    real(dp), intent(in), target :: values(:), x(n)
    real(dp), intent(inout), target :: y(n), norm

    !$omp target data use_device_addr(row_start, columns, values, x, y)
    call ream_csr_create(m, row_start, columns, values)
    call ream_spmv(m, x, y)
    call ream_nrm2(y, norm)
    !$omp end target data
  end subroutine multiply_on_device
end module model
