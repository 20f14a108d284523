# shellcheck shell=bash disable=SC2034
# What the scripts know about each board. Sets target, binary, emulator, machine for QEMU, and
# uf2_family for a board that takes such a file.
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
