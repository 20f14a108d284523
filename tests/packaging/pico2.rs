//! Checks the Pico 2's UF2 file as the chip's boot ROM would. The image is not run, because no emulator
//! for that chip is accurate enough.

use raak_tests::commands::{command, root, run_with_input, stdout_of};

const FLASH: u32 = 0x1000_0000;
const RAM_END: u32 = 0x2008_0000;
const SECURE_ARM_FAMILY: u32 = 0xE48B_FF59;

/// Checks the header of each block, and returns the words that the file writes to flash.
fn flashed(uf2: &[u8]) -> Vec<u32> {
    let words: Vec<u32> = uf2.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap())).collect();
    let count = words.len() as u32 / 128;
    let mut flash = Vec::new();
    for (index, block) in (0..).zip(words.chunks(128)) {
        let header =
            [0x0A32_4655, 0x9E5D_5157, 0x2000, FLASH + 256 * index, 256, index, count, SECURE_ARM_FAMILY];
        assert_eq!((&block[..8], block[127]), (&header[..], 0x0AB1_6F30));
        flash.extend(&block[8..8 + 64]);
    }
    flash
}

#[test]
fn the_file_has_its_family_its_vectors_and_its_boot_block() {
    let elf = stdout_of(command(root().join("demo-embedded/build")).arg("pico2"));
    let flash = flashed(&std::fs::read(format!("{}.uf2", elf.trim_end())).unwrap());
    let (stack, reset) = (flash[0], flash[1]);
    assert_eq!(stack, RAM_END);
    assert!(reset % 2 == 1 && (FLASH..FLASH + 4 * flash.len() as u32).contains(&reset));
    // The five words are: the start marker, the item "secure ARM executable for the RP2350", the item
    // that ends the list, the offset of the next block (0 is this block), and the end marker.
    let boot_block = [0xFFFF_DED3, 0x1021_0142, 0x0000_01FF, 0, 0xAB12_3579];
    assert!(flash[..1024].windows(5).any(|words| words == boot_block));
}

#[test]
fn run_says_that_it_has_no_emulator() {
    let run = run_with_input(command(root().join("demo-embedded/run")).arg("pico2"), "");
    assert!(run.status == Some(2) && run.stderr.contains("no emulator"), "{}", run.stderr);
}
