//! Why a command gives no answer, as it is shown to a person.

use crate::excerpt::Excerpt;
use crate::{hint, output};
use annotate_snippets::{AnnotationKind, Level, Snippet};
use raak_core::{Error, Position};
use std::io;

pub(crate) const NO_ANSWER: u8 = 1;
pub(crate) const LINK_FAILED: u8 = 3;

pub(crate) struct Failure {
    pub(crate) status: u8,
    /// Its control characters are escaped, as in all text of this struct.
    pub(crate) message: String,
    place: Option<Box<Place>>,
    pub(crate) hint: Option<String>,
    picture: Option<String>,
}

struct Place {
    name: String,
    position: Position,
    excerpt: Option<Excerpt>,
}

impl Failure {
    pub(crate) fn new(status: u8, message: String, hint: Option<&str>) -> Self {
        Self { status, message, place: None, hint: hint.map(String::from), picture: None }
    }

    pub(crate) fn unreadable(name: &str, error: &io::Error) -> Self {
        Self::new(NO_ANSWER, format!("cannot read {name}: {error}"), hint::for_unreadable(error))
    }

    pub(crate) fn of_input(name: &str, error: Error, excerpt: Option<Excerpt>, hint: Option<&str>) -> Self {
        Self::new(NO_ANSWER, error.kind.to_string(), hint).at(name, error.position, excerpt)
    }

    pub(crate) fn at(self, name: &str, position: Position, excerpt: Option<Excerpt>) -> Self {
        Self { place: Some(Box::new(Place { name: name.into(), position, excerpt })), ..self }
    }

    pub(crate) fn with_hint(self, hint: &str) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(crate) fn with_picture(self, picture: String) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub(crate) fn position(&self) -> Option<Position> {
        self.place.as_ref().map(|place| place.position)
    }

    /// Writes the failure to standard error, and returns its exit status.
    pub(crate) fn show(&self) -> u8 {
        let mut title = self.message.clone();
        let mut snippet = None;
        if let Some(Place { name, position, excerpt }) = self.place.as_deref() {
            // The position goes in the title. The snippet would work out a wrong column, because its
            // line is escaped and may be cut.
            title = format!("{name}:{}:{}: {title}", position.line, position.column);
            snippet = excerpt.as_ref().map(|excerpt| {
                Snippet::source(&excerpt.line)
                    .line_start(position.line.try_into().unwrap_or(usize::MAX))
                    .annotation(AnnotationKind::Primary.span(excerpt.marked.clone()))
            });
        }
        output::diagnose(Level::ERROR.primary_title(title).elements(snippet), self.hint.as_deref());
        if let Some(picture) = &self.picture {
            output::tell(picture.trim_end());
        }
        self.status
    }
}
