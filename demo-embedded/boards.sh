# shellcheck shell=bash disable=SC2034
# `choose_board NAME` sets the variables that describe a board to the other scripts:
#
#   target      the Rust target
#   binary      the name of the binary in Cargo.toml
#   emulator    the program that runs the image, or "none"
#   machine     QEMU's name for the board, if QEMU is the emulator
#   uf2_family  the chip's family id in a UF2 file, or empty if the board takes a .hex file
choose_board() {
    binary=$1 uf2_family=
    case $1 in
        pico) target=thumbv6m-none-eabi emulator=rp2040js uf2_family=0xE48BFF56 ;;
        pico2) target=thumbv8m.main-none-eabihf binary=pico emulator=none uf2_family=0xE48BFF59 ;;
        microbit | tiny) target=thumbv6m-none-eabi emulator=qemu-system-arm machine=microbit ;;
        hifive1) target=riscv32imac-unknown-none-elf emulator=qemu-system-riscv32 machine=sifive_e,revb=true ;;
        *) echo "error: found the board '$1', expected pico, pico2, tiny, microbit or hifive1" >&2; exit 2 ;;
    esac
}
