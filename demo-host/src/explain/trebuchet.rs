//! Each line with its two digits picked out.

use super::PICKED;
use crate::output::{Output, escape};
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
    out: &'a Output,
}

impl<'a> PickedDigits<'a> {
    pub(crate) fn new(out: &'a Output) -> Self {
        Self { sum: Sum::new(), kept: Vec::new(), digits: None, out }
    }

    fn cut(&mut self) {
        let end = self.kept.last().map_or(0, |&(column, _)| column);
        let digits = self.digits.iter().flatten().flat_map(|digit| [*digit.start(), *digit.end()]);
        let landmarks: Vec<u64> = digits.chain([1, end]).collect();
        // In mid-line, `end` keeps a half-read word such as `sev`, which may still become a digit.
        let is_near = |column: u64| landmarks.iter().any(|landmark| landmark.abs_diff(column) <= CONTEXT);
        self.kept.retain(|&(column, _)| end <= WHOLE_LINE || is_near(column));
    }

    fn picture(&self) -> String {
        // Words that overlap share one pair of brackets.
        let picked = match self.digits.clone() {
            Some([first, last]) if last.start() <= first.end() => vec![*first.start()..=*last.end()],
            digits => digits.into_iter().flatten().collect(),
        };
        let mut picture = String::new();
        let mut previous = 0;
        for &(column, character) in &self.kept {
            if column != previous + 1 {
                picture += "...";
            }
            if picked.iter().any(|digit| column == *digit.start()) {
                picture += &format!("{PICKED}[");
            }
            picture.extend(escape(character));
            if picked.iter().any(|digit| column == *digit.end()) {
                picture += &format!("]{PICKED:#}");
            }
            previous = column;
        }
        picture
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
        let shown = value.map_or("--".into(), |value| format!("{value:02}"));
        self.out.line(format_args!("{number:>4}:  {shown}  {}", self.picture()));
        self.sum.line(number, value)
    }

    fn finish(&mut self) -> Result<Sum, ErrorKind> {
        self.sum.finish()
    }

    fn reset(&mut self) {
        *self = Self::new(self.out);
    }
}
