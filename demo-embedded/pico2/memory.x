MEMORY
{
  FLASH : ORIGIN = 0x10000000, LENGTH = 4096K
  RAM : ORIGIN = 0x20000000, LENGTH = 512K
}

/* The boot ROM starts an image only if its first 4 KiB hold a block that describes the image.
   embassy-rp puts that block in the section .start_block. */
SECTIONS
{
  .start_block : ALIGN(4)
  {
    KEEP(*(.start_block));
    . = ALIGN(8);
  } > FLASH
}
INSERT AFTER .vector_table;

_stext = ADDR(.start_block) + SIZEOF(.start_block);
