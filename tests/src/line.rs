//! A conversation with a device, over an emulator's pipes or a serial port.

use raak::link::Wire;
use std::io::{self, Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// How long a test waits before it calls the device hung.
const HUNG: Duration = Duration::from_secs(60);

pub struct Line {
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    started: Instant,
}

impl Line {
    /// A thread reads until `from_device` ends or fails, so that a long write never holds up the device.
    pub fn new(mut from_device: impl Read + Send + 'static, to_device: impl Write + Send + 'static) -> Self {
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = from_device.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { input: Box::new(to_device), output, unread: Vec::new(), started: Instant::now() }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.send(bytes.as_ref()).unwrap();
    }

    /// Everything up to and including the first of `ends` to come.
    pub fn read_until_any(&mut self, ends: &[&str]) -> String {
        let deadline = Instant::now() + HUNG;
        let mut searched: usize = 0;
        loop {
            let is_end =
                |length: &usize| ends.iter().any(|end| self.unread[..*length].ends_with(end.as_bytes()));
            if let Some(length) = (searched..=self.unread.len()).find(is_end) {
                return String::from_utf8_lossy(self.unread.drain(..length).as_slice()).into();
            }
            searched = self.unread.len();
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(error) => {
                    panic!("no {ends:?} ({error}) after {:?}", String::from_utf8_lossy(&self.unread))
                }
            }
        }
    }

    pub fn read_until(&mut self, end: &str) -> String {
        self.read_until_any(&[end])
    }

    /// Pastes a command and its document, and returns the replies.
    pub fn ask(&mut self, command: &str, document: impl AsRef<[u8]>) -> Vec<String> {
        self.write([command.as_bytes(), b"\n", document.as_ref(), b"\x04"].concat());
        replies(&self.read_until("\n> "))
    }
}

/// The lines of an interactive conversation that are replies, not echo.
pub fn replies(text: &str) -> Vec<String> {
    let is_reply = |line: &&str| ["= ", "warning: ", "error: "].iter().any(|label| line.starts_with(label));
    text.split("\r\n").filter(is_reply).map(String::from).collect()
}

impl Wire for Line {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.input.write_all(bytes)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread.extend(self.output.recv_timeout(Duration::from_millis(20)).unwrap_or_default());
        }
        let count = self.unread.as_slice().read(buffer)?;
        self.unread.drain(..count);
        Ok(count)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
