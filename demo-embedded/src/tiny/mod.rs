//! Answers the three puzzles over a serial port, on a chip that is too small for the console.
//!
//! This is the loop of the image `tiny`. The host sends a command line and then a document, and ends the
//! document with Ctrl-D or a line that holds only a `.`. Ctrl-C abandons the document. The commands are
//! `bingo [--last]`, `trebuchet [--words]` and `zeeslag [--letter-is-row]`.
//!
//! Only the strict parsers are used. There is no prompt, echo, editing, game or framed mode. There is no
//! receive queue either, so the host must wait for each reply before it sends more.
//!
//! ```
//! use raak_firmware::tiny::{Input, Status, answer};
//!
//! // On a device, these are the two halves of a UART.
//! let reader: &[u8] = b"trebuchet\n1abc2\n.\ntrebuchet --words\ntwo1nine\n.\n";
//! let mut sent = [0; 64];
//! let mut writer = &mut sent[..];
//!
//! let mut input = Input::new(reader);
//! while answer(&mut input, &mut writer) == Status::Ready {}
//!
//! assert!(sent.starts_with(b"= 12\r\n= 29\r\n"));
//! ```

mod input;

pub use input::Input;

use crate::line_fault::is_stray_byte;
use core::fmt::Display;
use embedded_io::{Read, ReadReady, Write};
use input::{CTRL_C, CTRL_D, ReadError};
use raak_core::format::{Decimal, Text};
use raak_core::link::Command;
use raak_core::{Error, Parse, Position, bingo, trebuchet, zeeslag};

const USAGE: &str = "bingo [--last], trebuchet [--words] or zeeslag [--letter-is-row]";
/// The longest valid command, `zeeslag --letter-is-row`, fits with room for stray spaces.
const COMMAND_BYTES: usize = 32;

/// Whether the input goes on after a call of [`answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Status {
    /// The command has been handled. Call [`answer`] again for the next one.
    Ready,
    /// The reader returned 0 bytes, or its error says that the connection is gone.
    ///
    /// A command or document that was cut off gets no further reply. If you call [`answer`] again, it
    /// takes the next line for a new command.
    EndOfInput,
}

/// Why a command has no answer.
enum Stop<E> {
    Abandoned,
    EndOfInput,
    UnknownCommand,
    Invalid(Error),
    Lost(Position, E),
}

impl<E> Stop<E> {
    fn after_read_error(error: ReadError<E>, at: Position) -> Self {
        match error {
            ReadError::EndOfInput => Self::EndOfInput,
            ReadError::Lost(cause) => Self::Lost(at, cause),
        }
    }
}

/// Reads one command with its document, and writes the replies. It blocks until it has read both, or
/// until the input ends.
///
/// The reader must implement [`ReadReady`] as well as [`Read`], and must report lost input as an error.
/// The document then gets an error reply. [`ReadReady`] is used to discard the bytes that the reader
/// still holds, because the lost bytes may belong anywhere among them.
///
/// Each reply is one line, and is flushed. Errors of the writer are ignored.
///
/// The [module's documentation](self) has an example.
pub fn answer<R: Read + ReadReady>(input: &mut Input<R>, writer: &mut impl Write) -> Status {
    let mut say = |label: &str, text: &dyn Display| {
        let _ = write!(writer, "{}{text}\r\n", Text(label));
        let _ = writer.flush();
    };
    match run(input, &mut say) {
        Ok(()) | Err(Stop::Abandoned) => {}
        Err(Stop::EndOfInput) => return Status::EndOfInput,
        Err(Stop::UnknownCommand) => say("error: unknown command or option; expected ", &Text(USAGE)),
        Err(Stop::Invalid(error)) => say("error: ", &error),
        Err(Stop::Lost(at, cause)) => {
            say("error: ", &format_args!("{at}: input was lost to {cause}; press Ctrl-C and send it again"));
        }
    }
    // After an error, the rest of the document must not be read as commands.
    while input.is_in_document {
        if let Err(ReadError::EndOfInput) = input.key() {
            return Status::EndOfInput;
        }
    }
    Status::Ready
}

fn run<R: Read + ReadReady>(
    input: &mut Input<R>,
    say: &mut impl FnMut(&str, &dyn Display),
) -> Result<(), Stop<R::Error>> {
    match read_command(input)? {
        Command::Bingo(pick) => {
            let win = read_document(input, &mut bingo::StrictParser::new(bingo::Scorer::<256>::new(pick)))?;
            say("= ", &Decimal(win.score()));
            if let Some(tie) = win.warning {
                say("warning: ", &tie);
            }
        }
        Command::Trebuchet { digits, any_text: false } => {
            let total =
                read_document(input, &mut trebuchet::StrictParser::new(digits, trebuchet::Sum::new()))?;
            say("= ", &Decimal(total.sum));
        }
        Command::Zeeslag { axes, referee: false } => {
            let shot = |_, is_hit| say("= ", &Text(if is_hit { "Raak" } else { "Water" }));
            read_document(input, &mut zeeslag::StrictParser::new(axes, shot))?;
        }
        _ => return Err(Stop::UnknownCommand),
    }
    Ok(())
}

fn read_command<R: Read + ReadReady>(input: &mut Input<R>) -> Result<Command, Stop<R::Error>> {
    let mut line = heapless::Vec::<u8, COMMAND_BYTES>::new();
    loop {
        match input.key().map_err(|error| Stop::after_read_error(error, Position { line: 1, column: 1 }))? {
            CTRL_C | CTRL_D => return Err(Stop::Abandoned),
            b'\n' | b' ' if line.is_empty() => {}
            key if is_stray_byte(key) && line.is_empty() => {}
            b'\n' => break,
            key => _ = line.push(key),
        }
    }
    // A document follows a puzzle's name, even if the option after that name is wrong.
    let name = line.split(u8::is_ascii_whitespace).next().and_then(Command::parse);
    input.is_in_document = name.and_then(Command::puzzle).is_some();
    // A line that fills the buffer may have lost an option, so it is refused.
    Command::parse(&line).filter(|_| !line.is_full()).ok_or(Stop::UnknownCommand)
}

fn read_document<R: Read + ReadReady, P: Parse>(
    input: &mut Input<R>,
    parser: &mut P,
) -> Result<P::Output, Stop<R::Error>> {
    loop {
        match input.key().map_err(|error| Stop::after_read_error(error, parser.cursor().position()))? {
            CTRL_C => return Err(Stop::Abandoned),
            CTRL_D => return parser.finish().map_err(Stop::Invalid),
            key => parser.feed(&[key]).map_err(Stop::Invalid)?,
        }
    }
}
