//! Each line with its two digits picked out.

use super::Brackets;
use crate::output::{Output, escape, is_printable};
use raak_core::trebuchet::{Sink, Sum};
use raak_core::{ErrorKind, Position};
use std::ops::RangeInclusive;

/// A longer line is cut down to `CONTEXT` characters around its ends and its two digits.
const WHOLE_LINE: u64 = 120;
const CONTEXT: u64 = 12;

pub(crate) struct PickedDigits<'a> {
    sum: Sum,
    /// Characters of this line, with their columns.
    kept: Vec<(u64, char)>,
    /// The columns of the first digit and of the latest.
    digits: Option<[RangeInclusive<u64>; 2]>,
    /// The line of output. It is kept only to reuse its memory.
    picture: String,
    brackets: Brackets,
    out: &'a Output,
}

impl<'a> PickedDigits<'a> {
    pub(crate) fn new(out: &'a Output) -> Self {
        Self {
            sum: Sum::new(),
            kept: Vec::new(),
            digits: None,
            picture: String::new(),
            brackets: Brackets::new(out.has_colour),
            out,
        }
    }

    fn cut(&mut self) {
        let end = self.kept.last().map_or(0, |&(column, _)| column);
        if end <= WHOLE_LINE {
            return;
        }
        let digits = self.digits.iter().flatten().flat_map(|digit| [*digit.start(), *digit.end()]);
        let landmarks: Vec<u64> = digits.chain([1, end]).collect();
        // In mid-line, `end` keeps a half-read word such as `sev`, which may still become a digit.
        let is_near = |column: u64| landmarks.iter().any(|landmark| landmark.abs_diff(column) <= CONTEXT);
        self.kept.retain(|&(column, _)| is_near(column));
    }

    fn draw(&mut self, number: u64, value: Option<u8>) {
        let picture = &mut self.picture;
        picture.clear();
        // This is `{number:>4}:  {value:02}  `. With `write!`, that would add a sixth to the time.
        let mut digits = itoa::Buffer::new();
        let number = digits.format(number);
        picture.push_str("    ".get(number.len()..).unwrap_or_default());
        picture.push_str(number);
        picture.push_str(":  ");
        picture
            .extend(value.map_or([b'-'; 2], |value| [b'0' + value / 10, b'0' + value % 10]).map(char::from));
        picture.push_str("  ");
        // These are the columns of the brackets. No character is in column 0.
        let (opening, closing) = match &self.digits {
            // Words that overlap share one pair of brackets.
            Some([first, last]) if last.start() <= first.end() => ([*first.start(), 0], [0, *last.end()]),
            Some([first, last]) => ([*first.start(), *last.start()], [*first.end(), *last.end()]),
            None => ([0; 2], [0; 2]),
        };
        let mut previous = 0;
        for &(column, character) in &self.kept {
            if column != previous + 1 {
                picture.push_str("...");
            }
            if opening.contains(&column) {
                picture.push_str(&self.brackets.open);
            }
            if is_printable(character) {
                picture.push(character)
            } else {
                picture.extend(escape(character))
            }
            if closing.contains(&column) {
                picture.push_str(&self.brackets.close);
            }
            previous = column;
        }
        picture.push('\n');
    }
}

impl Sink for PickedDigits<'_> {
    type Output = Sum;

    fn character(&mut self, character: char, at: Position, digit_length: usize) {
        if at.column == 1 {
            self.kept.clear();
            self.digits = None;
        }
        self.kept.push((at.column, character));
        if digit_length > 0 {
            let digit = at.column + 1 - digit_length as u64..=at.column;
            let first = self.digits.take().map_or(digit.clone(), |[first, _]| first);
            self.digits = Some([first, digit]);
        }
        if self.kept.len() > 4096 {
            self.cut();
        }
    }

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        self.cut();
        self.draw(number, value);
        self.out.bytes(self.picture.as_bytes());
        self.sum.line(number, value)
    }

    fn finish(&mut self) -> Result<Sum, ErrorKind> {
        self.sum.finish()
    }

    fn reset(&mut self) {
        *self = Self::new(self.out);
    }
}
