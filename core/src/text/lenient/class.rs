//! The classes of character that the lenient grammars tell apart. Unicode's own tables would take
//! kilobytes of flash.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Class {
    Digit,
    /// Any character that is in no other class.
    Text,
    /// A character such as the form feed, which ends a line in some programs but not here. Bingo and
    /// zeeslag treat it as text. For trebuchet it separates words.
    LineBreak,

    // All of the following classes are separators.
    Blank,
    ZeroWidth,
    Tab,
    /// A comma or a semicolon.
    Comma,
    Bar,
    Apostrophe,
    DoubleQuote,
    Backtick,
    OpeningBracket,
    ClosingBracket,
}

/// The class of each ASCII character. A lookup is several times as fast as the comparisons.
static ASCII: [Class; 128] = {
    let mut classes = [Class::Text; 128];
    let mut code = 0;
    while code < classes.len() {
        classes[code] = Class::of_ascii(code as u8);
        code += 1;
    }
    classes
};

impl Class {
    #[inline(always)] // This saves 1 KB of flash in a firmware with all three lenient parsers.
    pub(crate) fn of(character: char) -> Self {
        match ASCII.get(character as usize) {
            Some(&class) => class,
            None => Self::outside_ascii(character),
        }
    }

    const fn of_ascii(byte: u8) -> Self {
        match byte {
            b'0'..=b'9' => Self::Digit,
            b'\x0b' | b'\x0c' => Self::LineBreak,
            b' ' => Self::Blank,
            // Ctrl-Z, which ends a text file of DOS.
            b'\x1a' => Self::ZeroWidth,
            b'\t' => Self::Tab,
            b',' | b';' => Self::Comma,
            b'|' => Self::Bar,
            b'\'' => Self::Apostrophe,
            b'"' => Self::DoubleQuote,
            b'`' => Self::Backtick,
            b'[' | b'{' | b'(' => Self::OpeningBracket,
            b']' | b'}' | b')' => Self::ClosingBracket,
            _ => Self::Text,
        }
    }

    #[inline(never)] // So that `of` stays small.
    fn outside_ascii(character: char) -> Self {
        match character {
            '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineBreak,
            '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
                Self::Blank
            }
            '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => Self::ZeroWidth,
            _ => Self::Text,
        }
    }

    #[inline]
    pub(crate) fn is_separator(self) -> bool {
        !matches!(self, Self::Digit | Self::Text | Self::LineBreak)
    }

    #[inline]
    pub(crate) fn comes_in_pairs(self) -> bool {
        matches!(self, Self::DoubleQuote | Self::Backtick | Self::OpeningBracket | Self::ClosingBracket)
    }
}

#[cfg(test)]
mod tests {
    use super::Class;

    #[test]
    fn the_blanks_are_unicodes_white_space_without_the_tab_and_line_breaks() {
        for character in '\0'..=char::MAX {
            let breaks_line = matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            let expected = character.is_whitespace() && !breaks_line && character != '\t';
            assert_eq!(Class::of(character) == Class::Blank, expected, "{character:?}");
        }
    }
}
