//! Answers the three puzzles over any `embedded-io` port. Copy this file for a chip that the console
//! does not fit.

use core::fmt::Display;
use embedded_io::{Read, ReadReady, Write};
use raak_core::format::{Decimal, Text};
use raak_core::link::Command;
use raak_core::{Error, Parse, Position, bingo, trebuchet, zeeslag};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const USAGE: &str = "bingo [--last], trebuchet [--words] or zeeslag [--letter-is-row]";

/// Why a command has no answer.
enum Stop<E> {
    Abandoned,
    UnknownCommand,
    Faulty(Error),
    Lost(Position, E),
}

/// Reads one command with its document, and writes the replies.
pub fn answer<R: Read + ReadReady>(input: &mut Input<R>, writer: &mut impl Write) {
    let mut say = |label: &str, text: &dyn Display| {
        // There is nowhere to report a writer that fails.
        let _ = write!(writer, "{}{text}\r\n", Text(label));
    };
    match run(input, &mut say) {
        Ok(()) | Err(Stop::Abandoned) => {}
        Err(Stop::UnknownCommand) => say("error: unknown command or option; expected ", &Text(USAGE)),
        Err(Stop::Faulty(error)) => say("error: ", &error),
        Err(Stop::Lost(at, fault)) => {
            say("error: ", &format_args!("{at}: input was lost to {fault}; press Ctrl-C and send it again"));
        }
    }
    while input.is_in_document {
        // The document has had its error.
        let _ = input.key();
    }
}

fn run<R: Read + ReadReady>(
    input: &mut Input<R>,
    say: &mut impl FnMut(&str, &dyn Display),
) -> Result<(), Stop<R::Error>> {
    match input.command()? {
        Command::Bingo(pick) => {
            let win = input.document(&mut bingo::StrictParser::new(bingo::Scorer::<256>::new(pick)))?;
            say("= ", &Decimal(win.score()));
            if let Some(tie) = win.warning {
                say("warning: ", &tie);
            }
        }
        Command::Trebuchet(digits) => {
            let total = input.document(&mut trebuchet::StrictParser::new(digits, trebuchet::Sum::new()))?;
            say("= ", &Decimal(total.sum));
        }
        Command::Zeeslag { axes, referee: false } => {
            let shot = |_, is_hit| say("= ", &Text(if is_hit { "Raak" } else { "Water" }));
            input.document(&mut zeeslag::StrictParser::new(axes, shot))?;
        }
        _ => return Err(Stop::UnknownCommand),
    }
    Ok(())
}

/// Parts what a reader gives into commands and documents.
pub struct Input<R> {
    reader: R,
    previous: u8,
    is_in_document: bool,
}

impl<R: Read + ReadReady> Input<R> {
    pub const fn new(reader: R) -> Self {
        Self { reader, previous: b'\n', is_in_document: false }
    }

    fn command(&mut self) -> Result<Command, Stop<R::Error>> {
        let mut line = heapless::Vec::<u8, 32>::new();
        loop {
            match self.key().map_err(|fault| Stop::Lost(Position { line: 1, column: 1 }, fault))? {
                CTRL_C | CTRL_D => return Err(Stop::Abandoned),
                b'\n' | b' ' if line.is_empty() => {}
                b'\n' => break,
                key => _ = line.push(key),
            }
        }
        // A document follows a puzzle's name, even if its option is wrong.
        let name = line.split(u8::is_ascii_whitespace).next().and_then(Command::parse);
        self.is_in_document =
            matches!(name, Some(Command::Bingo(_) | Command::Trebuchet(_) | Command::Zeeslag { .. }));
        Command::parse(&line).filter(|_| !line.is_full()).ok_or(Stop::UnknownCommand)
    }

    fn document<P: Parse>(&mut self, parser: &mut P) -> Result<P::Output, Stop<R::Error>> {
        loop {
            match self.key().map_err(|fault| Stop::Lost(parser.cursor().position(), fault))? {
                CTRL_C => return Err(Stop::Abandoned),
                CTRL_D => return parser.finish().map_err(Stop::Faulty),
                key => parser.feed(&[key]).map_err(Stop::Faulty)?,
            }
        }
    }

    /// The next byte, with Ctrl-D for a line that holds only a `.`.
    fn key(&mut self) -> Result<u8, R::Error> {
        let starts_line = matches!(self.previous, b'\r' | b'\n' | CTRL_C | CTRL_D);
        let key = match self.byte()? {
            b'.' if starts_line => match self.byte()? {
                b'\n' | CTRL_D => CTRL_D,
                CTRL_C => CTRL_C,
                // No document and no command has a `.`, so what follows it does not matter.
                _ => b'.',
            },
            key => key,
        };
        self.is_in_document &= !matches!(key, CTRL_C | CTRL_D);
        Ok(key)
    }

    /// The next byte, with LF for any line end.
    fn byte(&mut self) -> Result<u8, R::Error> {
        loop {
            let mut byte = [0];
            if self.reader.read(&mut byte).inspect_err(|_| self.skip_gap())? == 0 {
                continue;
            }
            match (core::mem::replace(&mut self.previous, byte[0]), byte[0]) {
                (b'\r', b'\n') => {}
                (_, b'\r') => return Ok(b'\n'),
                (_, byte) => return Ok(byte),
            }
        }
    }

    /// A UART reports a loss ahead of the bytes that it still holds, so those belong to the gap. The gap
    /// may have held a command, so what follows it is skipped as a document.
    fn skip_gap(&mut self) {
        while matches!(self.reader.read_ready(), Ok(true)) && !matches!(self.reader.read(&mut [0]), Ok(0)) {}
        (self.previous, self.is_in_document) = (0, true);
    }
}
