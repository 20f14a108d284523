//! A real serial port, and advice for when it fails.

use super::listing::{existing_ports, find_pico};
use super::{LinkError, TRIES, VERSION, Wire};
use crate::failure::{Failure, LINK_FAILED};
use crate::output::escape_all;
use serialport::{ClearBuffer, ErrorKind, SerialPort};
use std::env::consts::OS;
use std::io;
use std::io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
use std::time::{Duration, Instant};

const READ_WAIT: Duration = Duration::from_millis(20);
const WRITE_WAIT: Duration = Duration::from_secs(3);

pub(crate) struct Port {
    pub(crate) device: String,
    port: Box<dyn SerialPort>,
    opened: Instant,
}

impl Port {
    /// Opens the port named `device`. The name `auto` stands for the port of the Pico that runs raak.
    pub(crate) fn open(device: &str, baud: u32) -> Result<Self, Failure> {
        let device = if device == "auto" { find_pico()? } else { device.into() };
        let port = open_port(&device, baud).map_err(|error| {
            let hint = opening_hint(error.kind, OS);
            Failure::new(LINK_FAILED, format!("cannot open {}: {error}", escape_all(&device)), Some(&hint))
        })?;
        Ok(Self { device, port, opened: Instant::now() })
    }
}

impl Drop for Port {
    /// Discards unsent bytes. Otherwise, closing the port on Linux waits up to 30 seconds for a device
    /// that takes nothing.
    fn drop(&mut self) {
        let _ = self.port.clear(ClearBuffer::Output);
    }
}

/// Opens a port on which no read or write waits longer than the port's timeout.
///
/// # Errors
///
/// The port is missing, busy or forbidden, or it is not a serial port.
pub fn open_port(device: &str, baud: u32) -> serialport::Result<Box<dyn SerialPort>> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut port = serialport::new(device, opening_baud(device, baud, OS)).open_native()?;
    #[cfg(unix)]
    {
        use nix::fcntl::{FcntlArg, OFlag, fcntl};
        use std::os::fd::AsRawFd;

        // On a pseudo-terminal, the exclusive flag would outlive a Ctrl-C and lock the user out.
        // serialport still holds a file lock, which ends with the process.
        port.set_exclusive(false)?;
        // serialport's timeout covers only the poll before a blocking read or write. That read waits for
        // ever if another program takes the bytes first, and that write if the device stops taking them.
        fcntl(port.as_raw_fd(), FcntlArg::F_SETFL(OFlag::O_NONBLOCK)).map_err(io::Error::from)?;
    }
    Ok(Box::new(port))
}

/// macOS refuses to set the speed of a pseudo-terminal, and a speed of 0 tells serialport not to try.
fn opening_baud(device: &str, baud: u32, system: &str) -> u32 {
    let is_pseudo_terminal =
        device.strip_prefix("/dev/ttys").is_some_and(|number| number.parse::<u32>().is_ok());
    if system == "macos" && is_pseudo_terminal { 0 } else { baud }
}

fn opening_hint(kind: ErrorKind, system: &str) -> String {
    let busy = "close any terminal or program that has it open";
    match kind {
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => {
            "access is forbidden; on Linux, join the port's group (dialout or uucp) and log in again".into()
        }
        // On Windows, serialport gives this kind for a missing port too.
        ErrorKind::NoDevice if system == "windows" => {
            format!("the port is missing or busy; {}; if it is among them, {busy}", existing_ports())
        }
        ErrorKind::NoDevice => format!("the port may be busy; {busy}"),
        _ => existing_ports(),
    }
}

impl Wire for Port {
    fn send(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        self.port.set_timeout(WRITE_WAIT)?;
        let mut last_progress = Instant::now();
        while !bytes.is_empty() {
            match self.port.write(bytes) {
                Ok(count @ 1..) => (bytes, last_progress) = (&bytes[count..], Instant::now()),
                Err(error) if !matches!(error.kind(), WouldBlock | Interrupted) => return Err(error),
                // Nothing was written. Another program may be writing, or Windows has timed out.
                _ if last_progress.elapsed() >= WRITE_WAIT => return Err(TimedOut.into()),
                _ => {}
            }
        }
        Ok(())
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.port.set_timeout(READ_WAIT)?;
        match self.port.read(buffer) {
            Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
            Err(error) if matches!(error.kind(), TimedOut | WouldBlock | Interrupted) => Ok(0),
            result => result,
        }
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }
}

pub(crate) fn failure(device: &str, error: LinkError) -> Failure {
    let device = escape_all(device);
    let firmware = "check that the device runs the raak firmware, at 115200 baud\n\
                    the image tiny does not work with --port; flash the full firmware instead";
    let other_reader = "another program may be reading the port, such as cat or a terminal; if so, stop it";
    let (message, hint) = match error {
        LinkError::Io(error) if error.kind() != TimedOut => (
            format!("lost {device}: {error}"),
            format!("if it was unplugged, plug it in again; {}", existing_ports()),
        ),
        LinkError::Io(_) | LinkError::Silent => {
            (format!("no answer from {device}"), format!("{firmware}\n{other_reader}\n{}", existing_ports()))
        }
        LinkError::Garbled => (
            format!("{device} sends bytes, but not those of a raak console"),
            format!("{firmware}\n{other_reader}"),
        ),
        LinkError::OtherVersion(theirs) => (
            format!(
                "{device} runs raak {}, but this is raak {VERSION}; flash the device again",
                theirs.map_or("0.2.0 or older".into(), |version| escape_all(&version))
            ),
            "another version may read a file by other rules; raak's docs/boards.md has the steps".into(),
        ),
        LinkError::Damaged => (
            format!("all {TRIES} transfers over {device} were damaged"),
            format!("check the cable\n{other_reader}"),
        ),
    };
    Failure::new(LINK_FAILED, message, Some(&hint))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pseudo_terminal_on_macos_is_opened_without_a_speed() {
        assert_eq!(opening_baud("/dev/ttys004", 9600, "macos"), 0);
        assert_eq!(opening_baud("/dev/tty.usbmodem1", 9600, "macos"), 9600);
        assert_eq!(opening_baud("/dev/ttys004", 9600, "linux"), 9600);
    }

    /// A pseudo-terminal passes on the first 4 KiB at once, and holds the rest as unsent.
    #[cfg(target_os = "linux")]
    #[test]
    fn closing_drops_what_has_not_been_sent() {
        let (mut far_end, near_end) = serialport::TTYPort::pair().unwrap();
        let mut port = Port::open(&near_end.name().unwrap(), 115_200).ok().unwrap();
        port.send(&[b'x'; 8192]).unwrap();
        drop(port);
        let mut arrived = Vec::new();
        io::Read::read_to_end(&mut far_end, &mut arrived).unwrap_err();
        assert!(arrived.len() <= 4096, "{}", arrived.len());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_write_that_nobody_takes_times_out() {
        let (_far_end, near_end) = serialport::TTYPort::pair().unwrap();
        let mut port = Port::open(&near_end.name().unwrap(), 115_200).ok().unwrap();
        let (sender, result) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(port.send(&vec![b'x'; 1 << 20])));
        let result = result.recv_timeout(10 * WRITE_WAIT).expect("the write is still blocked");
        assert_eq!(result.unwrap_err().kind(), TimedOut);
    }

    #[test]
    fn a_com_port_that_does_not_open_may_be_missing() {
        assert!(opening_hint(ErrorKind::NoDevice, "windows").contains("missing"));
        assert!(!opening_hint(ErrorKind::NoDevice, "linux").contains("missing"));
    }
}
