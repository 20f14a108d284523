//! The game on standard input and output.

use crate::failure::Failure;
use crate::output::Output;
use raak_core::game::Game;
use std::io::{self, IsTerminal, Read, Write};

/// No coordinate needs more.
const LINE_BYTES: usize = 256;

pub(crate) fn alone(mut game: Game, out: &Output) {
    while let Some((at, verdict)) = game.computer_fires() {
        out.line(format_args!("{at} {verdict}"));
    }
}

pub(crate) fn against_a_person(mut game: Game, out: &Output) -> Result<(), Failure> {
    // Without the handler Ctrl-C still ends the game, only without a word.
    let _ = ctrlc::set_handler(|| {
        let _ = writeln!(io::stdout(), "\n{}", Game::FAREWELL);
        std::process::exit(0);
    });
    let mut after_cr = false;
    loop {
        out.text(&game);
        if out.flush().is_err() || game.is_over() {
            return Ok(());
        }
        let Some(line) = read_line(&mut after_cr).map_err(|error| Failure::unreadable("<stdin>", &error))?
        else {
            out.line(format_args!("\n{}", Game::FAREWELL));
            return Ok(());
        };
        if !io::stdin().is_terminal() {
            // A terminal would have echoed the line end.
            out.line("");
        }
        game.take_turn(&line);
    }
}

/// `None` at the end of input. A line that is too long reads as empty, which is no coordinate.
fn read_line(after_cr: &mut bool) -> io::Result<Option<Vec<u8>>> {
    let (mut line, mut has_end) = (Vec::new(), false);
    for byte in io::stdin().lock().bytes() {
        let byte = byte?;
        match (std::mem::replace(after_cr, byte == b'\r'), byte) {
            (true, b'\n') => {}
            (_, b'\n' | b'\r') => {
                has_end = true;
                break;
            }
            _ if line.len() <= LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok((has_end || !line.is_empty()).then(|| if line.len() > LINE_BYTES { Vec::new() } else { line }))
}
