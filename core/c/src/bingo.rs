//! Bingo.

use crate::array::{Collector, raak_boards, raak_numbers};
use crate::error::{raak_code, raak_error};
use crate::state::{self, State};
use core::ffi::{c_char, c_void};
use raak_core::bingo::{Board, Pick, Scorer, Sink, SkippedText, Win};
use raak_core::{ErrorKind, Parse};

#[cfg(not(feature = "strict"))]
use raak_core::bingo::Parser;
#[cfg(feature = "strict")]
use raak_core::bingo::StrictParser as Parser;

/// A bingo parser, for numbers up to 255. Its fields are private.
#[derive(Debug)]
#[repr(C)]
pub struct raak_bingo {
    fixed: [u64; 98],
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

    fn skipped(&mut self, warning: SkippedText) {
        self.scorer.skipped(warning);
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        self.scorer.finish()
    }
}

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
    let sink = || CollectingScorer::new(last, (Collector::NONE, Collector::NONE));
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, false, || Parser::new(sink())) }
}

/// As init, and stores the draws and the boards as they are read. Both arrays must stay valid until
/// finish. They hold the whole document if that gives `RAAK_OK` or `RAAK_NO_WINNER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn raak_bingo_init_collecting(
    state: *mut raak_bingo,
    last: bool,
    draws: *mut raak_numbers,
    boards: *mut raak_boards,
) -> raak_code {
    // SAFETY: the caller keeps the header's rule for pointers, for the arrays until finish.
    let arrays = unsafe { Collector::new(draws).zip(Collector::new(boards)) };
    let is_spoiled = arrays.is_none();
    let sink = || CollectingScorer::new(last, arrays.unwrap_or((Collector::NONE, Collector::NONE)));
    // SAFETY: the caller keeps the header's rule for pointers.
    unsafe { state::init(state, is_spoiled, || Parser::new(sink())) }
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
