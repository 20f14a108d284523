//! A lock-free ring buffer of bytes, for one writer and one reader.
//!
//! It needs only atomic loads and stores. `heapless::spsc` would do the same job, but on a RISC-V
//! chip without compare-and-swap it builds only with a polyfill that the firmware would have to choose.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU8, AtomicUsize};

/// Holds `SLOTS - 1` bytes, so that a full ring differs from an empty one.
#[derive(Debug)]
#[repr(C)] // With the small fields first, a Cortex-M0 takes fewer instructions for each byte.
pub(crate) struct Ring<const SLOTS: usize> {
    write_index: AtomicUsize,
    read_index: AtomicUsize,
    slots: [AtomicU8; SLOTS],
}

impl<const SLOTS: usize> Ring<SLOTS> {
    pub(crate) const fn new() -> Self {
        Self {
            write_index: AtomicUsize::new(0),
            read_index: AtomicUsize::new(0),
            slots: [const { AtomicU8::new(0) }; SLOTS],
        }
    }

    /// Only the writer may call this.
    pub(crate) fn is_full(&self) -> bool {
        Self::wrapped(self.write_index.load(Relaxed) + 1) == self.read_index.load(Acquire)
    }

    /// Only the writer may call this, and only when the ring is not full.
    pub(crate) fn push(&self, byte: u8) {
        let index = self.write_index.load(Relaxed);
        if let Some(slot) = self.slots.get(index) {
            slot.store(byte, Relaxed);
            self.write_index.store(Self::wrapped(index + 1), Release);
        }
    }

    /// Only the reader may call this.
    pub(crate) fn is_empty(&self) -> bool {
        self.read_index.load(Relaxed) == self.write_index.load(Acquire)
    }

    /// Moves bytes into `buffer`, and returns how many. It stops where the ring wraps around. Only the
    /// reader may call this.
    pub(crate) fn pop_into(&self, buffer: &mut [u8]) -> usize {
        let (start, end) = (self.read_index.load(Relaxed), self.write_index.load(Acquire));
        let run = self.slots.get(start..if end < start { SLOTS } else { end }).unwrap_or_default();
        let count = run.len().min(buffer.len());
        buffer.iter_mut().zip(run).for_each(|(byte, slot)| *byte = slot.load(Relaxed));
        self.read_index.store(Self::wrapped(start + count), Release);
        count
    }

    fn wrapped(index: usize) -> usize {
        if index == SLOTS { 0 } else { index }
    }
}
