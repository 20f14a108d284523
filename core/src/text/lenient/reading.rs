//! Whether a line of bingo or zeeslag is data, or text that is skipped.

/// How the current line is read. Each line starts as data.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Reading {
    Data,
    /// As data after what may be a label. A fault makes the line a title again.
    Trial,
    Title,
    /// The line starts with a mark, which is a fault unless it comes twice: `//`, `--`.
    Mark,
    /// A title in which nothing is a label.
    PlainTitle,
    /// A title that starts with `#`. Nothing in it is a label, or is counted.
    Comment,
}

impl Reading {
    /// How a line is read whose first character that is no separator is no digit either. `None` if
    /// that is a fault.
    pub(crate) fn of_title(first: char) -> Option<Self> {
        match first {
            '#' => Some(Self::Comment),
            '-' | '=' | '*' | '/' => Some(Self::Mark),
            'A'..='Z' | 'a'..='z' | '\u{80}'.. => Some(Self::Title),
            _ => None,
        }
    }
}

/// Whether the text before this character is a label, should data follow.
pub(crate) fn ends_label(character: char) -> bool {
    matches!(character, ':' | '=')
}
