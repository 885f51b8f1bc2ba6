! The body of the loop over newton, for a constant n.
integer, value :: first, last, batch
real(dp) :: jacobian(n,n,batch), residual(n,batch), h(batch), y(n,batch)
logical :: active(batch)
integer :: k

!$acc parallel loop gang vector async(0) present(jacobian, residual, h, y, active)
do k = first, last
  call newton(jacobian(:,:,k), residual(:,k), h(k), y(:,k), active(k))
end do
