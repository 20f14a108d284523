// Loads and starts a UF2 file as the chip's boot ROM would, because the emulator comes without that ROM.

const FLASH_START = 0x10000000;
const BLOCK_BYTES = 512;
const RP2040_FAMILY = 0xe48bff56;
const BOOT2_BYTES = 256;
const BOOT2_OFFSET_IN_RAM = 0x41f00;
const RAM_START = 0x20000000;
const UNDEFINED_INSTRUCTIONS = 0xde00de00;

/**
 * Writes the image to flash, and makes the core start at the image's second boot stage. That stage is
 * the first 256 bytes of flash, which the ROM copies to RAM.
 * @param {import('rp2040js').RP2040} chip
 * @param {Buffer} uf2
 */
export function boot(chip, uf2) {
  for (let start = 0; start < uf2.length; start += BLOCK_BYTES) {
    writeBlock(chip.flash, uf2.subarray(start, start + BLOCK_BYTES), start / BLOCK_BYTES, uf2.length / BLOCK_BYTES);
  }
  const boot2 = Buffer.from(chip.flash.subarray(0, BOOT2_BYTES));
  if (crc32Mpeg2(boot2.subarray(0, -4)) !== boot2.readUInt32LE(BOOT2_BYTES - 4)) {
    throw new Error('the second boot stage fails its checksum');
  }
  chip.sram.set(boot2, BOOT2_OFFSET_IN_RAM);
  chip.core.PC = RAM_START + BOOT2_OFFSET_IN_RAM;
  chip.core.SP = RAM_START + BOOT2_OFFSET_IN_RAM;
  // With no return address, the second stage goes on to the image's reset vector.
  chip.core.LR = 0;
  // A call from the firmware into the missing ROM then ends the run with an error.
  chip.bootrom.fill(UNDEFINED_INSTRUCTIONS);
}

/**
 * Checks one block of a UF2 file, and writes its payload to flash.
 * @param {Uint8Array} flash
 * @param {Buffer} block
 * @param {number} index
 * @param {number} count
 */
function writeBlock(flash, block, index, count) {
  /** @type {[field: string, offset: number, expected: number][]} */
  const fields = [
    ['first magic number', 0, 0x0a324655],
    ['second magic number', 4, 0x9e5d5157],
    ['flags', 8, 0x2000],
    ['payload size', 16, 256],
    ['block number', 20, index],
    ['block count', 24, count],
    ['family', 28, RP2040_FAMILY],
    ['last magic number', 508, 0x0ab16f30],
  ];
  for (const [field, offset, expected] of fields) {
    if (block.length < BLOCK_BYTES || block.readUInt32LE(offset) !== expected) {
      throw new Error(`block ${index} of the UF2 file has the wrong ${field}`);
    }
  }
  flash.set(block.subarray(32, 32 + 256), block.readUInt32LE(12) - FLASH_START);
}

/**
 * @param {Uint8Array} bytes
 * @returns {number}
 */
function crc32Mpeg2(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) {
      crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
    }
  }
  return crc >>> 0;
}
