/* Far less than the nRF51822 has, so that the image is shown to fit a small chip. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 16K
  RAM : ORIGIN = 0x20000000, LENGTH = 2K
}
