//! The C functions for zeeslag.

use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::zeeslag::{Axes, Coordinate, Grid, Sink, is_geraakt};
use raak_core::{ErrorKind, Parse};

#[cfg(not(feature = "strict"))]
use raak_core::zeeslag::Parser;
#[cfg(feature = "strict")]
use raak_core::zeeslag::StrictParser as Parser;

/// The state of a zeeslag parser. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_zeeslag {
    fixed: [u64; 49],
    words: [usize; 10],
}

impl State for raak_zeeslag {
    type Parser = Parser<Shots>;
}

/// All squares of a zeeslag grid.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_grid {
    /// Whether each square holds a ship. The first index is the number and the second is the letter.
    /// Both count from 0, so B9 is `ships[8][1]`.
    pub ships: [[bool; 10]; 10],
}

/// Your function that receives the answer to each coordinate. For B9, `letter` is 'B' and `number`
/// is 9. `raak` is true for a hit (Raak), and false for a miss (Water). The function must not pass
/// the state of the parser that calls it to any raak function.
pub type raak_shot_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, letter: c_char, number: u8, raak: bool)>;

pub(crate) struct Shots {
    /// It is `None` after `raak_zeeslag_init_grid`.
    callback: raak_shot_callback,
    context: *mut c_void,
}

impl Sink for Shots {
    type Output = ();

    fn wants_shots(&self) -> bool {
        self.callback.is_some()
    }

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        if let Some(callback) = self.callback {
            // SAFETY: the C program passed this function and this context to init together.
            unsafe { callback(self.context, at.letter() as c_char, at.number(), is_geraakt(grid, at)) };
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {}
}

fn parser(letter_is_row: bool, callback: raak_shot_callback, context: *mut c_void) -> Parser<Shots> {
    let axes = if letter_is_row { Axes::LetterIsRow } else { Axes::LetterIsColumn };
    Parser::new(axes, Shots { callback, context })
}

/// Starts a zeeslag document, which is a grid followed by coordinates such as B9. A coordinate's
/// letter is the column if `letter_is_row` is false, and the row if it is true. If the grid's rows
/// are labelled A to J, the letter is always the row. The bare labels 1 to 10 are an error if
/// `letter_is_row` is true.
///
/// The parser calls `callback` for each coordinate, and passes `context` on to it unchanged.
/// `context` may be NULL, but `callback` may not.
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_zeeslag_init"))]
pub unsafe extern "C" fn raak_zeeslag_init(
    state: *mut raak_zeeslag,
    letter_is_row: bool,
    callback: raak_shot_callback,
    context: *mut c_void,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::init(state, callback.is_none(), || parser(letter_is_row, callback, context)) }
}

/// Works like `raak_zeeslag_init`, for a program that wants only the grid. The document needs no
/// coordinates, and any that it has get no answer.
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_zeeslag_init_grid"))]
pub unsafe extern "C" fn raak_zeeslag_init_grid(state: *mut raak_zeeslag, letter_is_row: bool) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::init(state, false, || parser(letter_is_row, None, core::ptr::null_mut())) }
}

/// Parses the next `length` bytes of the document. It calls the callback at the end of each line
/// that holds a coordinate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_feed(
    state: *mut raak_zeeslag,
    bytes: *const c_void,
    length: usize,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::feed(state, bytes, length) }
}

/// Ends the document. If the last coordinate has no line end after it, this calls the callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_finish(state: *mut raak_zeeslag) -> raak_code {
    state::code(|| {
        // SAFETY: the header requires each pointer to be valid or null.
        let parser = unsafe { state::parser_mut(state) }?;
        Ok(parser.finish()?)
    })
}

/// Looks up one square, such as 'B' and 9, and sets `*raak` to whether it holds a ship. ("Is geraakt"
/// is Dutch for "is hit".) It works as soon as the grid's last line has ended, even if the document
/// has no coordinates or a mistyped one. See `RAAK_NO_SQUARE` for when it gives no answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_is_geraakt(
    state: *const raak_zeeslag,
    letter: c_char,
    number: u8,
    raak: *mut bool,
) -> raak_code {
    state::code(|| {
        // SAFETY: the header requires each pointer to be valid or null.
        let (parser, raak) = unsafe { (state::parser(state)?, state::output(raak)?) };
        // A `char` of C is signed on some targets.
        let square = Coordinate::new(letter.to_ne_bytes()[0].into(), number);
        let (grid, square) = parser.grid().zip(square).ok_or(raak_code::RAAK_NO_SQUARE)?;
        raak.write(is_geraakt(grid, square));
        Ok(())
    })
}

/// Writes all squares to `grid`. It works whenever `raak_is_geraakt` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_grid(state: *const raak_zeeslag, grid: *mut raak_grid) -> raak_code {
    state::code(|| {
        // SAFETY: the header requires each pointer to be valid or null.
        let (parser, grid) = unsafe { (state::parser(state)?, state::output(grid)?) };
        let squares = parser.grid().ok_or(raak_code::RAAK_NO_SQUARE)?.iter();
        let grid = grid.write(raak_grid { ships: [[false; 10]; 10] });
        for (ship, (_, is_ship)) in grid.ships.as_flattened_mut().iter_mut().zip(squares) {
            *ship = is_ship;
        }
        Ok(())
    })
}

/// Writes the code and the position of the document's first error to `error`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_error(state: *const raak_zeeslag, error: *mut raak_error) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::error(state, error) }
}

/// Writes the message of the document's first error to `buffer`, as a NUL-terminated string of at
/// most `size` bytes. The string is empty if the document has no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_message(
    state: *const raak_zeeslag,
    buffer: *mut c_char,
    size: usize,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::message(state, buffer, size) }
}
