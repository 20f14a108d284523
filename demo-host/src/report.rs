//! Prints the answers, warnings and error of one file, as text or as JSON.

use crate::arguments::Style;
use crate::failure::Failure;
use crate::json::Fact;
use crate::output::{self, Output, escape_all};
use annotate_snippets::{Group, Level};
use raak_core::bingo::Win;
use raak_core::game::{ALL_SUNK, Verdict};
use raak_core::zeeslag::Coordinate;
use std::fmt::Display;
use std::io::{self, Write};

/// A reason to doubt an answer.
pub(crate) struct Warning {
    /// Its control characters are escaped.
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
}

impl Warning {
    pub(crate) fn new(message: impl Display, hint: Option<&str>) -> Self {
        Self { message: message.to_string(), hint: hint.map(String::from) }
    }
}

pub(crate) struct Report<'a> {
    pub(crate) out: &'a Output,
    pub(crate) style: Style,
    /// The name as it was given. Its control characters are not escaped.
    file: String,
    /// `FILE: ` if there are several files, and otherwise empty.
    prefix: String,
}

impl<'a> Report<'a> {
    pub(crate) fn new(out: &'a Output, style: Style, file: String, is_one_of_several: bool) -> Self {
        let prefix = if is_one_of_several { format!("{}: ", escape_all(&file)) } else { String::new() };
        Self { out, style, file, prefix }
    }

    /// A report for a run that only checks a document. Give it an `Output` that discards the answers.
    pub(crate) fn silent(out: &'a Output) -> Self {
        Self::new(out, Style::default(), String::new(), false)
    }

    pub(crate) fn number(&self, answer: u64) {
        if self.style.json { self.json(Fact::Number { answer }) } else { self.text(answer) }
    }

    /// Reports one board for `--each`. `win` holds the turn on which it wins. Boards and turns count from 1.
    pub(crate) fn board(&self, board: u64, win: Option<(u64, Win)>) {
        let (turn, draw, score) =
            (win.map(|(turn, _)| turn), win.map(|(_, win)| win.draw), win.map(|(_, win)| win.score()));
        match (turn, draw, score) {
            _ if self.style.json => self.json(Fact::Board { board, turn, draw, score }),
            (Some(turn), Some(draw), Some(score)) => {
                self.text(format_args!(
                    "Board {board} wins on draw {turn}, the number {draw}, with the score {score}"
                ));
            }
            _ => self.text(format_args!("Board {board} never wins")),
        }
    }

    /// Writes the lines that answer a shot.
    pub(crate) fn write_verdict(
        &self,
        shot: Coordinate,
        verdict: Verdict,
        all_sunk: bool,
        mut lines: impl Write,
    ) -> io::Result<()> {
        if self.style.json {
            return Fact::verdict(shot, verdict, all_sunk).write(&self.file, lines);
        }
        writeln!(lines, "{}{verdict}", self.prefix)?;
        if all_sunk { writeln!(lines, "{}{ALL_SUNK}", self.prefix) } else { Ok(()) }
    }

    pub(crate) fn warning(&self, Warning { message, hint }: &Warning) {
        if self.style.json {
            self.json(Fact::Warning { warning: message, help: hint.as_deref() });
            // `Output` keeps a write error, so the caller gets it from its own flush.
            let _ = self.out.flush();
        } else {
            let title = Level::WARNING.primary_title(format!("{}: {message}", escape_all(&self.file)));
            output::diagnose(Group::with_title(title), hint.as_deref());
        }
    }

    /// Reports `failure`, and returns its exit status.
    pub(crate) fn failure(&self, failure: &Failure) -> u8 {
        if !self.style.json {
            return failure.show();
        }
        let at = failure.position();
        self.json(Fact::Error {
            error: &failure.message,
            line: at.map(|at| at.line),
            column: at.map(|at| at.column),
            help: failure.hint.as_deref(),
        });
        let _ = self.out.flush();
        failure.status
    }

    fn text(&self, answer: impl Display) {
        self.out.line(format_args!("{}{answer}", self.prefix));
    }

    fn json(&self, fact: Fact<'_>) {
        self.out.attempt(|writer| fact.write(&self.file, writer));
    }
}
