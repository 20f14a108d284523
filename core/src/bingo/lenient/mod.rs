//! The lenient grammar of bingo, which reads files as people write them.
//!
//! The [`Lexer`] turns each line into [words](word), and [`Pairs`] checks the brackets and quotes.
//! [`Lines`] then decides from the words what each line is.

mod data;
mod first_draw;
mod layout;
mod lines;
mod title;
mod word;

use super::Sink;
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{Class, Column, Lexer, LineStart, Pairs};
use crate::{ErrorKind, Position};
use lines::Lines;
use word::Word;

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
    /// - Spaces, tabs, brackets and `` , ; " ' | ` `` as separators. They must be the same between all draws,
    ///   and throughout a row. Brackets, `"` and `` ` `` must come in pairs.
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
    lexer: Lexer<Word>,
    pairs: Pairs,
    lines: Lines,
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let Self { sink, lexer, pairs, lines } = self;
        let class = Class::of(character);
        lexer.push(character, class, Column::of(at), lines.taker(at, sink))?;
        // Only tabs and marks matter below.
        if matches!(class, Class::Digit | Class::Text | Class::LineBreak | Class::Blank | Class::ZeroWidth) {
            return Ok(());
        }
        if let Some(front) = &mut lines.layout.first_draw.front {
            front.separator(character, Column::of(at));
        }
        if !class.comes_in_pairs() {
            return Ok(());
        }
        pairs.push(class, lexer.line.start, at);
        // A line that starts as data is no title, so its error need not wait for the line's end.
        if lexer.line.start == LineStart::Other { pairs.check_closing_brackets(at) } else { Ok(()) }
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let Self { sink, lexer, lines, .. } = self;
        lexer.end_line(Column::of(at), lines.taker(at, sink))?;
        if !self.lines.is_title(&self.lexer.line) {
            self.pairs.check_closing_brackets(at)?;
        }
        self.lines.line_end(&self.lexer.gap, &self.lexer.line, at, &mut self.sink)?;
        self.pairs.end_line(self.lexer.line.start);
        self.lexer.start_line();
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        super::fast_path::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(sink: S) -> Self {
        Self { sink, lexer: Lexer::START, pairs: Pairs::NONE, lines: Lines::START }
    }

    fn reset(&mut self) {
        self.lexer.start_line();
        self.pairs = Pairs::NONE;
        self.lines.reset();
    }

    fn conclude(&mut self, at: &mut Position) -> Result<S::Output, ErrorKind> {
        self.lines.layout.end_document(at)?;
        self.pairs.end_document(at)?;
        self.sink.finish()
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> super::fast_path::FastPath for Lenient<S> {
    type Sink = S;

    fn expects_draws(&self) -> bool {
        self.lines.layout.expects_draws()
    }

    fn draws(&mut self, count: usize, line: u64) {
        self.lines.layout.draws(count.try_into().unwrap_or(u8::MAX), line);
    }

    fn is_between_boards(&self) -> bool {
        !self.lines.layout.expects_draws() && self.lines.layout.next_row() == 0
    }

    fn empty_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.lines.layout.blank_line(at)
    }

    fn may_start_board(&self) -> bool {
        true
    }

    fn five_rows(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.lines.layout.five_rows(at)
    }

    fn sink(&mut self) -> &mut S {
        &mut self.sink
    }
}
