! A sparse matrix keeps its arrays' addresses, so no call may compile that could hand it a copy.
! The build defines ARGUMENT, and only `kept` is right.
subroutine csr_mistakes(m, indices, kept, plain)
  use ream, only: ream_csr, ream_csr_create
  implicit none
  type(ream_csr), intent(inout) :: m
  integer, intent(in), target :: indices(:)
  real, intent(in), target :: kept(:)
  real, intent(in) :: plain(:)

  call ream_csr_create(m, indices, indices, ARGUMENT)
end subroutine csr_mistakes
