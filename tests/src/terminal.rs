//! Drives a `Session` directly, like a host that reads all output without delay.

use raak_firmware::{FlowControl, Session};

pub struct Terminal {
    pub session: Session,
    /// The most bytes of output that are taken in one step.
    pub write_bytes: usize,
    now_ms: u32,
}

impl Default for Terminal {
    fn default() -> Self {
        // The clock starts just before it wraps around, so that tests with a timeout cross that point.
        Self { session: Session::new(FlowControl::On, 0), write_bytes: usize::MAX, now_ms: u32::MAX - 100 }
    }
}

impl Terminal {
    /// A console at its prompt.
    pub fn booted() -> Self {
        let mut terminal = Self::default();
        terminal.paste("");
        terminal
    }

    /// Sends `bytes`, and returns all that the console prints in reply.
    pub fn paste(&mut self, bytes: impl AsRef<[u8]>) -> String {
        String::from_utf8_lossy(&self.exchange(bytes.as_ref())).into()
    }

    /// Does what `paste` does, but keeps the bytes that are not UTF-8.
    pub fn exchange(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut rest = bytes;
        let mut screen = Vec::new();
        while !rest.is_empty() || !self.session.output().is_empty() {
            rest = &rest[self.session.receive(rest, self.now_ms)..];
            let count = self.session.output().len().min(self.write_bytes);
            screen.extend(&self.session.output()[..count]);
            self.session.sent(count);
        }
        screen
    }

    /// Lets time pass in silence, and ticks the session only at its deadline.
    pub fn wait(&mut self, milliseconds: u32) -> String {
        if let Some(deadline) = self.session.deadline()
            && deadline.wrapping_sub(self.now_ms) <= milliseconds
        {
            self.session.tick(deadline);
        }
        self.now_ms = self.now_ms.wrapping_add(milliseconds);
        self.paste("")
    }
}
