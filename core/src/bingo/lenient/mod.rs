//! The lenient grammar of bingo, which reads files as people write them.
//!
//! Each line is data, blank, or a *title*, which is a line that is skipped. Lines are not buffered,
//! so the text after a `:` or `=` in a title is parsed speculatively. If it turns out to be data, the
//! text in front of it was a *label*. If not, the line stays a title.
//!
//! This file decides what each line is. Every line starts in the state `Data`:
//!
//! | state | the line so far | on reading | next state |
//! |---|---|---|---|
//! | `Data` | `7,4,9` | a letter before any digit | `Title` |
//! | | | one of `-=*/` before any digit | `AfterMark` |
//! | | | a `#` before any digit | `Comment` |
//! | `Title` | `Board 1` | a `:` or `=`, unless the title holds data | `Speculative` |
//! | `Speculative` | `Draws: 7,4` | the end of the sixth draw, or of a nested row | `Data` |
//! | | | anything that is not valid data | `Title` |
//! | | | the minutes of a time, above the draws | `Title` |
//! | | | another `:` or `=` | the same as from `Title` |
//! | `AfterMark` | `-` | the same mark; all else is an error | `MarkedTitle` |
//! | `MarkedTitle` | `-- Board 1` | anything | `MarkedTitle` |
//! | `Comment` | `# 7,4,9` | anything | `Comment` |
//!
//! A line that ends in the state `Speculative` is data if it holds exactly one row, or six draws. A
//! `MarkedTitle` that looks like data can cause a warning or an error. A `Comment` never does.
//!
//! The argument `at` is the position of the current character. A function that returns an error may
//! move `at` to the place of that error, as [`Error::raise`] does for an error that was stored.
//!
//! [`data`] turns digits into draws and rows, and [`layout`] checks the order of the lines.
//! [`title`] guesses whether a title was meant as data, and [`skipped`] decides when to warn of that.

mod data;
mod layout;
mod skipped;
mod title;

use super::Sink;
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{TitleStart, ends_label};
use crate::{Error, ErrorKind, Position};
use data::{Certainty, DataReader};
use layout::Layout;
use title::Title;

