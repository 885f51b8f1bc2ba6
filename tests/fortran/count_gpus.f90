! Prints the number of GPUs, for on_gpu.sh.
program count_gpus
  use ream, only: ream_device_count
  implicit none

  print "(i0)", ream_device_count()
end program count_gpus
