//! The console and its frames, on random input.

use crate::seeded;
use proptest::prelude::*;
use raak::link::{Client, Wire};
use raak_core::link::{Command, Decoder, Step};
use raak_core::trebuchet::Digits;
use raak_tests::frames::frame;
use raak_tests::line::replies;
use raak_tests::simulation::Simulation;
use raak_tests::terminal::Terminal;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_came_before_ctrl_c_finds_the_prompt(
        keys in "(bingo\n|zeeslag\n|trebuchet\n|play\n|\x02|B9\n|[\\x00-\\x1f]|[ -~é]){0,40}",
    ) {
        let mut device = Terminal::booted();
        device.paste(keys);
        prop_assert_eq!(replies(&device.paste("\x03trebuchet\n7\n.\n")), ["= 77"]);
    }

    #[test]
    fn any_body_arrives_and_holds_no_line_end_or_ctrl_c(body: Vec<u8>) {
        let (bytes, mut decoder) = (frame(&body), Decoder::new());
        prop_assert!(!bytes[1..].iter().any(|byte| b"\x02\x03\r\n".contains(byte)));
        let steps = bytes[1..].iter().map(|&byte| decoder.push(byte)).filter(|&step| step != Step::More);
        prop_assert!(steps.eq(body.iter().map(|&byte| Step::Body(byte)).chain([Step::Intact])));
    }

    #[test]
    fn the_prompt_is_found_from_any_state(
        keys in "(bingo\n|zeeslag\n|play\n|help\n|\x02|\x1b|\x10|B9\n|[ -~]){0,10}",
        stale_request: bool,
    ) {
        // The stale request has the id that the client will use, and its reply is still on its way.
        let mut client = Client::new(Simulation::default(), 115_200, 0);
        if stale_request {
            client.wire.send(&frame(b"2 trebuchet\n99")).unwrap();
        }
        client.wire.send(keys.as_bytes()).unwrap();
        let command = Command::Trebuchet { digits: Digits::Ascii, any_text: false };
        let reply = client.transfer(command, b"12", &mut |_| {});
        prop_assert_eq!(reply.unwrap(), "=12\n");
    }

    #[test]
    fn with_flow_control_the_output_is_the_same_however_the_bytes_are_cut(
        keys in "(trebuchet\n|zeeslag\n|help\n|play --seed 1\n|\\.\n|B9\n|\x08|\x15|\x17|\x1b\\[3~|[ -~]{30}){0,20}",
        chunk_bytes in 1..70usize,
        write_bytes in 1..70usize,
    ) {
        let mut device = Terminal::booted();
        device.write_bytes = write_bytes;
        let output: String = keys.as_bytes().chunks(chunk_bytes).map(|chunk| device.paste(chunk)).collect();
        prop_assert_eq!(output, Terminal::booted().paste(keys));
    }
}
