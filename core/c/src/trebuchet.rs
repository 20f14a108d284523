//! The C functions for trebuchet.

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

/// The state of a trebuchet parser. Its fields are private.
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

/// The answer to a trebuchet document, and its warnings.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_trebuchet_result {
    /// The sum of the lines' values. A value is a line's first and last digit, so `1abc2` gives 12.
    pub sum: u64,
    /// Warns of lines that have no digit and so add nothing, unless it is 0. It is the count of
    /// those lines. Blank lines are not counted.
    pub digitless_lines: u64,
    /// The number of the first line without a digit, or 0 if there is none.
    pub first_digitless_line: u64,
    /// Warns that the document may be some other text, unless it is 0. It is the count of lines that
    /// have a value, but hold several words (such as `Total: 132`) or over 255 characters.
    pub several_word_lines: u64,
    /// The number of the first line that `several_word_lines` counts, or 0 if there is none.
    pub first_several_word_line: u64,
}

/// Starts a trebuchet document. If `words` is true, "one" to "nine" count as digits too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_init(state: *mut raak_trebuchet, words: bool) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::init(state, false, || parser(words, Collector::NONE)) }
}

/// Works like `raak_trebuchet_init`, and also has the parser store each line's value in your array.
/// A line without a digit stores nothing. The struct and its items must stay valid until
/// `raak_trebuchet_finish` returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_init_collecting(
    state: *mut raak_trebuchet,
    words: bool,
    values: *mut raak_numbers,
) -> raak_code {
    // SAFETY: the header requires valid or null pointers, and an array that stays valid until finish.
    unsafe {
        let values = Collector::new(values);
        state::init(state, values.is_none(), || parser(words, values.unwrap_or(Collector::NONE)))
    }
}

/// Parses the next `length` bytes of the document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_feed(
    state: *mut raak_trebuchet,
    bytes: *const c_void,
    length: usize,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::feed(state, bytes, length) }
}

/// Ends the document. If it returns `RAAK_OK`, it has written the answer to `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_finish(
    state: *mut raak_trebuchet,
    result: *mut raak_trebuchet_result,
) -> raak_code {
    state::code(|| {
        // SAFETY: the header requires each pointer to be valid or null.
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

/// Writes the code and the position of the document's first error to `error`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_error(
    state: *const raak_trebuchet,
    error: *mut raak_error,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::error(state, error) }
}

/// Writes the message of the document's first error to `buffer`, as a NUL-terminated string of at
/// most `size` bytes. The string is empty if the document has no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_trebuchet_message(
    state: *const raak_trebuchet,
    buffer: *mut c_char,
    size: usize,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::message(state, buffer, size) }
}
