//! The SiFive HiFive1 rev B (FE310): pins, clocks, a tick and an interrupt.
//!
//! Its UART has no error flags. It drops a byte only while its FIFO is full, so a full FIFO counts as an
//! overrun.

#![no_std]
#![no_main]
#![allow(clippy::incompatible_msrv, reason = "Rust 1.88 is promised only for the library")]
#![allow(unsafe_code, reason = "a board file owns the registers and the interrupts")]

use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use defmt_rtt as _;
use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use hifive1::hal::e310x::interrupt::{CoreInterrupt, ExternalInterrupt, Priority};
use hifive1::hal::e310x::{CLINT, PLIC, Peripherals, Uart0, Wdog};
use hifive1::hal::serial::Serial;
use hifive1::hal::{gpio::GpioExt, time::U32Ext, wdog::WdogExt};
use raak_firmware::{Activity, Console, Flow, Inlet, LineFault, ReceiveQueue};
use riscv::register::{mcycle, mepc};

const WATCHDOG_KEY: u32 = 0x51F15E;
/// The size of the UART's receive FIFO.
const FIFO_BYTES: u8 = 8;
/// The first word of the flash. On a board, it holds the first instructions of the boot loader.
const BOOT_LOADER: *const [u8; 4] = 0x2000_0000 as _;

static NOW_MS: AtomicU32 = AtomicU32::new(0);
static COUNTS_PER_MS: AtomicU32 = AtomicU32::new(0);
static mut QUEUE: ReceiveQueue = ReceiveQueue::new();
static mut INLET: Option<Inlet<'static>> = None;

defmt::timestamp!("{=u32:ms}", NOW_MS.load(Ordering::Relaxed));

#[expect(missing_docs, reason = "the attribute `entry` makes `main` public")]
#[riscv_rt::entry]
fn main() -> ! {
    // SAFETY: `main` runs once, and nothing else takes the peripherals or names `QUEUE`.
    let (chip, queue) = unsafe { (Peripherals::steal(), (&raw mut QUEUE).as_mut_unchecked()) };
    // The watchdog keeps running through the reset that it causes.
    chip.wdog.configure().freeze();
    let clocks = hifive1::clock::configure(chip.prci, chip.aonclk, 64.mhz().into());
    // The code runs from flash. After boot, the clock of the flash is four times slower than it can be.
    hifive1::flash::configure_spi_flash(&chip.qspi0, &clocks);

    let pins = chip.gpio0.split();
    // The green LED is active-low.
    let led = pins.pin19.into_inverted_output();
    Serial::new(chip.uart0, (pins.pin17.into_iof0(), pins.pin16.into_iof0()), 115_200.bps(), clocks).listen();

    let (inlet, outlet) = queue.split();
    COUNTS_PER_MS.store(counts_per_ms(), Ordering::Relaxed);
    CLINT::mtimecmp0().write(0);
    // SAFETY: interrupts are off until the last line, and by then their handlers have what they need.
    unsafe {
        INLET = Some(inlet);
        PLIC::priorities().set_priority(ExternalInterrupt::UART0, Priority::P1);
        PLIC::ctx0().threshold().set_threshold(Priority::P0);
        PLIC::ctx0().enables().disable_all::<ExternalInterrupt>();
        PLIC::ctx0().enables().enable(ExternalInterrupt::UART0);
        CLINT::mtimer_enable();
        riscv::interrupt::enable();
    }

    // The chip has no random number generator, so games differ mostly by the timing of keys.
    let mut console = Console::new(outlet, Uart, led, mcycle::read() as u32);
    loop {
        // The handler masks its interrupt when the queue is full. The latest poll may have made room.
        // SAFETY: no critical section relies on this mask.
        unsafe { PLIC::enable() };
        if console.poll(NOW_MS.load(Ordering::Relaxed)) == Activity::Idle {
            // If a byte arrives between the poll and this sleep, it waits for the next tick at worst.
            riscv::asm::wfi();
        }
    }
}

/// Detects the rate of the timer. On the chip it counts at 32,768 Hz, so two reads in a row seldom
/// differ. In older versions of QEMU it counts at 10 MHz, so two reads in a row usually differ.
fn counts_per_ms() -> u32 {
    let mut previous = 0;
    let changes =
        (0..512).filter(|_| core::mem::replace(&mut previous, CLINT::mtime().read()) != previous).count();
    if changes < 64 { 33 } else { 10_000 }
}

#[riscv_rt::core_interrupt(CoreInterrupt::MachineTimer)]
fn tick() {
    CLINT::mtimecmp0().write(CLINT::mtime().read() + u64::from(COUNTS_PER_MS.load(Ordering::Relaxed)));
    NOW_MS.fetch_add(1, Ordering::Relaxed);
}

