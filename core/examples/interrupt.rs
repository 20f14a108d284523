//! Feeds a parser in a `static` one byte at a time, as a UART's interrupt handler would.

use core::cell::RefCell;
use critical_section::Mutex;
use raak_core::trebuchet::{Digits, Parser, Sum};
use raak_core::{Error, Parse};

const FRESH: Parser<Sum> = Parser::new(Digits::AsciiAndWords, Sum::new());
static PARSER: Mutex<RefCell<Parser<Sum>>> = Mutex::new(RefCell::new(FRESH));

/// The body of the interrupt handler.
fn on_byte(byte: u8) {
    // The parser keeps its first error for `finish`, so the handler has nothing to report.
    let _ = critical_section::with(|section| PARSER.borrow_ref_mut(section).feed(&[byte]));
}

/// Called by the main loop when the document has ended. The next one starts afresh.
fn take_answer() -> Result<u64, Error> {
    let mut parser = critical_section::with(|section| PARSER.replace(section, FRESH));
    Ok(parser.finish()?.sum)
}

fn main() {
    b"two1nine\n7pqrstsixteen\n".iter().copied().for_each(on_byte);
    assert_eq!(take_answer(), Ok(29 + 76));

    b"1\0".iter().copied().for_each(on_byte);
    assert_eq!(take_answer().map_err(|error| error.position.column), Err(2));
}
