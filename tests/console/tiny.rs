//! The loop of the image `tiny`, on a UART that can lose input and on a connection that can end.

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};
use raak_firmware::LineFault;
use raak_firmware::tiny::{Input, Status, answer};
use raak_tests::commands::sample;
use raak_tests::documents::grid;
use std::collections::VecDeque;

const FIFO_BYTES: usize = 6;
/// Sent after each script, so that the test knows when all of it has been read.
const LAST_COMMAND: &str = "\x03trebuchet\n09\x04";

/// As the nRF51's UART does, it reports an overrun ahead of the bytes in its FIFO.
struct Uart {
    bytes: VecDeque<u8>,
    until_overrun: Option<usize>,
    in_fifo: usize,
}

impl ErrorType for Uart {
    type Error = LineFault;
}

impl ReadReady for Uart {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(self.in_fifo > 0)
    }
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        if self.until_overrun.take_if(|bytes| *bytes == 0).is_some() {
            self.in_fifo = FIFO_BYTES;
            return Err(LineFault::Overrun);
        }
        self.until_overrun = self.until_overrun.map(|bytes| bytes - 1);
        self.in_fifo = self.in_fifo.saturating_sub(1);
        buffer[0] = self.bytes.pop_front().expect("it waits for more input");
        Ok(1)
    }
}

fn replies_with_overrun(script: &str, until_overrun: Option<usize>) -> Vec<String> {
    let bytes = script.bytes().chain(LAST_COMMAND.bytes()).collect();
    let mut input = Input::new(Uart { bytes, until_overrun, in_fifo: 0 });
    let mut text = String::new();
    while !text.ends_with("= 9\r\n") {
        let mut buffer = [0; 1024];
        let mut free = &mut buffer[..];
        assert_eq!(answer(&mut input, &mut free), Status::Ready);
        let length = 1024 - free.len();
        text += str::from_utf8(&buffer[..length]).unwrap();
    }
    text.strip_suffix("= 9\r\n").unwrap().split_terminator("\r\n").map(String::from).collect()
}

fn replies(script: &str) -> Vec<String> {
    replies_with_overrun(script, None)
}

#[test]
fn a_document_ends_at_a_dot_or_ctrl_d_and_ctrl_c_abandons_it() {
    for line_end in ["\n", "\r", "\r\n"] {
        let script = "\ntrebuchet\n1\n.\n\x04trebuchet\n2\x04trebuchet\n3\n.\x03bin\x03trebuchet\n4\n.\x04trebuchet\nx\n.\n";
        let error = "error: line 1, column 2: found a line without a digit, expected one in each";
        assert_eq!(replies(&script.replace('\n', line_end)), ["= 11", "= 22", "= 44", error]);
    }
}

#[test]
fn each_option_counts() {
    let (boards, grid) = (sample("boards01.txt"), grid());
    let script = format!(
        "bingo --last\n{boards}\x04trebuchet --words\ntwone\x04zeeslag --letter-is-row\n{grid}B9\nI2\x04"
    );
    assert_eq!(replies(&script), ["= 1924", "= 21", "= Water", "= Raak"]);
}

#[test]
fn a_tie_is_a_warning() {
    let script = format!(
        "bingo\n1\n\n1 1 1 1 1{}\n\n1 1 1 1 1{}\x04",
        "\n2 2 2 2 2".repeat(4),
        "\n3 3 3 3 3".repeat(4)
    );
    let warning = "warning: board 2 wins on the same draw, with the score 60; file order decides";
    assert_eq!(replies(&script), ["= 40", warning]);
}

#[test]
fn the_rest_of_an_invalid_document_is_skipped() {
    let long = format!("trebuchet{}--words", " ".repeat(40));
    for start in
        ["trebuchet\n1 2", "trebuchet\n.1", "trebuchet\n1.", "bingo --words", "zeeslag --referee", &long]
    {
        let replies = replies(&format!("{start}\ntrebuchet\n1\n.\ntrebuchet\n2\n.\n"));
        assert!(replies[0].starts_with("error: ") && replies[1..] == ["= 22"], "{start}: {replies:?}");
    }
    for command in ["play", "help", "x"] {
        let replies = replies(&format!("{command}\ntrebuchet\n2\n.\n"));
        assert!(replies[0].starts_with("error: unknown") && replies[1..] == ["= 22"], "{replies:?}");
    }
}

