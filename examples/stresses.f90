! The principal stresses around a hole in a stretched plate, and their directions. OpenACC's loops
! form the stress at each point and judge the results, and Ream works on the same arrays between
! them. Built without offload, the directives are comments and everything runs on the CPU.
program stresses
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use ream, only: ream_counters, ream_eigh, ream_get_counters
  implicit none
  integer, parameter :: angles = 360, radii = 200
  real(dp), parameter :: pi = 4*atan(1.0_dp), poisson = 0.3_dp
  real(dp), allocatable :: stress(:,:,:,:), principal(:,:,:), directions(:,:,:,:)
  real(dp) :: tension, compression, error
  type(ream_counters) :: counters

  allocate (stress(3,3,angles,radii), principal(3,angles,radii), directions(3,3,angles,radii))
  call analyse(stress, principal, directions)

  counters = ream_get_counters()
  print "(a,f6.3,a,f6.3,a)", "The principal stresses reach from ", compression, " to ", tension, &
    " times the load."
  print "(a,i0)", "GPU kernel launches: ", counters%kernel_launches
  ! Kirsch found that the edge of the hole has three times the load, and minus the load.
  if (.not. abs(tension - 3) + abs(compression + 1) < 100*epsilon(error)) error stop "wrong extremes"
  if (.not. error < 100*epsilon(error)) error stop "a direction is not principal"

contains

  ! This is a separate procedure because gfortran refuses allocatable arrays in host_data.
  subroutine analyse(stress, principal, directions)
    real(dp), intent(out) :: stress(3,3,angles,radii), principal(3,angles,radii)
    real(dp), intent(out) :: directions(3,3,angles,radii)

    !$acc data create(stress, principal, directions)
    call load_the_plate(stress)
    !$acc host_data use_device(stress, principal, directions)
    call ream_eigh(stress, principal, v=directions)
    !$acc end host_data
    call judge(stress, principal, directions)
    !$acc end data
  end subroutine analyse

  ! The plate is thick, and is pulled along x with a unit load. The hole has a unit radius.
  subroutine load_the_plate(stress)
    real(dp), intent(out) :: stress(3,3,angles,radii)
    real(dp) :: angle, near, c2, s2, c4, s4
    integer :: i, j

    !$acc parallel loop collapse(2) present(stress) private(angle, near, c2, s2, c4, s4)
    do j = 1, radii
      do i = 1, angles
        angle = 2*pi*i/angles
        near = 1/(1 + 0.02_dp*(j - 1))**2
        c2 = cos(2*angle)
        s2 = sin(2*angle)
        c4 = c2**2 - s2**2
        s4 = 2*s2*c2
        stress(:,:,i,j) = 0
        stress(1,1,i,j) = 1 - near*(1.5_dp*c2 + c4) + 1.5_dp*near**2*c4
        stress(2,2,i,j) = -near*(0.5_dp*c2 - c4) - 1.5_dp*near**2*c4
        stress(3,3,i,j) = poisson*(stress(1,1,i,j) + stress(2,2,i,j))
        stress(2,1,i,j) = -near*(0.5_dp*s2 + s4) + 1.5_dp*near**2*s4
        stress(1,2,i,j) = stress(2,1,i,j)
      end do
    end do
  end subroutine load_the_plate

  ! The principal stresses ascend. On a principal plane, the traction is along the normal.
  subroutine judge(stress, principal, directions)
    real(dp), intent(in) :: stress(3,3,angles,radii), principal(3,angles,radii)
    real(dp), intent(in) :: directions(3,3,angles,radii)
    real(dp) :: most, least, worst
    integer :: i, j, k, row

    most = 0
    least = 0
    worst = 0
    !$acc parallel loop collapse(4) present(stress, principal, directions) &
    !$acc reduction(max:most, worst) reduction(min:least)
    do j = 1, radii
      do i = 1, angles
        do k = 1, 3
          do row = 1, 3
            most = max(most, principal(3,i,j))
            least = min(least, principal(1,i,j))
            worst = max(worst, abs(sum(directions(:,k,i,j)**2) - 1), &
              abs(sum(stress(row,:,i,j)*directions(:,k,i,j)) - principal(k,i,j)*directions(row,k,i,j)))
          end do
        end do
      end do
    end do
    tension = most
    compression = least
    error = worst
  end subroutine judge
end program stresses
