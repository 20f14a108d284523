//! Zeeslag.

use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::zeeslag::{Axes, Coordinate, Grid, Parser, Sink, is_geraakt};
use raak_core::{ErrorKind, Parse};

/// A zeeslag parser. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_zeeslag {
    fixed: [u64; 22],
    words: [usize; 10],
}

impl State for raak_zeeslag {
    type Parser = Parser<Callback>;
}

const _: () = state::assert_layout::<raak_zeeslag>(216, 256);

/// Hears the answer to a coordinate, such as 'B' and 9: `raak` is true for Raak, and false for Water.
/// It must not use the parser that calls it.
pub type raak_shot_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, letter: c_char, number: u8, raak: bool)>;

pub(crate) struct Callback {
    function: unsafe extern "C" fn(*mut c_void, c_char, u8, bool),
    context: *mut c_void,
}

impl Sink for Callback {
    type Output = ();

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        // SAFETY: C has given this function for this context.
        unsafe { (self.function)(self.context, at.letter() as c_char, at.number(), is_geraakt(grid, at)) };
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

/// Starts a document. In a grid without row labels the letter is the column, or with `letter_is_row`
/// the row. `context` is only handed to the callback, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_init(
    state: *mut raak_zeeslag,
    letter_is_row: bool,
    callback: raak_shot_callback,
    context: *mut c_void,
) -> raak_code {
    let Some(function) = callback else { return raak_code::RAAK_NULL_POINTER };
    let axes = if letter_is_row { Axes::LetterIsRow } else { Axes::LetterIsColumn };
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, || Parser::new(axes, Callback { function, context })) }
}

/// Reads the next `length` bytes of the document. Each coordinate is answered as its line ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_feed(
    state: *mut raak_zeeslag,
    bytes: *const c_void,
    length: usize,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::feed(state, bytes, length) }
}

/// Ends the document, and so its last line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_finish(state: *mut raak_zeeslag) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    state::code(|| Ok(unsafe { state::parser_mut(state) }?.finish()?))
}

/// Looks up a square, once the grid's last line has ended. The document needs no coordinates for this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_is_geraakt(
    state: *const raak_zeeslag,
    letter: c_char,
    number: u8,
    raak: *mut bool,
) -> raak_code {
    state::code(|| {
        // SAFETY: the caller keeps the header's rule for pointers.
        let (parser, raak) = unsafe { (state::parser(state)?, state::output(raak)?) };
        // A `char` of C is signed on some targets.
        let square = Coordinate::new(letter.to_ne_bytes()[0].into(), number);
        let (grid, at) = parser.grid().zip(square).ok_or(raak_code::RAAK_NO_SQUARE)?;
        raak.write(is_geraakt(grid, at));
        Ok(())
    })
}

/// Gives the code and the place of the document's fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_error(state: *const raak_zeeslag, error: *mut raak_error) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::error(state, error) }
}

/// Writes the message for that fault as a string, which is empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_message(
    state: *const raak_zeeslag,
    buffer: *mut c_char,
    size: usize,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::message(state, buffer, size) }
}
