//! The console on the host, behind a UART that has byte times and a FIFO.
//!
//! QEMU ignores the baud rate and never overruns, so timing is tested here.

use embedded_hal::digital::{self, OutputPin};
use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use raak::link::Wire;
use raak_firmware::{Activity, Console, Flow, Inlet, LineFault, Outlet, ReceiveQueue};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

/// Ten bits at 115200 baud.
const BYTE_TIME: Duration = Duration::from_nanos(86_806);
/// A byte time is 1,389 cycles on the micro:bit. The benchmark shows that two polls fit in that.
const POLLS_PER_BYTE: usize = 2;

#[derive(Default)]
struct Registers {
    fifo: VecDeque<u8>,
    fault: Option<LineFault>,
    sending: Option<u8>,
    led: bool,
    /// Byte times since the console looked at its queue, and the most that there have been.
    unread: usize,
    longest_unread: usize,
    /// The bytes that the console has read from its queue in the latest poll.
    just_read: usize,
}

/// The UART, and the LED's pin.
#[derive(Clone, Default)]
struct Peripherals(Rc<RefCell<Registers>>);

/// The console's end of the queue. It records when the console looks at it.
struct Watched(Outlet<'static>, Peripherals);

pub struct Simulation {
    peripherals: Peripherals,
    inlet: Inlet<'static>,
    console: Console<Watched, Peripherals, Peripherals>,
    to_device: VecDeque<u8>,
    from_device: VecDeque<u8>,
    now: Duration,
    /// While set, the interrupt runs but the main loop does not.
    pub stalled: bool,
    /// The size of the UART's FIFO. The default is six bytes, as on the micro:bit.
    pub fifo_bytes: usize,
    /// How many byte times the main loop computes for each byte that it reads. The default is none.
    pub cost_per_byte: usize,
    /// The byte times until the main loop has finished computing.
    computing: usize,
    pub overruns: usize,
}

impl Default for Simulation {
    fn default() -> Self {
        let (peripherals, (inlet, outlet)) =
            (Peripherals::default(), Box::leak(Box::new(ReceiveQueue::new())).split());
        let console =
            Console::new(Watched(outlet, peripherals.clone()), peripherals.clone(), peripherals.clone(), 0);
        let (to_device, from_device) = Default::default();
        Self {
            peripherals,
            inlet,
            console,
            to_device,
            from_device,
            now: Duration::ZERO,
            stalled: false,
            fifo_bytes: 6,
            cost_per_byte: 0,
            computing: 0,
            overruns: 0,
        }
    }
}

impl Simulation {
    /// A device at its prompt.
    pub fn booted() -> Self {
        let mut device = Self::default();
        device.paste("");
        device
    }

    /// Resets the device. Bytes that are on the line stay there.
    pub fn reset(&mut self) {
        let old = std::mem::take(self);
        (self.to_device, self.from_device, self.now) = (old.to_device, old.from_device, old.now);
    }

    /// Sends `bytes` back to back, and returns all that the device says until it is quiet.
    pub fn paste(&mut self, bytes: impl AsRef<[u8]>) -> String {
        self.to_device.extend(bytes.as_ref());
        while self.step() {}
        String::from_utf8_lossy(&Vec::from(std::mem::take(&mut self.from_device))).into()
    }

    /// Runs until the line to the device is empty.
    pub fn deliver(&mut self) {
        while !self.to_device.is_empty() {
            self.step();
        }
    }

    pub fn raise(&mut self, fault: LineFault) {
        self.peripherals.0.borrow_mut().fault = Some(fault);
    }

    pub fn led(&self) -> bool {
        self.peripherals.0.borrow().led
    }

    pub fn longest_unread(&self) -> usize {
        self.peripherals.0.borrow().longest_unread
    }

    /// Simulates one byte time. Returns whether anything is still under way.
    fn step(&mut self) -> bool {
        self.now += BYTE_TIME;
        {
            let mut uart = self.peripherals.0.borrow_mut();
            uart.unread += 1;
            uart.longest_unread = uart.longest_unread.max(uart.unread);
            self.from_device.extend(uart.sending.take());
            uart.fifo.extend(self.to_device.pop_front());
            if uart.fifo.len() > self.fifo_bytes {
                uart.fifo.pop_back();
                uart.fault = Some(LineFault::Overrun);
                self.overruns += 1;
            }
        }
        let mut busy = self.computing > 0;
        self.computing = self.computing.saturating_sub(1);
        for _ in 0..POLLS_PER_BYTE {
            while self.peripherals.read_ready() == Ok(true)
                && self.inlet.take_from(&mut self.peripherals) == Flow::Open
            {}
            if !self.stalled && self.computing == 0 {
                busy |= self.console.poll(self.now.as_millis() as u32) == Activity::Busy;
                self.computing =
                    self.cost_per_byte * std::mem::take(&mut self.peripherals.0.borrow_mut().just_read);
            }
        }
        busy || !self.to_device.is_empty() || self.peripherals.0.borrow().sending.is_some()
    }
}

impl Wire for Simulation {
    fn send(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        self.to_device.extend(bytes);
        Ok(())
    }

    /// Like a USB bridge, it hands over bytes in batches.
    fn receive(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if !(0..32).all(|_| self.step()) && self.from_device.is_empty() {
            self.now += Duration::from_millis(20);
        }
        std::io::Read::read(&mut self.from_device, buffer)
    }

    fn now(&self) -> Duration {
        self.now
    }
}

impl ErrorType for Watched {
    type Error = LineFault;
}

impl ReadReady for Watched {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        self.1.0.borrow_mut().unread = 0;
        self.0.read_ready()
    }
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        self.0.read(buffer).inspect(|count| self.1.0.borrow_mut().just_read += count)
    }
}

impl ErrorType for Peripherals {
    type Error = LineFault;
}

impl ReadReady for Peripherals {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        let uart = self.0.borrow();
        Ok(uart.fault.is_some() || !uart.fifo.is_empty())
    }
}

impl Read for Peripherals {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        let mut uart = self.0.borrow_mut();
        uart.fault.take().map_or(Ok(()), Err)?;
        buffer[0] = uart.fifo.pop_front().expect("a read that would block");
        Ok(1)
    }
}

impl WriteReady for Peripherals {
    fn write_ready(&mut self) -> Result<bool, LineFault> {
        Ok(self.0.borrow().sending.is_none())
    }
}

impl Write for Peripherals {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        assert!(self.0.borrow_mut().sending.replace(bytes[0]).is_none(), "a write that would block");
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        panic!("a flush would block")
    }
}

impl digital::ErrorType for Peripherals {
    type Error = Infallible;
}

impl OutputPin for Peripherals {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().led = false;
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().led = true;
        Ok(())
    }
}
