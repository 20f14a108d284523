//! The BBC micro:bit v1 (nRF51822): pins, clocks, a tick and an interrupt.

#![no_std]
#![no_main]
#![allow(clippy::incompatible_msrv, reason = "Rust 1.88 is promised only for the library")]
#![allow(unsafe_code, reason = "a board file owns the registers and the interrupts")]

#[path = "cortex_m/fault.rs"]
mod fault;
#[path = "nrf51/uart.rs"]
mod uart;

use core::sync::atomic::{AtomicU32, Ordering};
use cortex_m::peripheral::NVIC;
use cortex_m_rt::entry;
use defmt_rtt as _;
use nrf51_hal::Rng;
use nrf51_hal::gpio::{Level, p0};
use nrf51_hal::pac::{self, Interrupt, TIMER0, UART0, interrupt};
use raak_firmware::{Activity, Console, Flow, Inlet, ReceiveQueue};
use uart::Receiver;

const CLOCK_HZ: u32 = 16_000_000;

static NOW_MS: AtomicU32 = AtomicU32::new(0);
static mut INLET: Option<Inlet<'static>> = None;

defmt::timestamp!("{=u32:ms}", NOW_MS.load(Ordering::Relaxed));

#[entry]
fn main() -> ! {
    static mut QUEUE: ReceiveQueue = ReceiveQueue::new();

    // SAFETY: this is the only place that takes the peripherals.
    let chip = unsafe { pac::Peripherals::steal() };
    let pins = p0::Parts::new(chip.GPIO);
    let transmitter = uart::start(chip.UART0, chip.CLOCK, pins.p0_24, pins.p0_25);
    // This is the centre LED of the matrix. Its column is held low, so the pin of its row switches it.
    pins.p0_06.into_push_pull_output(Level::Low);
    let led = pins.p0_14.into_push_pull_output(Level::Low);

    let (inlet, outlet) = QUEUE.split();
    // SAFETY: the interrupt that uses it is still masked.
    unsafe { INLET = Some(inlet) };
    start_tick(&chip.TIMER0);

    let mut console = Console::new(outlet, transmitter, led, Rng::new(chip.RNG).random_u32());
    loop {
        // The handler masks its interrupt when the queue is full. The latest poll may have made room.
        // SAFETY: no critical section relies on this mask.
        unsafe { NVIC::unmask(Interrupt::UART0) };
        let now_ms = NOW_MS.load(Ordering::Relaxed);
        if console.poll(now_ms) == Activity::Idle {
            // Sleep until the next tick, even if bytes arrive. About a dozen bytes collect in the queue
            // by then, and handling them together takes far fewer instructions for each byte.
            while NOW_MS.load(Ordering::Relaxed) == now_ms {
                cortex_m::asm::wfi();
            }
        }
    }
}

/// Starts an interrupt every millisecond, which advances `NOW_MS`.
fn start_tick(timer: &TIMER0) {
    // SAFETY: 16 MHz divided by 2^4, counting to 1000, is a valid setting, and the handler shares
    // only an atomic.
    unsafe {
        timer.prescaler.write(|w| w.bits(4));
        timer.cc[0].write(|w| w.bits(1000));
        timer.shorts.write(|w| w.compare0_clear().enabled());
        timer.intenset.write(|w| w.compare0().set());
        timer.tasks_start.write(|w| w.bits(1));
        NVIC::unmask(Interrupt::TIMER0);
    }
}

#[interrupt]
fn TIMER0() {
    // SAFETY: after `start_tick`, only this handler touches the timer.
    let timer = unsafe { &*TIMER0::ptr() };
    timer.events_compare[0].reset();
    // Reading the register back completes the write. If the event were still set when the handler
    // returns, the handler would run a second time.
    timer.events_compare[0].read();
    NOW_MS.store(NOW_MS.load(Ordering::Relaxed).wrapping_add(1), Ordering::Relaxed);
}

#[interrupt]
fn UART0() {
    // SAFETY: once the interrupt is unmasked only this handler touches `INLET` and the UART's
    // receive registers, and it cannot interrupt itself.
    let (inlet, uart) = unsafe { ((&raw mut INLET).as_mut_unchecked(), &*UART0::ptr()) };
    if inlet.as_mut().is_none_or(|inlet| inlet.take_from(&mut Receiver(uart)) == Flow::Paused) {
        NVIC::mask(Interrupt::UART0);
    }
}
