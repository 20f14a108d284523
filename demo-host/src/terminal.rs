//! Refuses a line that the terminal may have cut.
//!
//! In line mode (canonical mode), a terminal keeps only the start of a long line, and drops the rest without
//! a sign. What is left of a long line of draws is still valid, so the answer would be wrong.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

/// A line of this many bytes is refused. Linux and Windows keep about 4095 bytes of a line, and macOS keeps
/// 1024. The limit is below those, because Backspace shortens a line that was cut. A real line of draws has
/// about 290 bytes.
const LONG_LINE_BYTES: usize = 1000;
/// The most that one read of a terminal in line mode returns.
const LONGEST_READ_BYTES: usize = 4096;

/// The cause of the `io::Error` for a line that may have filled the terminal's buffer.
#[derive(Debug)]
pub(crate) struct MayBeCut;

impl fmt::Display for MayBeCut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a line has {LONG_LINE_BYTES} bytes or more, so the terminal may have cut it")
    }
}

impl std::error::Error for MayBeCut {}

/// Standard input, or an open file.
pub(crate) trait Source: Read + Send + 'static {
    fn is_in_line_mode(&self) -> bool;
}

#[cfg(unix)]
impl<T: Read + Send + 'static + std::os::fd::AsRawFd> Source for T {
    fn is_in_line_mode(&self) -> bool {
        use nix::sys::termios::{LocalFlags, tcgetattr};
        tcgetattr(self.as_raw_fd()).is_ok_and(|settings| settings.local_flags.contains(LocalFlags::ICANON))
    }
}

/// The Windows console is in line mode, unless a program turns that off.
#[cfg(not(unix))]
impl<T: Read + Send + 'static + io::IsTerminal> Source for T {
    fn is_in_line_mode(&self) -> bool {
        self.is_terminal()
    }
}

/// Files, pipes and terminals in raw mode deliver every byte, so those are read as they are.
pub(crate) fn refuse_cut_lines(source: impl Source) -> Box<dyn Read + Send> {
    if source.is_in_line_mode() {
        Box::new(WholeLines(BufReader::with_capacity(LONGEST_READ_BYTES, source)))
    } else {
        Box::new(source)
    }
}

/// The buffer has room for the longest read, so each read is measured before the caller gets any of it.
struct WholeLines<R>(BufReader<R>);

impl<R: Read> Read for WholeLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut lines = self.0.fill_buf()?;
        // Lines that are pasted together with the command arrive in one read, and may still end in CR.
        if lines.split(|byte| matches!(byte, b'\n' | b'\r')).any(|line| line.len() >= LONG_LINE_BYTES) {
            return Err(io::Error::other(MayBeCut));
        }
        let count = lines.read(buffer)?;
        self.0.consume(count);
        Ok(count)
    }
}
