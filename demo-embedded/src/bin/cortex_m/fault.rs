//! What the Cortex-M boards do after a panic or a hard fault: log it, and reset.

#![allow(unsafe_code, reason = "cortex-m-rt wants the hard fault's handler declared so")]

use core::sync::atomic::{AtomicBool, Ordering};
use cortex_m_rt::{ExceptionFrame, exception};

/// On a Cortex-M0. The M0+ takes three.
const CYCLES_PER_DELAY_COUNT: u32 = 4;

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    log_and_reset(&|| match info.location() {
        Some(at) => defmt::error!("panic at {=str}:{=u32}", at.file(), at.line()),
        None => defmt::error!("panic"),
    })
}

// SAFETY: the fault may have struck inside a critical section. Only the logger is used, and nothing
// runs on afterwards.
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    log_and_reset(&|| defmt::error!("hard fault at {=u32:#x}", frame.pc()))
}

fn log_and_reset(log: &dyn Fn()) -> ! {
    static FAILING: AtomicBool = AtomicBool::new(false);
    cortex_m::interrupt::disable();
    // The logger panics if the fault struck inside it.
    if !FAILING.load(Ordering::Relaxed) {
        FAILING.store(true, Ordering::Relaxed);
        log();
    }
    // The reset empties the log, so give a probe about half a second to read it.
    cortex_m::asm::delay(crate::CLOCK_HZ / 2 / CYCLES_PER_DELAY_COUNT);
    cortex_m::peripheral::SCB::sys_reset()
}
