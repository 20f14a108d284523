//! Decides what each line of bingo is.
//!
//! | the line starts with | it is | its words go to |
//! |---|---|---|
//! | nothing, or a comment's `#` or `//` | skipped | |
//! | a letter | a title, until [`TextLine`] finds the end of a label | [`Title`], and then [`Data`] |
//! | `#`, `//`, `--`, `==` or `**` | a title | [`Title`] |
//! | anything else | data | [`Data`] |
//!
//! At the end of each line, [`Layout`] checks that such a line may stand there.

use super::data::Data;
use super::layout::Layout;
use super::title::Title;
use super::word::Word;
use crate::bingo::{SIDE, Sink};
use crate::text::lenient::{Gap, LineStart, LineSummary, Take, TextLine, WordBuilder};
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Lines {
    data: Data,
    text: TextLine,
    title: Title,
    /// The latest word of text, with its gap. The next word may show that it is the first number of data.
    previous: (Word, Gap),
    pub(super) layout: Layout,
}

impl Lines {
    pub(super) const START: Self = Self {
        data: Data::EMPTY,
        text: TextLine::EMPTY,
        title: Title::EMPTY,
        previous: (Word::EMPTY, Gap::EMPTY),
        layout: Layout::START,
    };

    pub(super) fn reset(&mut self) {
        self.start_line();
        self.layout = Layout::START;
    }

    /// The function that takes words from the lexer, while the parser is at `at`.
    #[inline]
    pub(super) fn taker(&mut self, at: &mut Position, sink: &mut impl Sink) -> impl Take<Word> {
        // On a host, a call for each word would add a tenth or more to the instructions. Firmware keeps one
        // copy.
        #[cfg_attr(not(target_os = "none"), inline(always))]
        move |word: &Word, gap: &Gap, line: &LineSummary| self.word(word, gap, line, at, sink)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))] // As in `taker`.
    fn word(
        &mut self,
        word: &Word,
        gap: &Gap,
        line: &LineSummary,
        at: &mut Position,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        if self.text.is_still_text(line) {
            self.text.push(word.role(), gap);
            // This word may have been the second number after a colon, which ends a label.
            if self.text.is_still_text(line) {
                self.title.push(word, gap);
                if let Some(front) = &mut self.layout.first_draw.front {
                    front.word(word);
                }
                self.previous = (*word, *gap);
                return Ok(());
            }
            self.end_label(line, at, sink)?;
        }
        self.data.push(word, gap, at, &mut self.layout, sink)
    }

    /// Whether the line is a title, if it ends here.
    pub(super) fn is_title(&self, line: &LineSummary) -> bool {
        self.text.is_still_text(line)
    }

    pub(super) fn line_end(
        &mut self,
        last_gap: &Gap,
        line: &LineSummary,
        at: &mut Position,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        match line.start {
            LineStart::Blank => self.layout.blank_line(at)?,
            LineStart::Comment => self.layout.comment(at)?,
            _ if self.is_title(line) => self.end_title(last_gap, line, at)?,
            // Five numbers after a label may be a row, and fewer may be anything: `Answers: 4512, 1924`.
            LineStart::Letter if self.layout.expects_draws() && self.data.count() <= SIDE => {
                return Err(ErrorKind::FewDraws);
            }
            _ => self.data.end_line(last_gap, at, &mut self.layout, sink)?,
        }
        self.start_line();
        Ok(())
    }

    #[inline]
    fn start_line(&mut self) {
        (self.text, self.title) = (TextLine::EMPTY, Title::EMPTY);
        self.data.start_line();
        self.layout.first_draw.start_line();
    }

    /// Checks the label, and hands on the first of the two numbers that have ended it.
    #[inline(never)] // This keeps the loop that reads numbers small.
    fn end_label(
        &mut self,
        line: &LineSummary,
        at: &mut Position,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        let (word, gap) = &self.previous;
        self.text.check_label(line).map_err(|fault| fault.place(at))?;
        if !self.layout.expects_draws() {
            self.layout.row_label().map_err(|kind| line.fault(kind).place(at))?;
        }
        self.data.start_line(); // The compiler then inlines only the code for a first number, which saves flash.
        self.data.push(word, gap, at, &mut self.layout, sink)
    }

    fn end_title(&mut self, last_gap: &Gap, line: &LineSummary, at: &mut Position) -> Result<(), ErrorKind> {
        self.text.check_title(line).map_err(|fault| fault.place(at))?;
        if !self.layout.expects_draws() {
            at.column = 1;
            return self.layout.title(&self.title, line.has_letter, at);
        }
        if self.title.ends_like_wrapped_draws(last_gap) {
            return Err(line.fault(ErrorKind::WrappedDraws).place(at));
        }
        Ok(())
    }
}
