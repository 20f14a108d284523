//! A noisy serial link, which drops, flips, doubles and inserts bytes in both directions. It can also
//! reset the device.

use crate::commands::sample;
use crate::documents::grid;
use crate::emulator::Emulator;
use crate::simulation::Simulation;
use oorandom::Rand32;
use raak::link::{Client, Wire};
use raak_core::link::Command;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::time::Duration;

pub trait Resettable: Wire {
    /// Resets the device, once it has had the bytes sent so far.
    fn reset_now(&mut self);
}

impl Resettable for Simulation {
    fn reset_now(&mut self) {
        self.deliver();
        self.reset();
    }
}

impl Resettable for Emulator {
    fn reset_now(&mut self) {
        self.debugger().monitor("system_reset");
    }
}

pub struct Lossy<W> {
    pub device: W,
    /// On average, one byte in this many is damaged. With 0, no byte is.
    pub one_in: u32,
    /// Reset the device after sending it this many more bytes.
    pub reset_after: Option<usize>,
    /// How many bytes have been damaged so far.
    pub damaged_bytes: usize,
    pub resets: usize,
    random: Rand32,
    received: VecDeque<u8>,
}

impl<W> Lossy<W> {
    pub fn new(device: W, seed: u64) -> Self {
        Self {
            device,
            one_in: 0,
            reset_after: None,
            damaged_bytes: 0,
            resets: 0,
            random: Rand32::new(seed),
            received: VecDeque::new(),
        }
    }

    fn damage(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut damaged = Vec::new();
        for &byte in bytes {
            if self.one_in == 0 || self.random.rand_range(0..self.one_in) > 0 {
                damaged.push(byte);
                continue;
            }
            self.damaged_bytes += 1;
            match self.random.rand_range(0..4) {
                0 => {}
                1 => damaged.push(byte ^ 1 << self.random.rand_range(0..8)),
                2 => damaged.extend([byte, byte]),
                _ => damaged.extend([self.random.rand_u32() as u8, byte]),
            }
        }
        damaged
    }
}

impl<W: Resettable> Wire for Lossy<W> {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let bytes = self.damage(bytes);
        let Some((before, after)) = self.reset_after.and_then(|count| bytes.split_at_checked(count)) else {
            self.reset_after = self.reset_after.map(|count| count - bytes.len());
            return self.device.send(&bytes);
        };
        self.device.send(before)?;
        self.device.reset_now();
        (self.reset_after, self.resets) = (None, self.resets + 1);
        self.device.send(after)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.device.receive(buffer)?;
        let damaged = self.damage(&buffer[..count]);
        self.received.extend(damaged);
        self.received.read(buffer)
    }

    fn now(&self) -> Duration {
        self.device.now()
    }
}

/// Sends documents of 300 bytes, with a reset in every tenth, and returns how many were answered.
/// It panics on a wrong answer, on a hang, and if a clean transfer after a failed one fails too.
pub fn stress<W: Resettable>(client: &mut Client<Lossy<W>>, transfers: usize, one_in: u32) -> usize {
    let shots = grid() + &"B9\nC9\n".repeat(16) + "J10\n";
    let cases = [
        ("bingo", sample("boards01.txt") + "\n", "=4512\n".to_string()),
        ("trebuchet", "a1b2\n".repeat(60), "=720\n".into()),
        ("zeeslag", shots, "RW".repeat(16) + "W"),
        ("trebuchet", "1\n".repeat(149) + "2\0", "!150:2:found a NUL byte, expected text\n".into()),
    ];
    let mut answered = 0;
    for (index, (line, document, expected)) in cases.iter().cycle().take(transfers).enumerate() {
        assert_eq!(document.len(), 300);
        let command = Command::parse(line.as_bytes()).unwrap();
        let mut transfer = |one_in, reset_after| {
            (client.wire.one_in, client.wire.reset_after) = (one_in, reset_after);
            let start = client.wire.now();
            let reply = client.transfer(command, document.as_bytes(), &mut |_| {}).ok();
            assert!(client.wire.now() - start < Duration::from_secs(60), "transfer {index} hung");
            reply.inspect(|reply| assert_eq!(&reply.replace('+', ""), expected, "transfer {index}")).is_some()
        };
        if transfer(one_in, (index % 10 == 0).then_some(index * 7 % 401)) {
            answered += 1;
        } else {
            assert!(transfer(0, None), "the clean transfer after {index} failed");
        }
    }
    answered
}
