//! Whether a line holds one word or several.

use crate::text::lenient::Class;

/// The words of the line so far. Spaces, ASCII punctuation and invisible characters separate words.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Words {
    /// The line is blank.
    None,
    /// `--`
    OnlyPunctuation,
    /// `1abc`
    InFirst,
    /// `1abc2,`
    AfterFirst,
    /// `1abc2, x`
    Several,
}

impl Words {
    pub(super) fn push(&mut self, character: char) {
        let class = Class::of(character);
        if matches!(class, Class::Digit | Class::Text) && !character.is_ascii_punctuation() {
            return self.push_letter();
        }
        *self = match *self {
            Self::None if !matches!(class, Class::Blank | Class::ZeroWidth) => Self::OnlyPunctuation,
            Self::InFirst => Self::AfterFirst,
            words => words,
        };
    }

    /// Takes a character that is known to be part of a word.
    #[inline]
    pub(super) fn push_letter(&mut self) {
        *self = if matches!(self, Self::AfterFirst | Self::Several) { Self::Several } else { Self::InFirst };
    }
}
