//! Zeeslag.

use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::zeeslag::{Axes, Coordinate, Grid, Sink, is_geraakt};
use raak_core::{Error, ErrorKind, Parse};

#[cfg(not(feature = "strict"))]
use raak_core::zeeslag::Parser;
#[cfg(feature = "strict")]
use raak_core::zeeslag::StrictParser as Parser;

/// A zeeslag parser. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_zeeslag {
    fixed: [u64; 22],
    words: [usize; 10],
}

impl State for raak_zeeslag {
    type Parser = Parser<Shots>;
}

/// A whole grid.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_grid {
    /// Whether each square holds a ship, by number and then letter, both from 0: B9 is `ships[8][1]`.
    pub ships: [[bool; 10]; 10],
}

/// Hears the answer to a coordinate, such as 'B' and 9: `raak` is true for Raak, and false for Water.
/// It must not use the parser that calls it.
pub type raak_shot_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, letter: c_char, number: u8, raak: bool)>;

pub(crate) struct Shots {
    /// It is `None` after `raak_zeeslag_init_grid`.
    callback: raak_shot_callback,
    context: *mut c_void,
    /// Whether a coordinate has followed the grid, even a mistyped one.
    has_coordinate: bool,
    is_finishing: bool,
}

impl Sink for Shots {
    type Output = ();

    /// A parser hides coordinates from a sink that does not want them, but [`sure_grid`] must know
    /// of them. So without a callback this is false only at the end, where it makes them optional.
    fn wants_shots(&self) -> bool {
        self.callback.is_some() || !self.is_finishing
    }

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        self.has_coordinate = true;
        if let Some(callback) = self.callback {
            // SAFETY: C has given this function for this context.
            unsafe { callback(self.context, at.letter() as c_char, at.number(), is_geraakt(grid, at)) };
        }
        Ok(())
    }

    /// When only the grid is wanted, the lenient parser skips a mistyped coordinate such as `K1`.
    fn forgive(&mut self, _: Error) -> bool {
        self.has_coordinate = true;
        self.callback.is_none() && cfg!(not(feature = "strict"))
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

fn parser(letter_is_row: bool, callback: raak_shot_callback, context: *mut c_void) -> Parser<Shots> {
    let axes = if letter_is_row { Axes::LetterIsRow } else { Axes::LetterIsColumn };
    Parser::new(axes, Shots { callback, context, has_coordinate: false, is_finishing: false })
}

/// The grid, unless the document's fault may be a row too many: then any row may be the wrong one.
fn sure_grid(parser: &Parser<Shots>) -> Result<&Grid, raak_code> {
    let is_sure = match parser.cursor().error().map(|error| error.kind) {
        // A NUL is no row, but likely the end of a string that was fed with it.
        None | Some(ErrorKind::Finished | ErrorKind::NoCoordinates | ErrorKind::NotText) => true,
        Some(ErrorKind::LongGrid | ErrorKind::DigitAfterGrid) => false,
        // Right under the grid, a line that is no attempt at a coordinate may be a damaged row.
        Some(_) => parser.sink().has_coordinate,
    };
    parser.grid().filter(|_| is_sure).ok_or(raak_code::RAAK_NO_SQUARE)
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
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, callback.is_none(), || parser(letter_is_row, callback, context)) }
}

/// As init, for the grid alone. The document needs no coordinates, and any that it has get no answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_init_grid(state: *mut raak_zeeslag, letter_is_row: bool) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, false, || parser(letter_is_row, None, core::ptr::null_mut())) }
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
    state::code(|| {
        // SAFETY: the caller keeps the header's rule for pointers.
        let parser = unsafe { state::parser_mut(state) }?;
        parser.sink_mut().is_finishing = true;
        Ok(parser.finish()?)
    })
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
        raak.write(is_geraakt(sure_grid(parser)?, square.ok_or(raak_code::RAAK_NO_SQUARE)?));
        Ok(())
    })
}

/// Gives every square at once, whenever `raak_is_geraakt` would give one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_zeeslag_grid(state: *const raak_zeeslag, grid: *mut raak_grid) -> raak_code {
    state::code(|| {
        // SAFETY: the caller keeps the header's rule for pointers.
        let (parser, grid) = unsafe { (state::parser(state)?, state::output(grid)?) };
        let squares = sure_grid(parser)?.iter();
        let grid = grid.write(raak_grid { ships: [[false; 10]; 10] });
        for (ship, (_, is_ship)) in grid.ships.as_flattened_mut().iter_mut().zip(squares) {
            *ship = is_ship;
        }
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
