//! Streams a file or standard input into a parser, and keeps the last two chunks to show an error.

use crate::excerpt::Excerpt;
use crate::failure::Failure;
use crate::format::Format;
use crate::hint;
use crate::output::{escape_all, path_name, tell};
use crate::terminal::refuse_cut_lines;
use encoding_rs_io::DecodeReaderBytesBuilder;
use raak_core::link::Puzzle;
use raak_core::{Cursor, Parse};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub(crate) const STDIN_NAME: &str = "<stdin>";
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
const CHUNK_BYTES: usize = 64 * 1024;

/// Why parsing has ended without an answer.
pub(crate) enum Stop {
    Io(io::Error),
    Input(raak_core::Error),
}

pub(crate) struct Input {
    /// The name for messages, with its control characters escaped.
    pub(crate) name: String,
    pub(crate) format: Format,
    /// Whether the input is standard input, and that is a terminal.
    pub(crate) is_typed: bool,
    reader: Box<dyn Read + Send>,
    older: Chunk,
    newer: Chunk,
}

struct Chunk {
    /// The parser's cursor before the first byte of `buffer`.
    start: Cursor,
    buffer: Vec<u8>,
    filled: usize,
}

impl Chunk {
    fn new() -> Self {
        Self { start: Cursor::new(), buffer: vec![0; CHUNK_BYTES], filled: 0 }
    }
}

impl Input {
    /// The argument that stands for standard input.
    pub(crate) const STDIN: &str = "-";

    /// The name of the input that `argument` stands for. Its control characters are not escaped.
    pub(crate) fn name_of(argument: &Path) -> String {
        if argument == Self::STDIN { STDIN_NAME.into() } else { argument.to_string_lossy().into() }
    }

    /// A person at a terminal is told `what_to_type`, because the command would otherwise seem to hang.
    pub(crate) fn open(argument: &Path, format: Format, what_to_type: &str) -> Result<Self, Failure> {
        let name = escape_all(&Self::name_of(argument));
        if argument == Self::STDIN {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                tell(&format!("{what_to_type}\nEnd with {END_OF_INPUT}."));
            }
            return Ok(Self {
                is_typed,
                ..Self::new(name, format, decode(refuse_cut_lines(io::stdin()), format))
            });
        }
        Self::file(argument, format).map_err(|error| Failure::unreadable(&name, &error))
    }

    pub(crate) fn file(path: &Path, format: Format) -> io::Result<Self> {
        let file = File::open(path)?;
        if file.metadata()?.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(Self::new(path_name(path), format, decode(refuse_cut_lines(file), format)))
    }

    /// An input with the same name and format that reads `text`, so that it can be parsed again.
    pub(crate) fn again(&self, text: Vec<u8>) -> Self {
        Self::new(self.name.clone(), self.format, io::Cursor::new(text))
    }

    fn new(name: String, format: Format, reader: impl Read + Send + 'static) -> Self {
        let reader = Box::new(reader);
        Self { name, format, is_typed: false, reader, older: Chunk::new(), newer: Chunk::new() }
    }

    /// Calls `before_waiting` between reads, so that answers go out as soon as they are known.
    pub(crate) fn parse<P: Parse>(
        &mut self,
        parser: &mut P,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<P::Output, Stop> {
        loop {
            if self.newer.filled == CHUNK_BYTES {
                std::mem::swap(&mut self.older, &mut self.newer);
                self.newer.start = parser.cursor();
                self.newer.filled = 0;
            }
            let free = &mut self.newer.buffer[self.newer.filled..];
            match self.reader.read(free) {
                Ok(0) => return parser.finish().map_err(Stop::Input),
                Ok(count) => {
                    self.newer.filled += count;
                    parser.feed(&free[..count]).map_err(Stop::Input)?;
                    before_waiting().map_err(Stop::Io)?;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Stop::Io(error)),
            }
        }
    }

    /// All of the text, or `None` if it is longer than `limit`.
    pub(crate) fn read_up_to(&mut self, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut text = Vec::new();
        self.reader.by_ref().take(limit as u64 + 1).read_to_end(&mut text)?;
        Ok((text.len() <= limit).then_some(text))
    }

    /// Describes why [`parse`](Self::parse) has stopped. A parse error gets its line and a hint.
    pub(crate) fn failure(&mut self, stop: Stop, puzzle: Puzzle) -> Failure {
        match stop {
            Stop::Io(error) => Failure::unreadable(&self.name, &error),
            Stop::Input(error) => {
                let (start, text) = (self.older.start, self.recent_text());
                let excerpt = Excerpt::find(start, &text, error.position);
                let context = hint::Context::new(puzzle, start, &text, error.position);
                let hint = hint::for_parse_error(error.kind, self.format, &context);
                Failure::of_input(&self.name, error, excerpt, hint.as_deref())
            }
        }
    }

    /// The last two chunks, and the rest of the line that they end in.
    fn recent_text(&mut self) -> Vec<u8> {
        let mut text = [&self.older, &self.newer].map(|chunk| &chunk.buffer[..chunk.filled]).concat();
        if !matches!(text.last(), Some(b'\n' | b'\r')) {
            text.extend(self.read_ahead());
        }
        text
    }

    /// Reads more of the error's line. A thread does the reading, so that a pipe which stays silent
    /// delays the error by only half a second.
    fn read_ahead(&mut self) -> Vec<u8> {
        let mut reader = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        let (sender, receiver) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1024];
            let count = reader.read(&mut buffer).unwrap_or(0);
            sender.send(buffer[..count].to_vec())
        });
        receiver.recv_timeout(Duration::from_millis(500)).unwrap_or_default()
    }
}

/// Decodes UTF-16 that has a byte order mark, and passes on all other input unchanged. The strict
/// format allows only ASCII, so nothing is decoded for it.
fn decode(reader: impl Read + Send, format: Format) -> impl Read + Send {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).bom_sniffing(format == Format::Lenient).build(Fused(Some(reader)))
}

/// A reader that keeps reporting the end of its input once it has reached it. The decoder reads again
/// after the end, and on a terminal that read would wait for a second Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(reader) = &mut self.0 else { return Ok(0) };
        let count = reader.read(buffer)?;
        if count == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(count)
    }
}
