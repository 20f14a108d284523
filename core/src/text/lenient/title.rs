//! The characters that start a title or end a label, in bingo and zeeslag alike.
//!
//! A *title* is a line that is skipped, such as `Board 1`. A *label* is text in front of data on the
//! same line, such as `Draws:` in `Draws: 7,4,9,5,11,17`.

/// The kinds of character that a title may start with, after any separators.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TitleStart {
    /// A letter, or any character outside ASCII: `Board 1`.
    Text,
    /// One of `-`, `=`, `*` and `/`. It starts a title only if it is doubled, as in `-- Board 1`,
    /// because `-1` is more likely a mistyped number.
    Mark,
    /// A `#`, after which nothing on the line is looked at.
    Comment,
}

impl TitleStart {
    /// Returns `None` if no title starts with `character`.
    pub(crate) fn of(character: char) -> Option<Self> {
        match character {
            'A'..='Z' | 'a'..='z' | '\u{80}'.. => Some(Self::Text),
            '-' | '=' | '*' | '/' => Some(Self::Mark),
            '#' => Some(Self::Comment),
            _ => None,
        }
    }
}

/// Whether the text up to this character is a label, provided that data follows it.
pub(crate) fn ends_label(character: char) -> bool {
    matches!(character, ':' | '=')
}
