#![no_main]

use embedded_hal::digital::{self, OutputPin};
use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use raak_core::link::{CANCEL, Encoder};
use raak_firmware::{Activity, Console, LineFault};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::convert::Infallible;

/// These bytes stand for a fault on the line, and for a long silence.
const FAULT: u8 = 0xFD;
const SILENCE: u8 = 0xFC;

// The input goes in as keys, and again as the body of a request. The console must still answer.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut input = [bytes, &[CANCEL]].concat();
    let mut encoder = Encoder::start(|byte| input.push(byte));
    b"1 ".iter().chain(bytes).for_each(|&byte| encoder.push(byte, |byte| input.push(byte)));
    encoder.finish(|byte| input.push(byte));
    input.extend(b"\x03trebuchet\n7\n.\n");

    let board = Board { ready_one_in: 1 + bytes.len() % 3, ..Board::default() };
    let mut console = Console::new(&board, &board, &board, 0);
    for (burst, now_ms) in input.split(|&byte| byte == SILENCE).zip((0..).step_by(2000)) {
        while console.poll(now_ms) == Activity::Busy {}
        board.received.borrow_mut().extend(burst);
        while console.poll(now_ms) == Activity::Busy {}
    }
    assert!(board.sent.borrow().ends_with(b"\n= 77\r\n> "));
});

#[derive(Default)]
struct Board {
    received: RefCell<VecDeque<u8>>,
    sent: RefCell<Vec<u8>>,
    /// How slow the transmitter is.
    ready_one_in: usize,
    asked: Cell<usize>,
}

impl ErrorType for &Board {
    type Error = LineFault;
}

impl ReadReady for &Board {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(!self.received.borrow().is_empty())
    }
}

impl Read for &Board {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        buffer[0] = self.received.borrow_mut().pop_front().expect("a read that would block");
        if buffer[0] == FAULT { Err(LineFault::Framing) } else { Ok(1) }
    }
}

impl WriteReady for &Board {
    fn write_ready(&mut self) -> Result<bool, LineFault> {
        Ok(self.asked.replace(self.asked.get() + 1).is_multiple_of(self.ready_one_in))
    }
}

impl Write for &Board {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        self.sent.borrow_mut().extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        panic!("a flush would block")
    }
}

impl digital::ErrorType for &Board {
    type Error = Infallible;
}

impl OutputPin for &Board {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
