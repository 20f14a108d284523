//! The C functions for trebuchet.

use crate::array::{Collector, raak_numbers};
use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::trebuchet::{Digits, Sink, Sum};
use raak_core::{ErrorKind, Parse};

#[cfg(not(feature = "strict"))]
use raak_core::trebuchet::Parser;
#[cfg(feature = "strict")]
use raak_core::trebuchet::StrictParser as Parser;

/// The state of a trebuchet parser. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_trebuchet {
    fixed: [u64; 22],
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

    fn finish(&mut self) -> Result<Sum, ErrorKind> {
        self.sum.finish()
    }

    /// The array is already empty, because every document starts with an init function.
    fn reset(&mut self) {
        self.sum.reset();
    }
}

/// `Parser::new` or `Parser::any_text`.
type NewParser = fn(Digits, CollectingSum) -> Parser<CollectingSum>;

/// Starts a document. `values` is `None` if C has passed a null pointer for the array.
unsafe fn init(
    state: *mut raak_trebuchet,
    new: NewParser,
    words: bool,
    values: Option<Collector<u8>>,
) -> raak_code {
    let digits = if words { Digits::AsciiAndWords } else { Digits::Ascii };
    let has_null_pointer = values.is_none();
    let sink = CollectingSum { values: values.unwrap_or(Collector::NONE), sum: Sum::new() };
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::init(state, has_null_pointer, || new(digits, sink)) }
}

/// The answer to a trebuchet document, and its warning.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_trebuchet_result {
    /// The sum of the lines' values. A value is a line's first and last digit, so `1abc2` gives 12.
    pub sum: u64,
    /// Warns of lines that have no digit and so add nothing, unless it is 0. It is the count of
    /// those lines. Blank lines and comments are not counted.
    pub digitless_lines: u64,
    /// The number of the first line without a digit, or 0 if there is none.
    pub first_digitless_line: u64,
}

/// Starts a trebuchet document. If `words` is true, "one" to "nine" count as digits too.
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_trebuchet_init"))]
pub unsafe extern "C" fn raak_trebuchet_init(state: *mut raak_trebuchet, words: bool) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { init(state, Parser::new, words, Some(Collector::NONE)) }
}

/// Works like `raak_trebuchet_init`, and also has the parser store each line's value in your array.
/// A line without a digit stores nothing. The struct and its items must stay valid until
/// `raak_trebuchet_finish` returns.
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_trebuchet_init_collecting"))]
pub unsafe extern "C" fn raak_trebuchet_init_collecting(
    state: *mut raak_trebuchet,
    words: bool,
    values: *mut raak_numbers,
) -> raak_code {
    // SAFETY: the header requires valid or null pointers, and an array that stays valid until finish.
    unsafe { init(state, Parser::new, words, Collector::new(values)) }
}

/// Works like `raak_trebuchet_init`, but the parser takes the first and the last digit of every line,
/// whatever else that line holds. The strict library lacks this function.
#[cfg(not(feature = "strict"))]
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_trebuchet_init_any_text"))]
pub unsafe extern "C" fn raak_trebuchet_init_any_text(state: *mut raak_trebuchet, words: bool) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { init(state, Parser::any_text, words, Some(Collector::NONE)) }
}

/// Works like `raak_trebuchet_init_any_text`, and stores the values as `raak_trebuchet_init_collecting`
/// does. The strict library lacks this function.
#[cfg(not(feature = "strict"))]
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_trebuchet_init_any_text_collecting"))]
pub unsafe extern "C" fn raak_trebuchet_init_any_text_collecting(
    state: *mut raak_trebuchet,
    words: bool,
    values: *mut raak_numbers,
) -> raak_code {
    // SAFETY: the header requires valid or null pointers, and an array that stays valid until finish.
    unsafe { init(state, Parser::any_text, words, Collector::new(values)) }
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
