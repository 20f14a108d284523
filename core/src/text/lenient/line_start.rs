//! Tells from its first characters whether a line is a comment, or a line of text.

use super::class::Class;

/// How a line starts, after any separators.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum LineStart {
    /// The line holds only separators so far.
    Blank,
    /// `#` or `##`
    Hashes,
    /// `//` or `///`
    Slashes,
    /// One of `-`, `=`, `*` and `/`. It starts text only if it is doubled, because `-1` is more likely a
    /// mistyped number.
    Mark(u8),

    // No later character changes the following states.
    /// `# 2023` or `// part 2`
    Comment,
    /// Text that starts with a letter, or with any character outside ASCII: `Board 1`.
    Letter,
    /// Text that starts with marks: `-- Board 1` or `#1`.
    Marks,
    /// No text: `7`, `-1` or `+`.
    Other,
}

impl LineStart {
    #[inline]
    pub(crate) fn push(&mut self, character: char, class: Class) {
        if !matches!(self, Self::Comment | Self::Letter | Self::Marks | Self::Other) {
            *self = self.next(character, class);
        }
    }

    fn next(self, character: char, class: Class) -> Self {
        match (self, character) {
            (Self::Blank, _) if class == Class::Digit => Self::Other,
            (Self::Blank, _) if class.is_separator() => Self::Blank,
            (Self::Blank, 'A'..='Z' | 'a'..='z' | '\u{80}'..) => Self::Letter,
            (Self::Blank, '-' | '=' | '*' | '/') => Self::Mark(character as u8),
            (Self::Blank | Self::Hashes, '#') => Self::Hashes,
            (Self::Mark(b'/') | Self::Slashes, '/') => Self::Slashes,
            (Self::Hashes | Self::Slashes, _) if class.is_separator() => Self::Comment,
            (Self::Hashes | Self::Slashes, _) => Self::Marks,
            (Self::Mark(mark), _) if character == mark.into() => Self::Marks,
            _ => Self::Other,
        }
    }

    /// Whether the line is known to be something other than blank or a comment.
    #[inline]
    pub(crate) fn is_text_or_data(self) -> bool {
        matches!(self, Self::Letter | Self::Marks | Self::Other)
    }

    /// Whether the line has only marks so far, such as `#` or `-`, so that the next character decides.
    #[inline]
    pub(crate) fn is_in_marks(self) -> bool {
        matches!(self, Self::Hashes | Self::Slashes | Self::Mark(_))
    }

    /// Whether the line is a comment if it ends here.
    pub(crate) fn is_comment(self) -> bool {
        matches!(self, Self::Comment | Self::Hashes | Self::Slashes)
    }
}
