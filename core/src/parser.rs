//! The macro that declares each of the six public parser types.

/// Declares a public parser that pairs a [`Cursor`](crate::Cursor) with a private
/// [`Grammar`](crate::text::Grammar). It is a macro because each puzzle has a `Sink` trait of its own:
/// the expansion uses the one that is in scope.
///
/// The grammar must have a field `sink`, and three functions. `new` and `reset` start a document.
/// `conclude` runs after the last line, checks that nothing is missing, and returns the sink's result.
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
            /// A `const fn` cannot call [`Sink::reset`], so `new` leaves that to the first call that can.
            must_reset_sink: bool,
        }

        impl<S: Sink> $name<S> {
            $(#[$new_doc])*
            ///
            /// `sink` may have been used before. The parser calls [`Sink::reset`] before it reads the first
            /// byte, or before it hands out the sink through `sink_mut` or `into_sink`.
            pub const fn new($($option: $option_type,)? sink: S) -> Self {
                Self {
                    cursor: crate::Cursor::new(),
                    grammar: $grammar::new($($option,)? sink),
                    must_reset_sink: true,
                }
            }

            /// The sink, with what it has gathered so far.
            ///
            /// This method cannot reset the sink. So right after `new`, it shows the sink as you passed it.
            pub const fn sink(&self) -> &S {
                &self.grammar.sink
            }

            /// The sink, so that you can set it up, or take out what it has gathered so far.
            pub fn sink_mut(&mut self) -> &mut S {
                self.reset_sink_if_due();
                &mut self.grammar.sink
            }

            /// Consumes the parser, and returns its sink.
            pub fn into_sink(mut self) -> S {
                self.reset_sink_if_due();
                self.grammar.sink
            }

            /// Starts a new document. You may call it at any time, also after an error.
            ///
            /// It calls [`Sink::reset`] too. Both resets work in place, so nothing large is copied.
            pub fn reset(&mut self) {
                self.cursor = crate::Cursor::new();
                self.grammar.reset();
                self.must_reset_sink = true;
                self.reset_sink_if_due();
            }

            #[inline]
            fn reset_sink_if_due(&mut self) {
                if self.must_reset_sink {
                    self.grammar.sink.reset();
                    self.must_reset_sink = false;
                }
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
                self.reset_sink_if_due();
                self.grammar.feed(&mut self.cursor, bytes)
            }

            fn finish(&mut self) -> Result<S::Output, crate::Error> {
                self.reset_sink_if_due();
                self.cursor.finish(&mut self.grammar, $grammar::conclude)
            }

            fn cursor(&self) -> crate::Cursor {
                self.cursor
            }
        }
    };
}

pub(crate) use parser;
