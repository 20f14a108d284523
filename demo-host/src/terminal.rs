//! Refuses a line that the terminal may have cut.
//!
//! In line mode (canonical mode), a Linux terminal keeps the first 4095 bytes of a line and drops the
//! rest without a sign. What is left of a long line of draws is still valid, so the answer would be wrong.

use std::fmt;

#[cfg(target_os = "linux")]
pub(crate) use linux::refuse_cut_lines;

/// The most bytes that the terminal keeps of a line, not counting the line end. See termios(3).
const KEPT_BYTES: usize = 4095;

/// The cause of the `io::Error` for a line that has filled the terminal's buffer.
#[derive(Debug)]
pub(crate) struct CutLine;

impl fmt::Display for CutLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a line is too long for the terminal, which drops everything after {KEPT_BYTES} bytes")
    }
}

impl std::error::Error for CutLine {}

/// The limit is that of Linux, so other systems read `source` as it is.
#[cfg(not(target_os = "linux"))]
pub(crate) fn refuse_cut_lines<R>(source: R) -> R {
    source
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{CutLine, KEPT_BYTES};
    use nix::sys::termios::{LocalFlags, tcgetattr};
    use std::io::{self, BufRead, BufReader, Read};
    use std::os::fd::AsRawFd;

    /// Files, pipes and terminals in raw mode deliver every byte, so those are read as they are.
    pub(crate) fn refuse_cut_lines(source: impl Read + AsRawFd + Send + 'static) -> Box<dyn Read + Send> {
        match tcgetattr(source.as_raw_fd()) {
            Ok(settings) if settings.local_flags.contains(LocalFlags::ICANON) => {
                Box::new(WholeLines(BufReader::with_capacity(KEPT_BYTES + 1, source)))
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
            if line.strip_suffix(b"\n").unwrap_or(line).len() >= KEPT_BYTES {
                return Err(io::Error::other(CutLine));
            }
            let count = line.read(buffer)?;
            self.0.consume(count);
            Ok(count)
        }
    }
}
