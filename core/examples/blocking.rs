//! Feeds a parser from a blocking `embedded-io` reader, such as a UART or a file on a card.

use embedded_io::Read;
use raak_core::Parse;
use raak_core::trebuchet::{Digits, Parser, Sum};

#[derive(Debug, PartialEq)]
enum Failure<E> {
    Read(E),
    Input(raak_core::Error),
}

fn calibrate<R: Read>(reader: &mut R) -> Result<u64, Failure<R::Error>> {
    let mut parser = Parser::new(Digits::Ascii, Sum::new());
    // Any size gives the same answer.
    let mut buffer = [0; 16];
    loop {
        match reader.read(&mut buffer).map_err(Failure::Read)? {
            0 => return Ok(parser.finish().map_err(Failure::Input)?.sum),
            count => parser.feed(&buffer[..count]).map_err(Failure::Input)?,
        }
    }
}

fn main() {
    let mut reader: &[u8] = b"1abc2\npqr3stu8vwx\na1b2c3d4e5f\ntreb7uchet\n";
    assert_eq!(calibrate(&mut reader), Ok(142));
}