parser! {
    /// The lenient bingo parser. It reads files as people write them, into a [`Sink`].
    ///
    /// ```
    /// use raak_core::Parse;
    /// use raak_core::bingo::{Parser, Pick, Scorer};
    ///
    /// let text = "Draws: 1, 2, 3, 4, 5, 6
    ///
    ///             Board 1
    ///             1;2;3;4;5
    ///             6;7;8;9;10
    ///             11;12;13;14;15
    ///             16;17;18;19;20
    ///             21;22;23;24;25";
    /// let win = Parser::new(Scorer::<100>::new(Pick::First)).parse(text.as_bytes())?;
    /// assert_eq!(win.score(), 310 * 5);
    /// assert_eq!(win.skipped, None); // No skipped line looked like data.
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    ///
    /// The first line of numbers holds the draws. Besides the format of [`StrictParser`], it reads:
    ///
    /// - UTF-8, with or without a byte order mark.
    /// - Any run of spaces, tabs, brackets and `` , ; " ' | ` `` as one separator.
    /// - Boards with no blank line between them.
    /// - Titles above the draws or a board. A title is a line that starts with a letter, `#`, `//`,
    ///   `--`, `==` or `**`, and it is skipped.
    /// - Labels. A label is text up to a `:` or `=`, with a whole row or at least six draws after it.
    /// - Whole boards on one line, as nested lists: `[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], …]`.
    ///
    /// A title may have been meant as data, so check the result for a [`SkippedText`] warning.
    ///
    /// [`StrictParser`]: super::StrictParser
    /// [`SkippedText`]: super::SkippedText
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new();
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // With the sink first, `new` builds it in place. Otherwise a scorer is copied on the stack.
struct Lenient<S> {
    sink: S,
    state: State,
    title: Title,
    /// The error from the latest attempt to read this line as data. It is reported only if the line
    /// looks like data, and data turns out to be missing.
    why_not_data: Option<Error>,
    data: DataReader,
    layout: Layout,
}

/// How the current line is being read. The table at the top of this file has an example of each.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum State {
    Data,
    Title,
    Speculative,
    AfterMark(u8),
    MarkedTitle,
    Comment,
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        self.state = self.next_state(character, at)?;
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        match self.state {
            State::Data if self.data.is_empty() => self.layout.blank_line(at)?,
            State::Data => self.end_data_line(at)?,
            State::Speculative if !self.data.is_empty() => self.end_speculative_line(at)?,
            State::AfterMark(mark) => return Err(single_mark(mark, at)),
            _ => self.layout.title(&self.title, self.why_not_data, at)?,
        }
        self.start_line();
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), Error> {
        crate::simd::bingo::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(sink: S) -> Self {
        Self {
            state: State::Data,
            title: Title::EMPTY,
            why_not_data: None,
            data: DataReader::EMPTY,
            layout: Layout::START,
            sink,
        }
    }

    fn reset(&mut self) {
        self.start_line();
        self.layout = Layout::START;
    }

    fn start_line(&mut self) {
        self.state = State::Data;
        self.title = Title::EMPTY;
        self.why_not_data = None;
        self.data.start(Certainty::Certain);
    }

    /// The transition function. It reads one character, and returns the state after it.
    fn next_state(&mut self, character: char, at: &mut Position) -> Result<State, ErrorKind> {
        if !matches!(self.state, State::Data | State::Comment) {
            self.title.push(character);
        }
        match self.state {
            State::Data => match self.data.push(character, at, &mut self.layout, &mut self.sink) {
                Ok(()) => Ok(State::Data),
                Err(kind) if self.data.is_empty() => self.start_title(character, kind.at(*at)),
                Err(kind) => Err(kind),
            },
            State::Title | State::Speculative if ends_label(character) => {
                self.data.start(Certainty::Speculative);
                Ok(if self.title.may_be_label() { State::Speculative } else { State::Title })
            }
            // In `Drawn at 10:30 7,4,9,5,11` the `:` ends no label, or the 30 would become a draw.
            State::Speculative if self.title.is_at_start_of_minutes() && self.layout.expects_draws() => {
                Ok(State::Title)
            }
            State::Speculative => self.speculate(character, at),
            State::AfterMark(mark) if character == mark.into() => Ok(State::MarkedTitle),
            State::AfterMark(mark) => Err(single_mark(mark, at)),
            State::Title | State::MarkedTitle | State::Comment => Ok(self.state),
        }
    }

    /// Takes text at the start of a line. `error` says why `character` is not data.
    fn start_title(&mut self, character: char, error: Error) -> Result<State, ErrorKind> {
        self.title.push(character);
        self.why_not_data = Some(error);
        match TitleStart::of(character) {
            Some(TitleStart::Text) => Ok(State::Title),
            Some(TitleStart::Mark) => Ok(State::AfterMark(character as u8)),
            Some(TitleStart::Comment) => Ok(State::Comment),
            None => Err(error.kind),
        }
    }

    /// Reads a character after a possible label as data. An error only makes the line a title again.
    fn speculate(&mut self, character: char, at: &mut Position) -> Result<State, ErrorKind> {
        // An error may move its position back, but the cursor must go on from where it is.
        let mut error_at = *at;
        match self.data.push(character, &mut error_at, &mut self.layout, &mut self.sink) {
            Ok(()) if self.data.is_certain() => Ok(State::Data),
            Ok(()) => Ok(State::Speculative),
            Err(kind) if self.data.is_certain() => Err(kind.at(error_at).raise(at)),
            Err(kind) => {
                self.why_not_data = Some(kind.at(error_at));
                Ok(State::Title)
            }
        }
    }

    fn end_data_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.data.end_line(at, &mut self.layout, &mut self.sink)?;
        // A speculative line with fewer than six numbers is not the line of draws.
        if self.data.is_certain() && self.layout.expects_draws() {
            self.layout.draws(self.data.draws(), &self.title, at.line);
        }
        Ok(())
    }

    /// The end of the line may still complete the row, or the sixth draw. If not, the line is a title.
    fn end_speculative_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let result = self.end_data_line(at);
        if self.data.is_certain() {
            return result;
        }
        // `Seed: 42` gives no error as data, but has too few numbers to pass for the draws.
        let why_not_data = result.err().unwrap_or(ErrorKind::SkippedText);
        self.layout.title(&self.title, Some(why_not_data.at(*at)), at)
    }

    fn conclude(&mut self, at: &mut Position) -> Result<S::Output, ErrorKind> {
        self.layout.end_document(at)?;
        let Some(warning) = self.layout.warning() else { return self.sink.finish() };
        self.sink.skipped(warning);
        self.sink.finish().map_err(|kind| match kind {
            // The skipped line may hold the winning board, or the draws that make a board win.
            ErrorKind::NoWinner => Error::from(warning).raise(at),
            _ => kind,
        })
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> crate::simd::bingo::FastPath for Lenient<S> {
    type Sink = S;

    fn is_between_boards(&self) -> bool {
        !self.layout.expects_draws() && self.layout.next_row() == 0
    }

    fn empty_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.layout.blank_line(at)
    }

    fn may_start_board(&self) -> bool {
        true
    }

    fn five_rows(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.layout.five_rows(at)
    }

    fn sink(&mut self) -> &mut S {
        &mut self.sink
    }
}

/// The error for a mark that is not doubled, as in `-1`. It is placed on the mark, one column back.
fn single_mark(mark: u8, at: &mut Position) -> ErrorKind {
    at.column -= 1;
    ErrorKind::NotANumber { found: mark.into() }
}
