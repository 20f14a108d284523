//! `Console` and its queue, on a simulated UART.

use raak_core::Parse;
use raak_core::trebuchet::{Digits, Parser, Sum};
use raak_firmware::{LineFault, ReceiveQueue};
use raak_tests::commands::sample;
use raak_tests::documents::{self, grid};
use raak_tests::line::replies;
use raak_tests::simulation::Simulation;

#[test]
fn the_led_follows_raak_and_water() {
    let mut device = Simulation::booted();
    device.paste(format!("zeeslag\n{}", grid()));
    for (line, lit) in [("B9\n", true), ("K9\n", true), ("C9\n", false), ("A9\n.\n", true)] {
        device.paste(line);
        assert_eq!(device.led(), lit, "{line}");
    }
}

#[test]
fn a_paste_of_22_kb_loses_echo_but_no_input() {
    let document = documents::trebuchet(1, 1050);
    let sum = Parser::new(Digits::AsciiAndWords, Sum::new()).parse(document.as_bytes()).unwrap().sum;
    let mut device = Simulation::booted();
    let output = device.paste(format!("trebuchet --words\n{document}.\n"));
    assert_eq!((replies(&output), device.overruns), (vec![format!("= {sum}")], 0));
    let echoed = output.replace('\r', "").len();
    assert!(document.len() > 22_000 && (document.len() * 3 / 4..document.len()).contains(&echoed));
    assert!(device.longest_unread() < ReceiveQueue::CAPACITY / 2);
}

#[test]
fn a_paste_of_100_coordinates_gets_100_answers() {
    for line_end in ["\n", "\r\n"] {
        let paste = format!("zeeslag --referee\n{}.\n", documents::zeeslag()).replace('\n', line_end);
        let answers = replies(&Simulation::booted().paste(paste));
        let count = |start| answers.iter().filter(|answer| answer.starts_with(start)).count();
        assert_eq!(
            [count("= Water"), count("= Raak"), count("= Raak. Je"), count("= Alle")],
            [69, 31, 10, 1]
        );
    }
}

/// The note after each command is longer than these documents, so it must give way as echo does.
#[test]
fn a_paste_of_many_short_documents_gets_every_answer() {
    let mut device = Simulation::booted();
    let output = device.paste("trebuchet\n1abc2\n.\n".repeat(500));
    assert_eq!((replies(&output), device.overruns), (vec!["= 12".to_string(); 500], 0));
}

#[test]
fn more_coordinates_than_the_line_can_answer_end_in_an_error_and_no_wrong_answer() {
    let mut device = Simulation::booted();
    let answers = replies(&device.paste(format!("zeeslag\n{}{}.\n", grid(), "J1\nJ10\n".repeat(500))));
    let right = answers.iter().zip(["= Raak", "= Water"].iter().cycle()).take_while(|(a, b)| a == b).count();
    assert!(right >= 100 && answers[right].contains("lost to an overrun"), "{:?}", &answers[right..]);
    assert!(answers[right..].iter().all(|answer| answer.starts_with("error: ")));
}

#[test]
fn a_document_that_lost_a_byte_gets_an_error_and_no_answer() {
    let mut device = Simulation::booted();
    for fault in [LineFault::Overrun, LineFault::Framing, LineFault::Break] {
        device.paste("trebuchet\n12\n3");
        device.raise(fault);
        let lost =
            format!("error: line 2, column 2: input was lost to {fault}; press Ctrl-C and send it again");
        assert_eq!(replies(&device.paste("4\n56\n.\n")), [lost]);
    }
    device.stalled = true;
    device.paste(format!("trebuchet\n{}", "12\n".repeat(200)));
    device.stalled = false;
    let answers = replies(&(device.paste("") + &device.paste("34\n.\n")));
    assert!(answers.len() == 1 && answers[0].contains("lost to an overrun"), "{answers:?}");
    assert_eq!(replies(&device.paste(format!("bingo\n{}.\n", sample("boards01.txt")))), ["= 4512"]);
}

/// The FIFO holds the end of one document and the start of the next when the overrun comes.
#[test]
fn an_overrun_gives_no_wrong_answer_whatever_the_size_of_the_fifo() {
    let second = format!("trebuchet\n{}.\n", "11\n".repeat(100));
    for fifo_bytes in [6, 32, 128] {
        for first_length in ReceiveQueue::CAPACITY - 20..ReceiveQueue::CAPACITY + fifo_bytes {
            let mut device = Simulation::booted();
            device.fifo_bytes = fifo_bytes;
            let paste = format!("trebuchet --any-text\n{}\n.\n{second}", "2".repeat(first_length - 24));
            let (while_stalled, later) = paste.split_at(ReceiveQueue::CAPACITY + fifo_bytes + 12);
            device.stalled = true;
            device.paste(while_stalled);
            device.stalled = false;
            let mut answers = replies(&(device.paste("") + &device.paste(later)));
            answers.retain(|answer| answer != "= 22");
            assert!(answers.len() == 1 && answers[0].contains("lost to an overrun"), "{answers:?}");
        }
    }
}
