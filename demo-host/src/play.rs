//! The game on standard input and output.

use crate::failure::Failure;
use crate::output::Output;
use raak_core::game::Game;
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// No coordinate needs more.
const LINE_BYTES: u64 = 256;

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
    loop {
        out.text(&game);
        if out.flush().is_err() || game.is_over() {
            return Ok(());
        }
        let Some(line) = read_line().map_err(|error| Failure::unreadable("<stdin>", &error))? else {
            out.line(format_args!("\n{}", Game::FAREWELL));
            return Ok(());
        };
        if !io::stdin().is_terminal() {
            // A terminal would have echoed the line end.
            out.line("");
        }
        game.take_turn(line.trim_ascii());
    }
}

/// `None` at the end of input. A line that is too long reads as empty, which is no coordinate.
fn read_line() -> io::Result<Option<Vec<u8>>> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    let length = stdin.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == LINE_BYTES && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
        line.clear();
    }
    Ok((length > 0).then_some(line))
}
