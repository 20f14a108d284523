/* These sizes are far below those of the nRF51822, to prove that the image fits a small chip. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 16K
  RAM : ORIGIN = 0x20000000, LENGTH = 2K
}
