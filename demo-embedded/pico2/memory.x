MEMORY
{
  FLASH : ORIGIN = 0x10000000, LENGTH = 4096K
  RAM : ORIGIN = 0x20000000, LENGTH = 512K
}

/* The boot ROM starts only an image that describes itself in a block within its first 4 KiB. */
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
