//! The C functions for bingo.

use crate::array::{Collector, raak_boards, raak_numbers};
use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::bingo::{Board, Pick, Scorer, Sink, Win};
use raak_core::{ErrorKind, Parse};

#[cfg(not(feature = "strict"))]
use raak_core::bingo::Parser;
#[cfg(feature = "strict")]
use raak_core::bingo::StrictParser as Parser;

/// The state of a bingo parser, which accepts numbers up to 255. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_bingo {
    fixed: [u64; 122],
    words: [usize; 10],
}

impl State for raak_bingo {
    type Parser = Parser<CollectingScorer>;
}

pub(crate) struct CollectingScorer {
    draws: Collector<u8>,
    boards: Collector<Board>,
    scorer: Scorer<256>,
}

impl CollectingScorer {
    fn new(last: bool, (draws, boards): (Collector<u8>, Collector<Board>)) -> Self {
        Self { draws, boards, scorer: Scorer::new(if last { Pick::Last } else { Pick::First }) }
    }
}

impl Sink for CollectingScorer {
    type Output = Win;

    const LARGEST: u16 = u8::MAX as u16;

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        self.scorer.draw(number)?;
        self.draws.push(&(number as u8))
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        self.scorer.board(board)?;
        self.boards.push(board)
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        self.scorer.finish()
    }

    /// The arrays are already empty, because every document starts with an init function.
    fn reset(&mut self) {
        self.scorer.reset();
    }
}

/// The answer to a bingo document, and its warning.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_bingo_result {
    /// The winning board's score: the sum of its unmarked numbers, times the draw that made it win.
    pub score: u64,
    /// The number of the winning board. The first board in the document is 1.
    pub board: u64,
    /// Warns of a tie, unless it is 0. It is the number of another board that wins on the same draw
    /// with a different score, so the answer depends on the order of the boards.
    pub tied_board: u64,
    /// The score of `tied_board`, or 0 if there is no tie.
    pub tied_score: u64,
}

/// Starts a bingo document. If `last` is false, the answer is the score of the first board that
/// wins. If `last` is true, it is the score of the last board that wins.
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_bingo_init"))]
pub unsafe extern "C" fn raak_bingo_init(state: *mut raak_bingo, last: bool) -> raak_code {
    let sink = || CollectingScorer::new(last, (Collector::NONE, Collector::NONE));
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::init(state, false, || Parser::new(sink())) }
}

/// Works like `raak_bingo_init`, and also has the parser store the draws and the boards in your
/// arrays. Both structs and their items must stay valid until `raak_bingo_finish` returns. If that
/// returns `RAAK_OK` or `RAAK_NO_WINNER`, the arrays hold the whole document.
#[unsafe(no_mangle)]
#[unsafe(export_name = versioned!("raak_bingo_init_collecting"))]
pub unsafe extern "C" fn raak_bingo_init_collecting(
    state: *mut raak_bingo,
    last: bool,
    draws: *mut raak_numbers,
    boards: *mut raak_boards,
) -> raak_code {
    // SAFETY: the header requires valid or null pointers, and arrays that stay valid until finish.
    let arrays = unsafe { Collector::new(draws).zip(Collector::new(boards)) };
    let has_null_pointer = arrays.is_none();
    let sink = || CollectingScorer::new(last, arrays.unwrap_or((Collector::NONE, Collector::NONE)));
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::init(state, has_null_pointer, || Parser::new(sink())) }
}

/// Parses the next `length` bytes of the document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_feed(
    state: *mut raak_bingo,
    bytes: *const c_void,
    length: usize,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::feed(state, bytes, length) }
}

/// Ends the document. If it returns `RAAK_OK`, it has written the answer to `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_finish(
    state: *mut raak_bingo,
    result: *mut raak_bingo_result,
) -> raak_code {
    state::code(|| {
        // SAFETY: the header requires each pointer to be valid or null.
        let (parser, result) = unsafe { (state::parser_mut(state)?, state::output(result)?) };
        let win = parser.finish()?;
        result.write(raak_bingo_result {
            score: win.score(),
            board: win.index + 1,
            tied_board: win.warning.map_or(0, |tie| tie.index + 1),
            tied_score: win.warning.map_or(0, |tie| tie.score),
        });
        Ok(())
    })
}

/// Writes the code and the position of the document's first error to `error`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_error(state: *const raak_bingo, error: *mut raak_error) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::error(state, error) }
}

/// Writes the message of the document's first error to `buffer`, as a NUL-terminated string of at
/// most `size` bytes. The string is empty if the document has no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_message(
    state: *const raak_bingo,
    buffer: *mut c_char,
    size: usize,
) -> raak_code {
    // SAFETY: the header requires each pointer to be valid or null.
    unsafe { state::message(state, buffer, size) }
}
