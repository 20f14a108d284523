//! The async adapter, on an executor that counts its polls and has its own clock.

use embedded_hal::digital::{self, OutputPin};
use embedded_hal_async::delay::DelayNs;
use embedded_io_async::{ErrorKind, ErrorType, Read, Write};
use raak_firmware::{FlowControl, Hangup, Session, serve};
use raak_tests::documents::{self, grid};
use raak_tests::frames::request;
use raak_tests::line::replies;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

type Outcome = Hangup<ErrorKind, ErrorKind>;

#[derive(Default)]
struct World {
    now_ms: u32,
    /// When the latest delay ends.
    alarm_ms: Option<u32>,
    to_device: VecDeque<u8>,
    /// The next read fails ahead of the bytes in `to_device`, as with embassy-nrf's UART.
    has_overrun: bool,
    /// What every read gives once `to_device` is empty. Without it, reads wait.
    then: Option<Result<usize, ErrorKind>>,
    write_error: Option<ErrorKind>,
    is_stalled: bool,
    unflushed: Vec<u8>,
    from_device: Vec<u8>,
    led: bool,
}

/// The reader, the writer, the LED and the timer.
#[derive(Clone, Default)]
struct Link(Rc<RefCell<World>>);

struct Executor {
    link: Link,
    task: Pin<Box<dyn Future<Output = Outcome>>>,
    outcome: Option<Outcome>,
    polls: usize,
}

struct IsWoken(AtomicBool);

impl Wake for IsWoken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Executor {
    fn new(flow_control: FlowControl) -> Self {
        let link = Link::default();
        let ends = link.clone();
        let task = Box::pin(async move {
            let now_ms = || ends.0.borrow().now_ms;
            let mut session = Session::new(flow_control, 0);
            serve(&mut session, ends.clone(), ends.clone(), ends.clone(), ends.clone(), now_ms).await
        });
        let mut executor = Self { link, task, outcome: None, polls: 0 };
        assert!(executor.send("").ends_with("\r\n> "));
        executor
    }

    fn world(&self) -> std::cell::RefMut<'_, World> {
        self.link.0.borrow_mut()
    }

    /// Runs the task until it sleeps, and returns what it has flushed.
    fn send(&mut self, text: &str) -> String {
        self.world().to_device.extend(text.bytes());
        let is_woken = Arc::new(IsWoken(true.into()));
        let waker = Waker::from(is_woken.clone());
        while self.outcome.is_none() && is_woken.0.swap(false, Ordering::Relaxed) {
            self.polls += 1;
            assert!(self.polls < 100_000, "the task spins");
            self.world().alarm_ms = None;
            if let Poll::Ready(outcome) = self.task.as_mut().poll(&mut Context::from_waker(&waker)) {
                self.outcome = Some(outcome);
            }
        }
        String::from_utf8_lossy(&std::mem::take(&mut self.world().from_device)).into()
    }

    /// Lets time pass, and runs the task only when its timer ends.
    fn wait(&mut self, milliseconds: u32) -> String {
        let end_ms = self.world().now_ms + milliseconds;
        let mut output = String::new();
        while let Some(alarm_ms) = { self.world().alarm_ms }.filter(|&alarm_ms| alarm_ms <= end_ms) {
            self.world().now_ms = alarm_ms;
            output += &self.send("");
        }
        self.world().now_ms = end_ms;
        output
    }
}

#[test]
fn a_host_that_reads_gets_all_of_its_echo_even_after_a_pause() {
    let paste = documents::trebuchet(1, 1000);
    let mut device = Executor::new(FlowControl::On);
    device.send("trebuchet\n");
    device.world().is_stalled = true;
    device.send(&paste);
    device.wait(400);
    device.world().is_stalled = false;
    assert_eq!(device.send(""), paste.replace('\n', "\r\n"));
}

#[test]
fn a_host_that_only_writes_is_not_blocked() {
    for (flow_control, wait_ms) in [(FlowControl::On, 500), (FlowControl::Off, 0)] {
        let mut device = Executor::new(flow_control);
        device.world().is_stalled = true;
        device.send(&format!("trebuchet\n{}.\n", "12\n".repeat(5000)).repeat(2));
        device.wait(wait_ms);
        assert!(device.world().to_device.is_empty());
        device.world().is_stalled = false;
        assert_eq!(replies(&device.send("")), ["= 60000", "= 60000"]);
    }
}