#[test]
fn an_overrun_anywhere_is_an_error_and_never_a_wrong_answer() {
    let script = "trebuchet\n1\x04trebuchet --words\none2\n3\n.\ntrebuchet\n45\n.\n";
    for start in FIFO_BYTES..script.len() {
        for end in start + 1..=script.len() {
            let damaged = [&script[..start], &script[end..]].concat();
            let replies = replies_with_overrun(&damaged, Some(start - FIFO_BYTES));
            let (answers, errors): (Vec<&str>, Vec<&str>) =
                replies.iter().map(String::as_str).partition(|reply| reply.starts_with('='));
            assert!(
                answers.iter().all(|answer| ["= 11", "= 45"].contains(answer)),
                "{damaged:?}: {replies:?}"
            );
            assert!(errors[0].contains("input was lost to an overrun"), "{damaged:?}: {replies:?}");
        }
    }
    // The FIFO ends one document and starts the next, whose option is lost.
    let replies = replies_with_overrun(&format!("bingo\n\x04bingo\n{}\x04", sample("boards01.txt")), Some(6));
    assert_eq!(
        replies,
        ["error: line 1, column 1: input was lost to an overrun; press Ctrl-C and send it again"]
    );
}

/// The result of one read: a byte, 0 bytes, or an error.
type ReadResult = Result<Option<u8>, ErrorKind>;

/// A reader that is always ready. It panics if it is read after its last result.
struct Connection(VecDeque<ReadResult>);

impl ErrorType for Connection {
    type Error = ErrorKind;
}

impl ReadReady for Connection {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(true)
    }
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(byte) = self.0.pop_front().expect("it reads on after the end")? else { return Ok(0) };
        buffer[0] = byte;
        Ok(1)
    }
}

/// A writer that holds its bytes until it is flushed.
#[derive(Default)]
struct Buffered {
    held: Vec<u8>,
    sent: Vec<u8>,
}

impl ErrorType for Buffered {
    type Error = ErrorKind;
}

impl Write for Buffered {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.held.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        self.sent.append(&mut self.held);
        Ok(())
    }
}

const ENDS: [ReadResult; 2] = [Ok(None), Err(ErrorKind::ConnectionReset)];

fn reads(text: &str) -> impl Iterator<Item = ReadResult> {
    text.bytes().map(|byte| Ok(Some(byte)))
}

fn output_until_the_end(input: &mut Input<Connection>) -> String {
    let mut writer = Buffered::default();
    while answer(input, &mut writer) == Status::Ready {}
    String::from_utf8(writer.sent).unwrap()
}

#[test]
fn the_end_of_the_input_ends_the_loop_and_what_it_cuts_off_gets_no_answer() {
    let zeeslag = format!("zeeslag\n{}B9\n", grid());
    // Each part ends with the byte that causes its reply.
    let parts = [
        ("trebuchet\n1abc2\n.\n", "= 12\r\n"),
        (
            "trebuchet\r\nx\r",
            "error: line 1, column 2: found a line without a digit, expected one in each\r\n",
        ),
        ("\n34\r\n.\r\n", ""),
        (&zeeslag, "= Raak\r\n"),
        ("C9\x04", "= Water\r\n"),
    ];
    let (mut sent, mut expected) = (String::new(), String::new());
    for (part, reply) in parts {
        for length in 0..part.len() {
            for end in ENDS {
                let results = reads(&sent).chain(reads(&part[..length])).chain([end]).collect();
                assert_eq!(output_until_the_end(&mut Input::new(Connection(results))), expected, "{length}");
            }
        }
        sent += part;
        expected += reply;
    }
    assert_eq!(
        output_until_the_end(&mut Input::new(Connection(reads(&sent).chain(ENDS).collect()))),
        expected
    );
}

#[test]
fn input_that_comes_after_the_end_starts_with_a_new_command() {
    for end in ENDS {
        let results = reads("trebuchet\n1\n2").chain([end]).chain(reads("trebuchet\n7\n.\n")).chain([end]);
        let mut input = Input::new(Connection(results.collect()));
        assert_eq!(output_until_the_end(&mut input), "");
        assert_eq!(output_until_the_end(&mut input), "= 77\r\n");
    }
}

#[test]
fn a_stray_nul_or_0xff_before_a_command_is_ignored() {
    for stray in [0x00, 0xFF] {
        let results = [Ok(Some(stray)); 2].into_iter().chain(reads("trebuchet\n7\n.\n")).chain(ENDS);
        assert_eq!(output_until_the_end(&mut Input::new(Connection(results.collect()))), "= 77\r\n");
    }
}

#[test]
fn the_input_may_end_among_the_bytes_that_are_discarded_after_a_loss() {
    for end in ENDS {
        let results =
            reads("trebuchet\n1").chain([Err(ErrorKind::Other)]).chain(reads("2\n.\n")).chain([end; 2]);
        let output = output_until_the_end(&mut Input::new(Connection(results.collect())));
        assert!(output.starts_with("error: line 1, column 2: input was lost") && output.lines().count() == 1);
    }
}
