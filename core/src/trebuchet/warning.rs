//! The warnings that may come with a sum.

use crate::format::{Decimal, Text};
use core::fmt;
use core::num::NonZeroU64;

/// Declares a warning that counts lines, with its message for one line and for several.
macro_rules! warning {
    ($(#[$doc:meta])* $name:ident, $one:literal, $several:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub struct $name {
            /// How many such lines there are.
            pub count: NonZeroU64,
            /// The number of the first such line, counted from 1.
            pub first_line: u64,
        }

        impl $name {
            pub(super) fn add(warning: &mut Option<Self>, line: u64) {
                match warning {
                    Some(warning) => warning.count = warning.count.saturating_add(1),
                    None => *warning = Some(Self { count: NonZeroU64::MIN, first_line: line }),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let problem = Text(if self.count.get() == 1 { $one } else { $several });
                write!(f, "{} {problem} line {}", Decimal(self.count.get()), Decimal(self.first_line))
            }
        }
    };
}

warning!(
    /// A warning: some lines are not blank, but hold no digit.
    Skipped,
    "line has no digit and adds nothing:",
    "lines have no digit and add nothing; the first is"
);

warning!(
    /// A warning: some lines gave a value, but hold several words or over 255 characters. Such a line may
    /// be prose, a list, or several lines that have lost their line ends.
    SeveralWords,
    "line has several words or over 255 characters, but gives one value:",
    "lines have several words or over 255 characters, but give one value each; the first is"
);
