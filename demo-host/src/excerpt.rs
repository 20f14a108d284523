//! The part of a line around an error.

use crate::output::escape;
use raak_core::{Cursor, Error, ErrorKind, Position};
use std::ops::Range;

const CHARACTERS_BEFORE: u64 = 60;
const CHARACTERS_AFTER: u64 = 40;
const CUT: &str = "...";

#[derive(Default)]
pub(crate) struct Excerpt {
    /// The line with its control characters escaped. A long line is cut on both sides of the error.
    pub(crate) line: String,
    /// The bytes of `line` that the caret points at.
    pub(crate) marked: Range<usize>,
}

impl Excerpt {
    /// Finds the line of `place` in `text`, which starts at `cursor`. Returns `None` if that line is
    /// empty or is not in `text`.
    pub(crate) fn find(mut cursor: Cursor, text: &[u8], place: Position) -> Option<Self> {
        if cursor.position() > place {
            return None;
        }
        let shown =
            place.column.saturating_sub(CHARACTERS_BEFORE)..=place.column.saturating_add(CHARACTERS_AFTER);
        let mut excerpt = Self::default();
        let mut visit = |at: Position, character| match character {
            '\n' => {}
            _ if at.line != place.line => {}
            _ if shown.contains(&at.column) => excerpt.push(character, at, place),
            _ if at.column + 1 == *shown.start() || at.column - 1 == *shown.end() => {
                excerpt.line.push_str(CUT)
            }
            _ => {}
        };
        cursor.replay(text, &mut visit);
        match cursor.error() {
            Some(Error { position, kind: ErrorKind::NotText, .. }) => visit(position, '\0'),
            // This makes the cursor report a UTF-8 sequence that the text leaves unfinished.
            _ => cursor.replay(b"\n", &mut visit),
        }
        (!excerpt.line.is_empty()).then_some(excerpt)
    }

    fn push(&mut self, character: char, at: Position, place: Position) {
        let start = self.line.len();
        self.line.extend(escape(character));
        if at == place {
            self.marked = start..self.line.len();
        } else if at < place {
            // An error at the end of the line has no character, so the caret goes after the last one.
            self.marked = self.line.len()..self.line.len();
        }
    }
}
