//! What the Cortex-M boards do after a panic or a hard fault: log it, and reset.

#![allow(unsafe_code, reason = "cortex-m-rt requires the handler of a hard fault to be `unsafe`")]

use core::sync::atomic::{AtomicBool, Ordering};
use cortex_m_rt::{ExceptionFrame, exception};

/// The cycles that one count of `asm::delay` takes on a Cortex-M0. On an M0+ it takes three.
const CYCLES_PER_DELAY_COUNT: u32 = 4;

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    log_and_reset(&|| match info.location() {
        Some(at) => defmt::error!("panic at {=str}:{=u32}", at.file(), at.line()),
        None => defmt::error!("panic"),
    })
}

// SAFETY: the fault may have happened inside a critical section. The handler uses only the logger, and
// the interrupted code never resumes.
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    log_and_reset(&|| defmt::error!("hard fault at {=u32:#x}", frame.pc()))
}

fn log_and_reset(log: &dyn Fn()) -> ! {
    static FAILING: AtomicBool = AtomicBool::new(false);
    cortex_m::interrupt::disable();
    // If the fault happened inside the logger, logging panics and this function runs a second time.
    // That second run must not log again.
    if !FAILING.load(Ordering::Relaxed) {
        FAILING.store(true, Ordering::Relaxed);
        log();
    }
    // The reset empties the log, so give a debug probe about half a second to read it.
    cortex_m::asm::delay(crate::CLOCK_HZ / 2 / CYCLES_PER_DELAY_COUNT);
    cortex_m::peripheral::SCB::sys_reset()
}
