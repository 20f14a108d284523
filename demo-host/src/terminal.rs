//! Refuses a line that the terminal may have cut.
//!
//! In line mode (canonical mode), a terminal keeps only the start of a long line, and drops the rest without
//! a sign. What is left of a long line of draws is still valid, so the answer would be wrong.

use std::fmt;

#[cfg(unix)]
pub(crate) use unix::refuse_cut_lines;

/// A line of this many bytes is refused. Linux keeps 4095 bytes of a line, and macOS keeps 1024. The limit is
/// below both, because Backspace shortens a line that was cut. A real line of draws has about 290 bytes.
const TOO_LONG: usize = 1000;

/// The cause of the `io::Error` for a line that may have filled the terminal's buffer.
#[derive(Debug)]
pub(crate) struct CutLine;

impl fmt::Display for CutLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a line has {TOO_LONG} bytes or more, so the terminal may have cut it")
    }
}

impl std::error::Error for CutLine {}

/// Line mode is a feature of Unix, so other systems read `source` as it is.
#[cfg(not(unix))]
pub(crate) fn refuse_cut_lines<R>(source: R) -> R {
    source
}

#[cfg(unix)]
mod unix {
    use super::{CutLine, TOO_LONG};
    use nix::sys::termios::{LocalFlags, tcgetattr};
    use std::io::{self, BufRead, BufReader, Read};
    use std::os::fd::AsRawFd;

    /// Files, pipes and terminals in raw mode deliver every byte, so those are read as they are.
    pub(crate) fn refuse_cut_lines(source: impl Read + AsRawFd + Send + 'static) -> Box<dyn Read + Send> {
        match tcgetattr(source.as_raw_fd()) {
            Ok(settings) if settings.local_flags.contains(LocalFlags::ICANON) => {
                Box::new(WholeLines(BufReader::with_capacity(4096, source)))
            }
            _ => Box::new(source),
        }
    }

    /// In line mode, each read from the terminal gives one line. The buffer has room for the longest,
    /// so the line is measured before the caller gets any of it.
    struct WholeLines<R>(BufReader<R>);

    impl<R: Read> Read for WholeLines<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let mut line = self.0.fill_buf()?;
            // A line that Ctrl-D has ended comes without a line end.
            if line.strip_suffix(b"\n").unwrap_or(line).len() >= TOO_LONG {
                return Err(io::Error::other(CutLine));
            }
            let count = line.read(buffer)?;
            self.0.consume(count);
            Ok(count)
        }
    }
}
