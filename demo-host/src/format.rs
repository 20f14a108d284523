//! The choice that `--strict` makes.

/// Which parsers read an input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Lenient,
    Strict,
}
