//! The smallest useful firmware: the strict parsers and one loop, on the chip of the micro:bit v1.

#![no_std]
#![no_main]
#![allow(unsafe_code, reason = "a board file owns the registers")]

#[path = "../nrf51/uart.rs"]
mod uart;

use nrf51_hal::gpio::p0;
use nrf51_hal::pac::{Peripherals, UART0};
use raak_firmware::tiny::{Input, answer};

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: this is the only place that takes the peripherals. The receiver and the transmitter
    // use different registers of the UART.
    let (chip, registers) = unsafe { (Peripherals::steal(), &*UART0::ptr()) };
    let pins = p0::Parts::new(chip.GPIO);
    let mut transmitter = uart::start(chip.UART0, chip.CLOCK, pins.p0_24, pins.p0_25);
    let mut input = Input::new(uart::Receiver(registers));
    loop {
        // The input of a UART never ends, so the result is always `Status::Ready`.
        answer(&mut input, &mut transmitter);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
