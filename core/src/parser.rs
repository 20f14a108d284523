//! The public face that all six grammars have.

/// Declares a parser around a [`Grammar`](crate::text::Grammar), for the `Sink` that is in scope.
///
/// The grammar has a field `sink`, and the functions `new`, `reset` and `conclude`.
macro_rules! parser {
    (
        $(#[$doc:meta])*
        pub struct $name:ident($grammar:ident);
        $(#[$new_doc:meta])*
        pub const fn new($($option:ident: $option_type:ty)?);
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        pub struct $name<S> {
            cursor: crate::Cursor,
            grammar: $grammar<S>,
        }

        impl<S: Sink> $name<S> {
            $(#[$new_doc])*
            pub const fn new($($option: $option_type,)? sink: S) -> Self {
                Self { cursor: crate::Cursor::new(), grammar: $grammar::new($($option,)? sink) }
            }

            /// The sink, with what it has gathered so far.
            pub const fn sink(&self) -> &S {
                &self.grammar.sink
            }

            /// The sink, to take out what it has gathered so far.
            pub const fn sink_mut(&mut self) -> &mut S {
                &mut self.grammar.sink
            }

            /// Gives up the parser for its sink.
            pub fn into_sink(self) -> S {
                self.grammar.sink
            }

            /// Starts a new document, after an answer, an error or neither. It also
            /// [resets](Sink::reset) the sink, in place, so nothing large is copied.
            pub fn reset(&mut self) {
                self.cursor = crate::Cursor::new();
                self.grammar.reset();
                self.grammar.sink.reset();
            }
        }

        impl<S: Sink + Default> Default for $name<S> {
            fn default() -> Self {
                Self::new($(<$option_type>::default(),)? S::default())
            }
        }

        impl<S: Sink> crate::Parse for $name<S> {
            type Output = S::Output;

            fn feed(&mut self, bytes: &[u8]) -> Result<(), crate::Error> {
                self.grammar.feed(&mut self.cursor, bytes)
            }

            fn finish(&mut self) -> Result<S::Output, crate::Error> {
                self.cursor.finish(&mut self.grammar, $grammar::conclude)
            }

            fn cursor(&self) -> crate::Cursor {
                self.cursor
            }
        }
    };
}

pub(crate) use parser;
