! Overwrites x with the solution of a x = x, for real or complex a. The diagonal keeps reciprocals.
integer :: i, j, k, p

do k = 1, n
  p = k
  do i = k + 1, n
    if (weight(a(i,k)) > weight(a(p,k))) p = i
  end do
  if (p /= k) then
    do j = k, n
      held = a(k,j)
      a(k,j) = a(p,j)
      a(p,j) = held
    end do
    do j = 1, sides
      held = x(k,j)
      x(k,j) = x(p,j)
      x(p,j) = held
    end do
  end if
  held = 1/a(k,k)
  a(k,k) = held
  do i = k + 1, n
    a(i,k) = held*a(i,k)
  end do
  do j = k + 1, n
    held = a(k,j)
    do i = k + 1, n
      a(i,j) = a(i,j) - held*a(i,k)
    end do
  end do
  do j = 1, sides
    held = x(k,j)
    do i = k + 1, n
      x(i,j) = x(i,j) - held*a(i,k)
    end do
  end do
end do
do j = 1, sides
  do k = n, 1, -1
    held = x(k,j)*a(k,k)
    x(k,j) = held
    do i = 1, k - 1
      x(i,j) = x(i,j) - held*a(i,k)
    end do
  end do
end do
