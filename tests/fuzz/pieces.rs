//! What the parsers' targets share.

use raak_core::{Error, Parse};
use std::fmt::Debug;

/// Parses `text` whole and in pieces, which must agree. An error must have a place and a message.
pub fn parse_both_ways<P: Parse<Output: PartialEq + Debug>>(
    parser: impl Fn() -> P,
    text: &[u8],
) -> Result<P::Output, Error> {
    let whole = parser().parse(text);
    for size in [1, 2 + text.len() % 7] {
        let mut parser = parser();
        text.chunks(size).for_each(|piece| _ = parser.feed(piece));
        assert_eq!(parser.finish(), whole);
    }
    whole.inspect_err(|error| {
        let on_the_page = 1..=text.len() as u64 + 1;
        assert!(on_the_page.contains(&error.position.line) && on_the_page.contains(&error.position.column));
        assert!(!error.to_string().contains(char::is_control));
    })
}
