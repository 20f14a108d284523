//! Runs the parser of one puzzle over a document, and turns its results into replies.
//!
//! The interactive mode and the framed mode share one job, because a parser takes much of the RAM.

use crate::outbox::Outbox;
use crate::reply::Reply;
use raak_core::game::Umpire;
use raak_core::link::Puzzle;
use raak_core::zeeslag::{Axes, Coordinate, Grid};
use raak_core::{Error, ErrorKind, Parse, Position, bingo, trebuchet, zeeslag};

/// The parser for the document that is being received.
#[expect(clippy::large_enum_variant, reason = "one job runs at a time, and there is no heap")]
pub(crate) enum Job {
    /// Ignores its input. This is the job after an error, and when no puzzle was asked for.
    Skip,
    Bingo(bingo::Parser<bingo::Scorer<256>>),
    Trebuchet(trebuchet::Parser<trebuchet::Sum>),
    Zeeslag(zeeslag::Parser<Shots>),
}

/// What happens after a mistyped zeeslag coordinate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Typos {
    /// The error is sticky, like any other: no later coordinate is answered.
    Sticky,
    /// The error is reported, and the next coordinate is answered as usual.
    Forgiven,
}

impl Job {
    pub(crate) fn start(&mut self, puzzle: Puzzle, typos: Typos) {
        match puzzle {
            Puzzle::Bingo(pick) => *self = Self::Bingo(bingo::Parser::new(bingo::Scorer::new(pick))),
            Puzzle::Trebuchet { digits, any_text: false } => {
                *self = Self::Trebuchet(trebuchet::Parser::new(digits, trebuchet::Sum::new()));
            }
            Puzzle::Trebuchet { digits, any_text: true } => {
                *self = Self::Trebuchet(trebuchet::Parser::any_text(digits, trebuchet::Sum::new()));
            }
            Puzzle::Zeeslag { axes, referee } => {
                let shots = Shots { umpire: Umpire::new(referee), typos, reply: None };
                *self = Self::Zeeslag(zeeslag::Parser::new(axes, shots));
            }
        }
        log!(info, "reading a document");
    }

    pub(crate) fn feed(&mut self, bytes: &[u8], outbox: &mut Outbox) {
        let result = match self {
            Self::Skip => Ok(()),
            Self::Bingo(parser) => parser.feed(bytes),
            Self::Trebuchet(parser) => parser.feed(bytes),
            Self::Zeeslag(parser) => feed_shots(parser, bytes, outbox),
        };
        if let Err(error) = result {
            self.fail(error, outbox);
        }
    }

    pub(crate) fn finish(&mut self, outbox: &mut Outbox) {
        let result = match self {
            Self::Skip => Ok(()),
            Self::Bingo(parser) => parser.finish().map(|win| {
                answer(win.score(), outbox);
                if let Some(tie) = win.warning {
                    outbox.queue(Reply::Tie(tie));
                }
            }),
            Self::Trebuchet(parser) => parser.finish().map(|sum| {
                answer(sum.sum, outbox);
                if let Some(lines) = sum.warning {
                    outbox.queue(Reply::Skipped(lines));
                }
            }),
            Self::Zeeslag(parser) => {
                let result = parser.finish();
                parser.sink_mut().report(outbox);
                result
            }
        };
        match result {
            Ok(()) => *self = Self::Skip,
            Err(error) => self.fail(error, outbox),
        }
    }

    pub(crate) fn answers_each_line(&self) -> bool {
        matches!(self, Self::Zeeslag(_))
    }

    pub(crate) fn is_skipping(&self) -> bool {
        matches!(self, Self::Skip)
    }

    /// The position of the next byte in the document, or `None` if the document is being skipped.
    pub(crate) fn position(&self) -> Option<Position> {
        let cursor = match self {
            Self::Skip => return None,
            Self::Bingo(parser) => parser.cursor(),
            Self::Trebuchet(parser) => parser.cursor(),
            Self::Zeeslag(parser) => parser.cursor(),
        };
        Some(cursor.position())
    }

    fn fail(&mut self, error: Error, outbox: &mut Outbox) {
        log!(warn, "error at line {=u64}, column {=u64}", error.position.line, error.position.column);
        outbox.queue(Reply::Error(error));
        *self = Self::Skip;
    }
}

/// Feeds one line at a time, because `Shots` can hold only one reply.
fn feed_shots(
    parser: &mut zeeslag::Parser<Shots>,
    mut bytes: &[u8],
    outbox: &mut Outbox,
) -> Result<(), Error> {
    while !bytes.is_empty() {
        let taken = parser.feed_line(bytes)?;
        parser.sink_mut().report(outbox);
        bytes = bytes.get(taken..).unwrap_or_default();
    }
    Ok(())
}

fn answer(number: u64, outbox: &mut Outbox) {
    log!(info, "answer {=u64}", number);
    outbox.queue(Reply::Number(number));
}

/// The sink that answers each coordinate of a zeeslag document.
pub(crate) struct Shots {
    umpire: Umpire,
    typos: Typos,
    /// The reply to the latest coordinate. The sink cannot reach the outbox, so the reply waits here.
    reply: Option<Reply>,
}

impl Shots {
    /// Moves the waiting reply, if there is one, to the outbox.
    fn report(&mut self, outbox: &mut Outbox) {
        let Some(reply) = self.reply else { return };
        self.reply = None;
        outbox.queue(reply);
        if matches!(reply, Reply::Verdict(verdict) if self.umpire.ends_game(verdict)) {
            outbox.queue(Reply::AllSunk);
        }
    }
}

impl zeeslag::Sink for Shots {
    type Output = ();

    fn grid(&mut self, grid: &Grid, _: Axes) -> Result<(), ErrorKind> {
        self.umpire.grid(grid)
    }

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        self.reply = Some(Reply::Verdict(self.umpire.shot(grid, at)));
        Ok(())
    }

    fn forgive(&mut self, error: Error) -> bool {
        if self.typos == Typos::Forgiven {
            self.reply = Some(Reply::Error(error));
        }
        self.typos == Typos::Forgiven
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// The umpire starts anew when it gets the next grid.
    fn reset(&mut self) {
        self.reply = None;
    }
}
