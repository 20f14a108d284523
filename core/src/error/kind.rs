//! Declares [`ErrorKind`] and its messages, from the [table](super::table).

use super::message::{Detail, write_found};
use core::fmt;

macro_rules! declare {
    ($(
        $(#[$doc:meta])*
        $name:ident $({ $(#[$field_doc:meta])* $field:ident: $type:ty, })?
            ($code_in_c:ident) => $message:literal,
    )*) => {
        /// The cause of an [`Error`](crate::Error). `Display` says what was found and what was expected.
        ///
        /// The strict and the lenient parser may report different kinds for the same text. A kind that is
        /// marked "strict" comes only from a strict parser.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        // With a 32-bit tag, every copy of this type is word-aligned. A strict parser then needs no `memcpy`,
        // which saves 750 bytes of flash.
        #[repr(u32)]
        pub enum ErrorKind {
            $($(#[$doc])* $name $({ $(#[$field_doc])* $field: $type })?,)*
            /// Zeeslag: the ships on the grid do not form a legal fleet. This kind needs the feature `game`.
            #[cfg(feature = "game")]
            Fleet(crate::game::FleetError),
        }

        impl fmt::Display for ErrorKind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut detail = Detail::Nothing;
                let template = match *self {
                    #[cfg(feature = "game")]
                    Self::Fleet(error) => return error.fmt(f),
                    Self::ShortGrid { rows: 0 } => "no grid|cells that are 0 or 1",
                    $(Self::$name { $($field)? } => {
                        $(detail = Detail::from($field);)?
                        $message
                    })*
                };
                write_found(f, template, &[&detail])
            }
        }
    };
}

with_error_table!(declare);

impl core::error::Error for ErrorKind {}
