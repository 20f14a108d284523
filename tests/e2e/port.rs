//! `raak --port`, against `demo-embedded/run --pty` and against pseudo-terminals that fail.

use raak_tests::checks;
use raak_tests::commands::{Outcome, command, executable, raak, root, stdout_of};
use raak_tests::emulator::Board;
use raak_tests::lossy::Lossy;
use raak_tests::simulation::Simulation;
use serialport::{SerialPort, TTYPort};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};

pub struct PtyBoard {
    script: Child,
    pub path: String,
    /// The port is held open, because QEMU takes up to a second to notice each time that it is opened.
    terminal: File,
}

impl PtyBoard {
    pub fn start(board: Board) -> Self {
        let mut run = command(root().join("demo-embedded/run"));
        let mut script =
            run.args(["--pty", board.name()]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let path = BufReader::new(script.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { script, terminal: File::options().write(true).open(&path).unwrap(), path }
    }
}

impl Drop for PtyBoard {
    fn drop(&mut self) {
        stdout_of(command("sh").args(["-c", &format!("kill {}", self.script.id())]));
        self.script.wait().unwrap();
    }
}

fn answers_as_a_local_run_does(board: Board) {
    let mut board = PtyBoard::start(board);
    // Each run finds the board in the middle of something, with its output unread.
    let mut stale = ["bingo\n1,2", "play\nA1\n", "\x021 bin", "help\n"].iter().cycle();
    checks::port_answers_as_a_local_run_does(&board.path, || {
        board.terminal.write_all(stale.next().unwrap().as_bytes()).unwrap();
    });
}

#[test]
fn the_pico_answers_as_a_local_run_does() {
    answers_as_a_local_run_does(Board::Pico);
}

#[test]
fn the_microbit_answers_as_a_local_run_does() {
    answers_as_a_local_run_does(Board::Microbit);
}

#[test]
fn the_hifive1_answers_as_a_local_run_does() {
    answers_as_a_local_run_does(Board::Hifive1);
}

#[track_caller]
fn assert_link_failure(run: Outcome, cause: &str) {
    assert_eq!((run.status, &*run.stdout), (Some(3), ""));
    assert!(run.stderr.contains(cause) && run.stderr.contains("help: "), "{}", run.stderr);
}

/// Runs `raak` on a pseudo-terminal, whose other end is given to `device` meanwhile.
fn against(device: impl FnOnce(TTYPort, &mut Child)) -> Outcome {
    let (far_end, near_end) = TTYPort::pair().unwrap();
    let mut raak = command(executable("raak"));
    raak.args(["bingo", "tests/samples/boards01.txt", "--port", &near_end.name().unwrap()]);
    let mut child = raak.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    device(far_end, &mut child);
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_missing_or_busy_port_is_status_3() {
    assert_link_failure(raak("bingo --port /dev/no-such-port", "1"), "ports");
    assert_eq!(raak("bingo --port /dev/no-such-port - -", "1").stderr.matches("error:").count(), 1);
    assert_link_failure(raak("bingo --port /dev/null", "1"), "cannot open /dev/null");
    let (_far_end, near_end) = TTYPort::pair().unwrap();
    let _owner = serialport::new(near_end.name().unwrap(), 115_200).open().unwrap();
    assert_link_failure(raak(&format!("bingo --port {}", near_end.name().unwrap()), "1"), "busy");
}

#[test]
fn a_killed_run_leaves_the_port_free() {
    let (mut far_end, near_end) = TTYPort::pair().unwrap();
    let arguments = ["bingo", "/dev/null", "--port", &near_end.name().unwrap()];
    far_end.set_timeout(std::time::Duration::from_secs(60)).unwrap();
    let mut first = command(executable("raak")).args(arguments).spawn().unwrap();
    far_end.read_exact(&mut [0]).unwrap();
    first.kill().unwrap();
    first.wait().unwrap();

    // Root has CAP_SYS_ADMIN, which opens even a port that is marked exclusive. So the test drops it.
    let mut second = command("setpriv");
    if stdout_of(command("id").arg("-u")) == "0\n" {
        second.args(["--bounding-set=-sys_admin", "--inh-caps=-sys_admin"]);
    }
    assert_link_failure(
        second.arg(executable("raak")).args(arguments).output().unwrap().into(),
        "no answer from",
    );
}

#[test]
fn a_silent_or_babbling_port_is_status_3() {
    assert_link_failure(against(|_silent, raak| _ = raak.wait()), "no answer from");
    let babble = |mut port: TTYPort, raak: &mut Child| {
        while raak.try_wait().unwrap().is_none() {
            let _ = port.write(b"= 4512\r\n> \x02#1");
            // The pause keeps the buffer from filling, so that a write never blocks.
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    };
    assert_link_failure(against(babble), "not those of a raak console");
}

/// The device speaks only after a request. So if `cat` takes the bytes that `raak` was about to read,
/// no more will come, and a blocking read waits until `timeout` ends it with status 124.
#[test]
fn a_port_that_another_program_reads_is_status_3() {
    let (mut far_end, near_end) = TTYPort::pair().unwrap();
    let path = near_end.name().unwrap();
    let mut cat = command("cat").arg(&path).stdout(Stdio::null()).spawn().unwrap();
    let mut raak = command("timeout");
    raak.arg("30").arg(executable("raak")).args(["bingo", "tests/samples/boards01.txt", "--port", &path]);
    let mut raak = raak.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while raak.try_wait().unwrap().is_none() {
        if far_end.read(&mut [0; 4096]).is_ok() {
            // Each byte is another chance for `cat` to get between the poll and the read.
            for _ in 0..20 {
                far_end.write_all(b">").unwrap();
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
    }
    cat.kill().unwrap();
    cat.wait().unwrap();
    assert_link_failure(raak.wait_with_output().unwrap().into(), "another program may be reading the port");
}

#[test]
fn a_damaged_transfer_is_retried_with_a_warning() {
    use raak::link::Wire;
    let run = against(|mut port, raak| {
        let (mut board, mut buffer) = (Lossy::new(Simulation::booted(), 0), [0; 4096]);
        board.reset_after = Some(200);
        while raak.try_wait().unwrap().is_none() {
            let count = port.read(&mut buffer).unwrap_or(0);
            board.send(&buffer[..count]).unwrap();
            for _ in 0..40 {
                let count = board.receive(&mut buffer).unwrap();
                port.write_all(&buffer[..count]).unwrap();
            }
        }
    });
    assert_eq!((run.status, &*run.stdout), (Some(0), "4512\n"));
    assert_eq!(
        run.stderr,
        "warning: tests/samples/boards01.txt: the transfer was damaged; sending it again, try 2 of 5\n"
    );
}

#[test]
fn an_unplugged_port_is_status_3() {
    unplug_in_mid_transfer(Board::Microbit);
    unplug_in_mid_transfer(Board::Pico);
}

/// This also checks that stopping the script stops its emulator.
fn unplug_in_mid_transfer(board: Board) {
    let board = PtyBoard::start(board);
    let mut raak = command(executable("raak"));
    raak.args(["trebuchet", "--port", &board.path])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = raak.spawn().unwrap();
    child.stdin.take().unwrap().write_all(&b"12\n".repeat(1_000_000)).unwrap();
    let has_port = |entry: std::fs::DirEntry| entry.path().read_link().is_ok_and(|path| path == *board.path);
    while !std::fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten().any(has_port) {
        assert!(child.try_wait().unwrap().is_none());
    }
    std::thread::sleep(std::time::Duration::from_millis(500));
    drop(board);
    assert_link_failure(child.wait_with_output().unwrap().into(), "unplugged");
}

#[test]
fn more_than_4_mib_is_refused_before_the_port_is_opened() {
    let run = raak("trebuchet --port /dev/no-such-port", vec![b'1'; (4 << 20) + 1]);
    assert!(run.status == Some(1) && run.stderr.contains("4 MiB"));
    assert_eq!(raak("trebuchet --port /dev/no-such-port", vec![b'1'; 4 << 20]).status, Some(3));
}
