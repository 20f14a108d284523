//! Firmware can tell when the console is idle, and take the link back from it.

use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use raak_firmware::{Console, LineFault, NoLed};
use raak_tests::documents;
use raak_tests::terminal::Terminal;
use std::collections::VecDeque;

#[test]
fn a_session_is_idle_only_at_an_empty_prompt() {
    let mut terminal = Terminal::default();
    assert!(!terminal.session.is_idle(), "the banner waits");
    for (begin, end) in [
        ("h", "\x08"),
        ("\x1b[", "A"),
        ("trebuchet\n", "7\n.\n"),
        ("bingo\nx,\n", "\x04"),
        ("play\n", ".\n"),
        ("\x021 bin", "\x03"),
    ] {
        terminal.paste(begin);
        assert!(!terminal.session.is_idle(), "{begin:?}");
        terminal.paste(end);
        assert!(terminal.session.is_idle(), "{begin:?} {end:?}");
    }
}

#[test]
fn a_session_is_idle_once_a_game_is_over() {
    let mut terminal = Terminal::booted();
    terminal.paste("play --seed 1\n");
    for at in documents::squares() {
        assert!(!terminal.session.is_idle());
        if terminal.paste(format!("{at}\n")).ends_with("\n> ") {
            break;
        }
    }
    assert!(terminal.session.is_idle());
}

#[test]
fn an_idle_console_gives_back_its_parts_with_nothing_dropped() {
    let mut console = Console::new(Fifo(b"trebuchet\n1abc2\n.\n".to_vec().into()), Fifo::default(), NoLed, 0);
    assert!((0..100).any(|now_ms| {
        console.poll(now_ms);
        console.is_idle()
    }));
    let (Fifo(unread), Fifo(sent), NoLed) = console.into_parts();
    assert!(unread.is_empty() && Vec::from(sent).ends_with(b"= 12\r\n> "));
}

/// One direction of a line.
#[derive(Default)]
struct Fifo(VecDeque<u8>);

impl ErrorType for Fifo {
    type Error = LineFault;
}

impl ReadReady for Fifo {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(!self.0.is_empty())
    }
}

impl Read for Fifo {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        Ok(std::io::Read::read(&mut self.0, buffer).unwrap())
    }
}

impl WriteReady for Fifo {
    fn write_ready(&mut self) -> Result<bool, LineFault> {
        Ok(true)
    }
}

impl Write for Fifo {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        self.0.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        Ok(())
    }
}