#[riscv_rt::external_interrupt(ExternalInterrupt::UART0)]
fn receive() {
    // SAFETY: once interrupts are on only this handler touches `INLET`, and they do not nest.
    let inlet = unsafe { (&raw mut INLET).as_mut_unchecked() };
    if inlet.as_mut().is_none_or(|inlet| inlet.take_from(&mut Uart) == Flow::Paused) {
        PLIC::disable();
        // The chip raises the interrupt again while a byte waits. QEMU forgets it, unless `ie` is written.
        Uart.registers().ie().modify(|_, w| w);
    }
}

/// The HAL's `Serial` implements an older version of `embedded-io`, so this type uses the registers directly.
struct Uart;

impl Uart {
    fn registers(&self) -> Uart0 {
        // SAFETY: the handler only receives and the main loop only sends, through other registers.
        unsafe { Uart0::steal() }
    }

    fn is_fifo_full(&self) -> bool {
        // The flag `rxwm` is set while the FIFO holds more bytes than the watermark.
        self.set_watermark(FIFO_BYTES - 1);
        let is_full = self.registers().ip().read().rxwm().bit();
        self.set_watermark(0);
        is_full
    }

    fn set_watermark(&self, bytes: u8) {
        // SAFETY: every value of this field is a valid watermark.
        self.registers().rxctrl().modify(|_, w| unsafe { w.counter().bits(bytes) });
    }
}

/// Whether the sender waits while the FIFO is full. Only QEMU does, and it keeps the FIFO full during any
/// paste. `demo-embedded/run` tells the image so, by loading `hifive1/qemu-mark` in place of a boot loader.
fn has_flow_control() -> bool {
    // SAFETY: the flash is always mapped, and nothing writes to it.
    unsafe { BOOT_LOADER.read_volatile() == *b"QEMU" }
}

impl ErrorType for Uart {
    type Error = LineFault;
}

impl ReadReady for Uart {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(self.registers().ip().read().rxwm().bit())
    }
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        while !self.read_ready()? {}
        // Only a read makes room, so a FIFO that has dropped a byte is still full here.
        let may_have_lost = self.is_fifo_full() && !has_flow_control();
        // The byte is taken in any case, so that the next read gets past the fault.
        *first = self.registers().rxdata().read().data().bits();
        if may_have_lost { Err(LineFault::Overrun) } else { Ok(1) }
    }
}

impl WriteReady for Uart {
    fn write_ready(&mut self) -> Result<bool, LineFault> {
        Ok(!self.registers().txdata().read().full().bit())
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        let Some(&byte) = bytes.first() else { return Ok(0) };
        while !self.write_ready()? {}
        // SAFETY: any byte may be sent.
        self.registers().txdata().write(|w| unsafe { w.data().bits(byte) });
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        while !self.registers().ip().read().txwm().bit() {}
        Ok(())
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    log_and_reset(&|| match info.location() {
        Some(at) => defmt::error!("panic at {=str}:{=u32}", at.file(), at.line()),
        None => defmt::error!("panic"),
    })
}

// SAFETY: the name is unique. The build script makes it riscv-rt's `ExceptionHandler`.
#[unsafe(no_mangle)]
extern "C" fn hard_fault(_: &riscv_rt::TrapFrame) -> ! {
    log_and_reset(&|| defmt::error!("hard fault at {=usize:#x}", mepc::read()))
}

fn log_and_reset(log: &dyn Fn()) -> ! {
    static FAILING: AtomicBool = AtomicBool::new(false);
    riscv::interrupt::disable();
    // If the fault happened inside the logger, logging panics and this function runs a second time.
    // That second run must not log again.
    if !FAILING.swap(true, Ordering::Relaxed) {
        log();
    }
    // The reset empties the log, so give a debug probe half a second to read it.
    wait_ms(500);
    // SAFETY: nothing else runs any more, and any key and timeout may be written.
    unsafe {
        let watchdog = Wdog::steal();
        // The watchdog locks again after each write, and the HAL's `set_cmp` does not unlock it.
        watchdog.wdogkey().write(|w| w.bits(WATCHDOG_KEY));
        watchdog.wdogcmp().write(|w| w.value().bits(32));
        watchdog.configure().enable().enable_reset().freeze();
    }
    wait_ms(100);
    // Only a QEMU that lacks the watchdog gets this far, so restart the program by hand.
    // SAFETY: `_start` sets up all of RAM again.
    unsafe { core::arch::asm!("tail _start", options(noreturn)) }
}

fn wait_ms(ms: u32) {
    let end = CLINT::mtime().read() + u64::from(ms * COUNTS_PER_MS.load(Ordering::Relaxed));
    while CLINT::mtime().read() < end {}
}