#[test]
fn it_sleeps_without_a_timer_while_idle_and_while_replies_wait() {
    let mut device = Executor::new(FlowControl::On);
    device.send("bingo\n1,2");
    assert_eq!(device.world().alarm_ms, None);

    device.world().is_stalled = true;
    device.send(&format!("\x03{}", "help\n".repeat(50)));
    device.wait(500);
    assert_eq!(device.world().alarm_ms, None);
    device.world().is_stalled = false;
    assert_eq!(device.send("").matches("abandons it.").count(), 50);
}

#[test]
fn a_request_that_is_cut_off_ends_after_a_second() {
    let mut device = Executor::new(FlowControl::On);
    device.send("\x021 bingo\x10J1,2");
    assert_eq!(device.wait(999), "");
    assert!(device.wait(1).starts_with("D\x17"));
}

#[test]
fn the_led_follows_raak_and_water() {
    let mut device = Executor::new(FlowControl::On);
    device.send(&format!("zeeslag\n{}B9\n", grid()));
    assert!(device.world().led);
    device.send("C9\n");
    assert!(!device.world().led);
}

#[test]
fn a_failing_reader_is_reported_once_and_retried_after_a_pause() {
    let mut device = Executor::new(FlowControl::Off);
    device.world().then = Some(Err(ErrorKind::Other));
    let answers = replies(&(device.send("trebuchet\n1") + &device.wait(1000)));
    assert!(answers.len() == 1 && answers[0].contains("line 1, column 2: input was lost"), "{answers:?}");
    assert!(device.polls < 120);
    device.world().then = None;
    device.wait(10);
    assert_eq!(replies(&device.send("2\n.\ntrebuchet\n7\n.\n")), ["= 77"]);
}

/// The driver holds the end of one document and the start of the next when the overrun comes.
#[test]
fn an_overrun_that_is_reported_ahead_of_buffered_bytes_gives_no_wrong_answer() {
    let second = format!("trebuchet\n{}.\n", "11\n".repeat(100));
    for buffered in 10..300 {
        let mut device = Executor::new(FlowControl::Off);
        device.send("trebuchet\n2");
        device.world().has_overrun = true;
        let output =
            device.send(&format!("2\n.\n{}", &second[..buffered])) + &device.send(&second[buffered + 3..]);
        let answers = replies(&output);
        assert!(answers.len() == 1 && answers[0].contains("input was lost"), "{buffered}: {answers:?}");
        assert_eq!(replies(&device.send(&second)), ["= 1100"]);
    }
}

#[test]
fn it_returns_when_the_link_is_gone() {
    let mut device = Executor::new(FlowControl::On);
    device.world().then = Some(Ok(0));
    assert!(device.send("help\n").ends_with("abandons it.\r\n> "));
    assert_eq!(device.outcome, Some(Hangup::EndOfInput));

    let mut device = Executor::new(FlowControl::On);
    device.world().then = Some(Err(ErrorKind::ConnectionReset));
    device.send("");
    assert_eq!(device.outcome, Some(Hangup::Read(ErrorKind::ConnectionReset)));

    let mut device = Executor::new(FlowControl::On);
    device.world().write_error = Some(ErrorKind::Other);
    device.send("help\n");
    assert_eq!(device.outcome, Some(Hangup::Write(ErrorKind::Other)));
}

/// Serves one client, and returns what it has received. If the call of `serve` waits, it is cancelled.
fn serve_world(session: &mut Session, world: World) -> String {
    let link = Link(Rc::new(RefCell::new(world)));
    let mut task = pin!(serve(session, link.clone(), link.clone(), link.clone(), link.clone(), || 0));
    let _ = (0..100).any(|_| task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());
    String::from_utf8_lossy(&link.0.borrow().from_device).into()
}

/// Serves a client that sends `text`, and returns the replies. Its reads then give `then`, or wait.
fn serve_client(session: &mut Session, text: &str, then: Option<Result<usize, ErrorKind>>) -> Vec<String> {
    replies(&serve_world(session, World { to_device: text.bytes().collect(), then, ..World::default() }))
}

#[test]
fn the_next_client_does_not_continue_what_a_hang_up_has_cut_off() {
    for end in [Some(Ok(0)), Some(Err(ErrorKind::ConnectionReset)), None] {
        for (first, second) in [("trebuchet\n12\n", "34\n.\n"), ("trebuchet", "\n34\n.\n")] {
            let mut session = Session::new(FlowControl::On, 0);
            assert!(serve_client(&mut session, first, end).is_empty());
            let answers = serve_client(&mut session, second, Some(Ok(0)));
            assert!(answers.len() == 1 && answers[0].contains("input was lost"), "{end:?}: {answers:?}");
            assert_eq!(serve_client(&mut session, "trebuchet\n7\n.\n", Some(Ok(0))), ["= 77"]);
        }
    }
}

