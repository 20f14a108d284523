//! The game on standard input and output.

use crate::failure::Failure;
use crate::input::STDIN_NAME;
use crate::output::Output;
use anstyle::{AnsiColor, Style};
use raak_core::Cursor;
use raak_core::game::{Game, Square};
use std::fmt;
use std::io::{self, IsTerminal, Read, Write};

/// A longer line is not a coordinate, so the rest of it need not be kept.
const LINE_BYTES: usize = 256;

pub(crate) fn alone(mut game: Game, out: &Output) {
    while let Some((at, verdict)) = game.computer_fires() {
        out.line(format_args!("{at} {verdict}"));
    }
}

pub(crate) fn against_a_person(mut game: Game, out: &Output) -> Result<(), Failure> {
    // If the handler cannot be set, Ctrl-C still ends the game, but without the farewell.
    let _ = ctrlc::set_handler(|| {
        let _ = writeln!(io::stdout(), "\n{}", Game::FAREWELL);
        std::process::exit(0);
    });
    let is_typed = io::stdin().is_terminal();
    let mut cursor = Cursor::new();
    loop {
        if out.has_colour {
            out.text(game.painted(paint))
        } else {
            out.text(&game)
        }
        if out.flush().is_err() || game.is_over() {
            return Ok(());
        }
        let line = read_line(&mut cursor).map_err(|error| Failure::unreadable(STDIN_NAME, &error))?;
        let Some(line) = line.filter(|line| !(is_typed && line == ".")) else {
            out.line(format_args!("\n{}", Game::FAREWELL));
            return Ok(());
        };
        if !is_typed {
            // A terminal would have echoed the line end.
            out.line("");
        }
        game.take_turn(if line.len() > LINE_BYTES { b"" } else { line.as_bytes() });
    }
}

fn paint(f: &mut fmt::Formatter<'_>, square: Square, is_latest_shot: bool) -> fmt::Result {
    let colour = match square {
        Square::Hit => AnsiColor::Red.on_default().bold(),
        Square::Sunk => AnsiColor::Magenta.on_default().bold(),
        _ => Style::new(),
    };
    let style = if is_latest_shot { colour.invert() } else { colour };
    write!(f, "{style}{square}{style:#}")
}

/// Reads a line, with the encodings and line ends that the core accepts. A long line is cut just past
/// `LINE_BYTES`. Returns `None` at the end of the input.
fn read_line(cursor: &mut Cursor) -> io::Result<Option<String>> {
    let mut line = String::new();
    let mut has_ended = false;
    for byte in io::stdin().lock().bytes() {
        cursor.replay(&[byte?], |_, character| match character {
            '\n' => has_ended = true,
            _ if line.len() <= LINE_BYTES => line.push(character),
            _ => {}
        });
        // A NUL byte stops the cursor. The game goes on, and treats this line as a mistyped coordinate.
        if cursor.error().is_some() {
            *cursor = Cursor::new();
            line = char::REPLACEMENT_CHARACTER.into();
        }
        if has_ended {
            return Ok(Some(line));
        }
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
