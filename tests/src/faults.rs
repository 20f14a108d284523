//! A line that drops, flips, doubles and inserts bytes in both directions, and resets the board.

use crate::emulator::Emulator;
use crate::simulation::Simulation;
use oorandom::Rand32;
use raak::link::Wire;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::time::Duration;

pub trait Resettable: Wire {
    /// Resets the board, once it has had the bytes sent so far.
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
    pub board: W,
    /// One byte in this many is damaged; 0 for none.
    pub one_in: u32,
    /// Reset the board after sending it this many more bytes.
    pub reset_after: Option<usize>,
    pub faults: usize,
    pub resets: usize,
    random: Rand32,
    received: VecDeque<u8>,
}

impl<W> Lossy<W> {
    pub fn new(board: W, seed: u64) -> Self {
        Self {
            board,
            one_in: 0,
            reset_after: None,
            faults: 0,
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
            self.faults += 1;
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
            return self.board.send(&bytes);
        };
        self.board.send(before)?;
        self.board.reset_now();
        (self.reset_after, self.resets) = (None, self.resets + 1);
        self.board.send(after)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.board.receive(buffer)?;
        let damaged = self.damage(&buffer[..count]);
        self.received.extend(damaged);
        self.received.read(buffer)
    }

    fn now(&self) -> Duration {
        self.board.now()
    }
}
