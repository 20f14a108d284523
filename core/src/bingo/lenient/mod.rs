//! The lenient grammar of bingo, which reads files as people write them.
//!
//! This file decides what each line is. Every line starts as [`Line::Data`], and never returns to a state
//! that it has left:
//!
//! | state | the line so far | on reading | next state |
//! |---|---|---|---|
//! | `Data` | `7,4,9` | anything but a digit or a separator, before the first digit | `Text` |
//! | `Text` | `Board 1` | the second consecutive number after a `:` or `=` | `LabelledData` |
//! | | `#` | a separator | `Comment` |
//!
//! A line that ends in the state `Text` is a title. [`TextLine`] has the rules for text that bingo shares
//! with zeeslag, and [`title`] has bingo's own. [`data`] turns digits into draws and rows, and [`layout`]
//! checks the order of the lines.

mod data;
mod layout;
mod title;

use super::{SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{Class, Items, Reading, TextLine};
use crate::{ErrorKind, Position};
use data::DataReader;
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
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    ///
    /// The first line of numbers holds the draws. Besides the format of [`StrictParser`], it reads:
    ///
    /// - UTF-8, with or without a byte order mark.
    /// - Spaces, tabs, brackets and `` , ; " ' | ` `` as separators. Those between the draws must be even.
    /// - Boards with no blank line between them.
    /// - Comments outside the boards, such as `# Board 1` or `// Board 1`.
    /// - Titles above the draws or a board, such as `Board 1`.
    /// - Labels in front of data, such as `Draws:` or `row =`.
    /// - Whole boards on one line, as nested lists: `[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], …]`.
    ///
    /// A title or a label with too many numbers is an error. The manual's page `docs/input.md` has the rules.
    ///
    /// [`StrictParser`]: super::StrictParser
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new();
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // With the sink first, `new` builds it in place. Otherwise a scorer is copied on the stack.
struct Lenient<S> {
    sink: S,
    line: Line,
    data: DataReader,
    layout: Layout,
    title: Title,
    text: TextLine,
}

/// What the current line is so far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Line {
    /// Numbers, or only separators.
    Data,
    LabelledData,
    Text,
    Comment,
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        if self.line == Line::Text {
            if self.text.is_unchanged_by(character, Class::of(character)) {
                self.title.push(character, Class::Text);
                return Ok(());
            }
            self.push_text(character, at)?;
        }
        // The separator that turns a line of text into labelled data is a part of that data too.
        if let Line::Text | Line::Comment = self.line {
            return Ok(());
        }
        match self.data.push(character, at, &mut self.layout, &mut self.sink) {
            // A character that is not data starts a line of text, if no digit has come before it.
            Err(_) if self.data.is_empty() => self.start_text(character, at),
            result => result,
        }
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.line == Line::Text {
            self.push_text(' ', at)?;
        }
        match self.line {
            Line::Data if self.data.is_empty() => self.layout.blank_line(at)?,
            Line::Data => self.data.end_line(at, &mut self.layout, &mut self.sink)?,
            Line::LabelledData => self.end_labelled_data(at)?,
            Line::Text => self.end_title(at)?,
            Line::Comment => self.layout.comment(at)?,
        }
        self.start_line();
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        super::fast_path::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(sink: S) -> Self {
        Self {
            line: Line::Data,
            data: DataReader::EMPTY,
            layout: Layout::START,
            title: Title::EMPTY,
            text: TextLine::new(Items::Numbers),
            sink,
        }
    }

    fn reset(&mut self) {
        self.start_line();
        self.layout = Layout::START;
    }

    fn start_line(&mut self) {
        self.line = Line::Data;
        self.data.start_line();
    }

    fn start_text(&mut self, first: char, at: &mut Position) -> Result<(), ErrorKind> {
        (self.line, self.title) = (Line::Text, Title::EMPTY);
        self.text.start(first, at);
        self.push_text(first, at)
    }

    #[inline(never)] // This keeps the loop that reads numbers small.
    fn push_text(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let class = Class::of(character);
        self.title.push(character, class);
        match self.text.push(character, class, at)? {
            Reading::Title => {}
            Reading::Comment => self.line = Line::Comment,
            Reading::Data(_) => return self.start_labelled_data(at),
        }
        Ok(())
    }

    /// Hands over the first two numbers, which have been read as text.
    fn start_labelled_data(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.line = Line::LabelledData;
        if !self.layout.expects_draws() {
            self.layout.row_label().map_err(|kind| self.text.place(kind, at))?;
        }
        for word in self.text.first_words() {
            self.data.push_word(word, at, &self.layout, &mut self.sink)?;
        }
        Ok(())
    }

    fn end_labelled_data(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let is_draws = self.layout.expects_draws();
        self.data.end_line(at, &mut self.layout, &mut self.sink)?;
        // Five numbers may be a row, and fewer may be anything, as in `Answers: 4512, 1924`.
        if is_draws && self.data.count() <= SIDE { Err(ErrorKind::FewDraws) } else { Ok(()) }
    }

    fn end_title(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.text.check_title(at)?;
        if !self.layout.expects_draws() {
            at.column = 1;
            return self.layout.title(&self.title, at);
        }
        if self.title.ends_like_wrapped_draws() {
            return Err(self.text.place(ErrorKind::WrappedDraws, at));
        }
        Ok(())
    }

    fn conclude(&mut self, at: &mut Position) -> Result<S::Output, ErrorKind> {
        self.layout.end_document(at)?;
        self.sink.finish()
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> super::fast_path::FastPath for Lenient<S> {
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