#[test]
fn no_output_for_one_client_reaches_the_next() {
    let request = String::from_utf8_lossy(&request("trebuchet", "12")).into_owned();
    for text in ["trebuchet\n12\n.\n", "help\nhelp\n", "bingo\n7x,\n", "trebuchet\n12", &request] {
        // The first client never reads. Its connection breaks, its write fails, or `serve` is cancelled.
        for (then, write_error) in
            [(Some(Err(ErrorKind::ConnectionReset)), None), (None, Some(ErrorKind::Other)), (None, None)]
        {
            let mut session = Session::new(FlowControl::Off, 0);
            let is_stalled = write_error.is_none();
            serve_world(
                &mut session,
                World {
                    to_device: text.bytes().collect(),
                    then,
                    write_error,
                    is_stalled,
                    ..World::default()
                },
            );
            assert_eq!(serve_world(&mut session, World::default()), "", "{text:?}");

            let second = World { to_device: b"\x03trebuchet\n7\n.\n".to_vec().into(), ..World::default() };
            let screen = serve_world(&mut session, second);
            assert!(screen.trim_start().starts_with("> trebuchet\r\n"), "{text:?}: {screen:?}");
            assert_eq!(replies(&screen), ["= 77"], "{text:?}");
        }
    }
}

#[test]
fn the_next_client_hears_of_a_loss_at_its_first_byte() {
    let mut session = Session::new(FlowControl::On, 0);
    serve_client(&mut session, "trebuchet\n12", None);
    assert_eq!(serve_world(&mut session, World::default()), "");
    let screen = serve_world(&mut session, World { to_device: [b'\r'].into(), ..World::default() });
    assert!(screen.contains("column 3: input was lost to a closed port or connection"), "{screen:?}");
    assert!(screen.contains("press Ctrl-C for the prompt"), "{screen:?}");
}

#[test]
fn the_next_client_does_not_inherit_a_game() {
    let mut session = Session::new(FlowControl::On, 0);
    serve_client(&mut session, "play\n", Some(Ok(0)));
    let answers = serve_client(&mut session, "A1\n", Some(Ok(0)));
    assert!(answers.len() == 1 && answers[0].contains("input was lost"), "{answers:?}");
    assert_eq!(session.led(), None);
}

#[test]
fn a_hang_up_between_documents_loses_nothing() {
    let mut session = Session::new(FlowControl::On, 0);
    for end in [Some(Ok(0)), None, Some(Ok(0))] {
        assert_eq!(serve_client(&mut session, "trebuchet\n7\n.\n", end), ["= 77"]);
    }
}

impl ErrorType for Link {
    type Error = ErrorKind;
}

// These need no waker, because the executor polls whenever a test has changed the world.
impl Read for Link {
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        poll_fn(|_| {
            let mut world = self.0.borrow_mut();
            if std::mem::take(&mut world.has_overrun) {
                return Poll::Ready(Err(ErrorKind::OutOfMemory));
            }
            match std::io::Read::read(&mut world.to_device, buffer).unwrap() {
                0 => world.then.map_or(Poll::Pending, Poll::Ready),
                count => Poll::Ready(Ok(count)),
            }
        })
        .await
    }
}

impl Write for Link {
    async fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        poll_fn(|_| if self.0.borrow().is_stalled { Poll::Pending } else { Poll::Ready(()) }).await;
        let mut world = self.0.borrow_mut();
        world.write_error.map_or(Ok(()), Err)?;
        let count = bytes.len().min(40);
        world.unflushed.extend(&bytes[..count]);
        Ok(count)
    }

    async fn flush(&mut self) -> Result<(), ErrorKind> {
        let world = &mut *self.0.borrow_mut();
        world.from_device.append(&mut world.unflushed);
        Ok(())
    }
}

impl DelayNs for Link {
    async fn delay_ns(&mut self, nanoseconds: u32) {
        let end_ms = self.0.borrow().now_ms + nanoseconds.div_ceil(1_000_000);
        poll_fn(|_| {
            let mut world = self.0.borrow_mut();
            if world.now_ms >= end_ms {
                return Poll::Ready(());
            }
            world.alarm_ms = Some(end_ms);
            Poll::Pending
        })
        .await
    }
}

impl digital::ErrorType for Link {
    type Error = std::convert::Infallible;
}

impl OutputPin for Link {
    fn set_low(&mut self) -> Result<(), Self::Error> {
        self.0.borrow_mut().led = false;
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Self::Error> {
        self.0.borrow_mut().led = true;
        Ok(())
    }
}
