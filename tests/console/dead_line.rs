//! `Console` and its queue, on peripherals that do not work.

use embedded_hal::digital::{self, OutputPin};
use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use raak_firmware::{Activity, Console, Flow, LineFault, ReceiveQueue};

/// A peripheral that always gives the same results. `count` is the number of spaces that a read gives,
/// or the number of bytes that a write takes.
#[derive(Clone, Copy, Debug)]
struct Stuck {
    ready: Result<bool, LineFault>,
    count: Result<usize, LineFault>,
}

const QUIET: Stuck = Stuck { ready: Ok(false), count: Ok(0) };
const WORKING: Stuck = Stuck { ready: Ok(true), count: Ok(1) };
const EMPTY: Stuck = Stuck { ready: Ok(true), count: Ok(0) };
const FAILING: Stuck = Stuck { ready: Ok(true), count: Err(LineFault::Break) };
const BROKEN: Stuck = Stuck { ready: Err(LineFault::Break), count: Err(LineFault::Break) };

#[test]
fn the_device_may_sleep_when_its_receiver_or_transmitter_is_dead() {
    for receiver in [QUIET, EMPTY, FAILING, BROKEN] {
        for transmitter in [WORKING, QUIET, EMPTY, FAILING, BROKEN] {
            let mut console = Console::new(receiver, transmitter, QUIET, 0);
            let activities: Vec<Activity> = (0..20).map(|now_ms| console.poll(now_ms)).collect();
            assert_eq!(activities[6..], [Activity::Idle; 14], "{receiver:?} {transmitter:?}");
        }
    }
}

#[test]
fn the_device_stays_awake_for_a_transmitter_that_is_only_busy() {
    assert_eq!(Console::new(QUIET, QUIET, QUIET, 0).poll(0), Activity::Busy);
}

#[test]
fn a_read_of_no_bytes_queues_nothing_and_a_failing_one_ends() {
    let mut queue = ReceiveQueue::new();
    let (mut inlet, mut outlet) = queue.split();
    assert_eq!(inlet.take_from(&mut { EMPTY }), Flow::Open);
    assert_eq!(outlet.read_ready(), Ok(false));
    assert_eq!(inlet.take_from(&mut { FAILING }), Flow::Open);
    assert_eq!(outlet.read(&mut [0]), Err(LineFault::Break));
}

impl ErrorType for Stuck {
    type Error = LineFault;
}

impl ReadReady for Stuck {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        self.ready
    }
}

impl Read for Stuck {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        self.count.inspect(|&count| buffer[..count].fill(b' '))
    }
}

impl WriteReady for Stuck {
    fn write_ready(&mut self) -> Result<bool, LineFault> {
        self.ready
    }
}

impl Write for Stuck {
    fn write(&mut self, _: &[u8]) -> Result<usize, LineFault> {
        self.count
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        panic!("a flush would block")
    }
}

impl digital::ErrorType for Stuck {
    type Error = std::convert::Infallible;
}

impl OutputPin for Stuck {
    fn set_low(&mut self) -> Result<(), Self::Error> {
        panic!("no shot was fired")
    }

    fn set_high(&mut self) -> Result<(), Self::Error> {
        panic!("no shot was fired")
    }
}
