//! The objects of `--json`.

use crate::output::is_printable;
use raak_core::game::Verdict;
use raak_core::zeeslag::Coordinate;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Fact<'a> {
    Number {
        answer: u64,
    },
    Board {
        board: u64,
        turn: Option<u64>,
        draw: Option<u16>,
        score: Option<u64>,
    },
    Verdict {
        shot: String,
        answer: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        sunk: Option<String>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        all_sunk: bool,
    },
    Warning {
        warning: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        help: Option<&'a str>,
    },
    Error {
        error: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        column: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        help: Option<&'a str>,
    },
}

#[derive(Serialize)]
struct Object<'a> {
    file: &'a str,
    #[serde(flatten)]
    fact: Fact<'a>,
}

impl Fact<'_> {
    pub(crate) fn verdict(shot: Coordinate, verdict: Verdict, all_sunk: bool) -> Self {
        let (answer, sunk) = match verdict {
            Verdict::Sunk(ship) => (Verdict::Raak, Some(ship.to_string())),
            _ => (verdict, None),
        };
        Self::Verdict { shot: shot.to_string(), answer: answer.to_string(), sunk, all_sunk }
    }

    /// Writes the JSON object for this fact about `file`, and a line end.
    pub(crate) fn write(self, file: &str, mut writer: impl Write) -> io::Result<()> {
        Object { file, fact: self }
            .serialize(&mut serde_json::Serializer::with_formatter(&mut writer, Printable))?;
        writer.write_all(b"\n")
    }
}

/// Escapes every character that is not printable. JSON requires that only below U+0020, but others,
/// such as U+009B, can control a terminal too.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return writer.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|character| match is_printable(character) {
            true => write!(writer, "{character}"),
            false => character
                .encode_utf16(&mut [0; 2])
                .iter()
                .try_for_each(|unit| write!(writer, "\\u{unit:04x}")),
        })
    }
}
