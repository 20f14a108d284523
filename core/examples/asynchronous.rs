//! Feeds any of the parsers from an `embedded-io-async` reader, as a task under Embassy would.

use embedded_io_async::Read;
use raak_core::Parse;
use raak_core::zeeslag::{Axes, Coordinate, Parser};

#[derive(Debug, PartialEq)]
enum Failure<E> {
    Read(E),
    Input(raak_core::Error),
}

/// A parser never waits, so the read is the only `await`.
async fn parse<P: Parse, R: Read>(mut parser: P, reader: &mut R) -> Result<P::Output, Failure<R::Error>> {
    let mut buffer = [0; 16];
    loop {
        match reader.read(&mut buffer).await.map_err(Failure::Read)? {
            0 => return parser.finish().map_err(Failure::Input),
            count => parser.feed(&buffer[..count]).map_err(Failure::Input)?,
        }
    }
}

fn main() {
    let document = "0100000000\n".repeat(10) + "B9\nC9\nB10\n";
    let mut hits = 0;
    let parser = Parser::new(Axes::LetterIsColumn, |_: Coordinate, raak: bool| hits += u32::from(raak));
    assert_eq!(embassy_futures::block_on(parse(parser, &mut document.as_bytes())), Ok(()));
    assert_eq!(hits, 2);
}
