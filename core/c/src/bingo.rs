//! Bingo.

use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::Parse;
use raak_core::bingo::{Parser, Pick, Scorer};

/// A bingo parser, for numbers up to 255. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_bingo {
    fixed: [u64; 101],
    words: [usize; 6],
}

impl State for raak_bingo {
    type Parser = Parser<Scorer<256>>;
}

const _: () = state::assert_layout::<raak_bingo>(832, 856);

/// The winning board, and the warnings about it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_bingo_result {
    /// The answer.
    pub score: u64,
    /// Which board it is, counted from 1.
    pub board: u64,
    /// A warning unless 0: this board wins on the same draw with another score.
    pub tied_board: u64,
    /// That board's score.
    pub tied_score: u64,
    /// A warning unless 0: this line was skipped as a title, but may hold draws or a board.
    pub skipped_line: u64,
}

/// Starts a document. The first board to win counts, or with `last` the last one that does win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_init(state: *mut raak_bingo, last: bool) -> raak_code {
    let pick = if last { Pick::Last } else { Pick::First };
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, || Parser::new(Scorer::new(pick))) }
}

/// Reads the next `length` bytes of the document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_feed(
    state: *mut raak_bingo,
    bytes: *const c_void,
    length: usize,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::feed(state, bytes, length) }
}

/// Ends the document. With `RAAK_OK`, it has written the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_finish(
    state: *mut raak_bingo,
    result: *mut raak_bingo_result,
) -> raak_code {
    state::code(|| {
        // SAFETY: the caller keeps the header's rule for pointers.
        let (parser, result) = unsafe { (state::parser_mut(state)?, state::output(result)?) };
        let win = parser.finish()?;
        result.write(raak_bingo_result {
            score: win.score(),
            board: win.index + 1,
            tied_board: win.warning.map_or(0, |tie| tie.index + 1),
            tied_score: win.warning.map_or(0, |tie| tie.score),
            skipped_line: win.skipped.map_or(0, |text| text.line.get()),
        });
        Ok(())
    })
}

/// Gives the code and the place of the document's fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_error(state: *const raak_bingo, error: *mut raak_error) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::error(state, error) }
}

/// Writes the message for that fault as a string, which is empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_message(
    state: *const raak_bingo,
    buffer: *mut c_char,
    size: usize,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::message(state, buffer, size) }
}
