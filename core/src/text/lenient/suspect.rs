//! Blames a title when the data beside it comes up short.

use crate::{ErrorKind, Position};

/// Why a title was not read as data. Once one title looks like data, later ones are ignored.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Suspect {
    pub(crate) looks_like_data: bool,
    fault: ErrorKind,
    at: Position,
}

impl Suspect {
    /// No fault has been noted, so the rest is never read.
    pub(crate) const NONE: Self =
        Self { looks_like_data: false, fault: ErrorKind::NotText, at: Position { line: 0, column: 0 } };

    /// Takes the fault of the current line.
    pub(crate) fn note(&mut self, fault: ErrorKind, at: &Position) {
        if !self.looks_like_data {
            self.fault = fault;
            self.at = *at;
        }
    }

    /// The error for data that is `missing`: the suspect's fault if there is one, moving `at` there.
    pub(crate) fn blame(&self, missing: ErrorKind, at: &mut Position) -> ErrorKind {
        if self.looks_like_data { self.accuse(at) } else { missing }
    }

    /// The noted fault, moving `at` there.
    pub(crate) fn accuse(&self, at: &mut Position) -> ErrorKind {
        *at = self.at;
        self.fault
    }
}
