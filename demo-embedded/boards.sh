# shellcheck shell=bash disable=SC2034
# What the scripts know about each board. Sets target, emulator and, for QEMU, machine.
choose_board() {
    case $1 in
        pico) target=thumbv6m-none-eabi emulator=rp2040js ;;
        microbit | tiny) target=thumbv6m-none-eabi emulator=qemu-system-arm machine=microbit ;;
        hifive1) target=riscv32imac-unknown-none-elf emulator=qemu-system-riscv32 machine=sifive_e,revb=true ;;
        *) echo "error: found the board '$1', expected pico, tiny, microbit or hifive1" >&2; exit 2 ;;
    esac
}
