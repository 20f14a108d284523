//! Trebuchet.

use crate::array::{Collector, raak_numbers};
use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::trebuchet::{Digits, Remark, Sink, Sum};
use raak_core::{ErrorKind, Parse};

#[cfg(not(feature = "strict"))]
use raak_core::trebuchet::Parser;
#[cfg(feature = "strict")]
use raak_core::trebuchet::StrictParser as Parser;

/// A trebuchet parser. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_trebuchet {
    fixed: [u64; 13],
    words: [usize; 6],
}

impl State for raak_trebuchet {
    type Parser = Parser<CollectingSum>;
}

pub(crate) struct CollectingSum {
    values: Collector<u8>,
    sum: Sum,
}

impl Sink for CollectingSum {
    type Output = Sum;

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        self.sum.line(number, value)?;
        value.map_or(Ok(()), |value| self.values.push(&value))
    }

    fn remark(&mut self, number: u64, remark: Remark) {
        self.sum.remark(number, remark);
    }

    fn wants_characters(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Result<Sum, ErrorKind> {
        self.sum.finish()
    }
}

fn parser(words: bool, values: Collector<u8>) -> Parser<CollectingSum> {
    let digits = if words { Digits::AsciiAndWords } else { Digits::Ascii };
    Parser::new(digits, CollectingSum { values, sum: Sum::new() })
}

/// The sum, and the warnings about it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_trebuchet_result {
    /// The answer.
    pub sum: u64,
    /// A warning unless 0: how many lines have no digit, and so add nothing.
    pub digitless_lines: u64,
    /// The first of those.
    pub first_digitless_line: u64,
    /// A warning unless 0: how many lines with a value hold several words.
    pub several_word_lines: u64,
    /// The first of those.
    pub first_several_word_line: u64,
}

/// Starts a document. With `words`, "one" to "nine" count as digits too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_init(state: *mut raak_trebuchet, words: bool) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, false, || parser(words, Collector::NONE)) }
}

/// As init, and stores the value of each line that has one. The array must stay valid until finish.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_init_collecting(
    state: *mut raak_trebuchet,
    words: bool,
    values: *mut raak_numbers,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers, for the array until finish.
    unsafe {
        let values = Collector::new(values);
        state::init(state, values.is_none(), || parser(words, values.unwrap_or(Collector::NONE)))
    }
}

/// Reads the next `length` bytes of the document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_feed(
    state: *mut raak_trebuchet,
    bytes: *const c_void,
    length: usize,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::feed(state, bytes, length) }
}

/// Ends the document. With `RAAK_OK`, it has written the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_finish(
    state: *mut raak_trebuchet,
    result: *mut raak_trebuchet_result,
) -> raak_code {
    state::code(|| {
        // SAFETY: the caller keeps the header's rule for pointers.
        let (parser, result) = unsafe { (state::parser_mut(state)?, state::output(result)?) };
        let total = parser.finish()?;
        result.write(raak_trebuchet_result {
            sum: total.sum,
            digitless_lines: total.warning.map_or(0, |lines| lines.count.get()),
            first_digitless_line: total.warning.map_or(0, |lines| lines.first_line),
            several_word_lines: total.several_words.map_or(0, |lines| lines.count.get()),
            first_several_word_line: total.several_words.map_or(0, |lines| lines.first_line),
        });
        Ok(())
    })
}

/// Gives the code and the place of the document's fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_error(
    state: *const raak_trebuchet,
    error: *mut raak_error,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::error(state, error) }
}

/// Writes the message for that fault as a string, which is empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_message(
    state: *const raak_trebuchet,
    buffer: *mut c_char,
    size: usize,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::message(state, buffer, size) }
}
