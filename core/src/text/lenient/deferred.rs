//! An error that is reported only if data turns out to be missing.

use crate::{Error, ErrorKind, Position};

/// The error that made a line a title, although the line looks like data.
///
/// The row `l1 2 3 4 5` starts with a letter by mistake, so it is skipped as a title. When its board
/// then ends after four rows, "found 'l'" on that line helps more than "a board is short" below it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct DeferredError(Option<Error>);

impl DeferredError {
    pub(crate) const NONE: Self = Self(None);

    /// Keeps `error`, unless it already holds an earlier one.
    pub(crate) fn keep_first(&mut self, error: Option<Error>) {
        self.0 = self.0.or(error);
    }

    /// Returns the deferred error and moves `at` to its place. Without one, it returns `fallback`.
    pub(crate) fn raise_or(&self, fallback: ErrorKind, at: &mut Position) -> ErrorKind {
        self.0.map_or(fallback, |error| error.raise(at))
    }
}
