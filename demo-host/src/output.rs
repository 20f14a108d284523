//! Standard output and standard error, with colour only where it is wanted.

use annotate_snippets::{Group, Level, Renderer};
use anstream::{AutoStream, ColorChoice};
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

const BUFFER_BYTES: usize = 64 * 1024;

type Writer = BufWriter<Box<dyn Write>>;

/// Buffers standard output. After a failed write it writes nothing more, and `flush` returns the error.
pub(crate) struct Output {
    writer: RefCell<io::Result<Writer>>,
    /// Without colour, the text must hold no colour codes. Filtering them out would take most of the time.
    pub(crate) has_colour: bool,
}

impl Output {
    pub(crate) fn stdout() -> Self {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // `Stdout` reports success on a descriptor that is not open for writing. A `File` does not.
        #[cfg(unix)]
        if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
            return Self::new(std::fs::File::from(descriptor), has_colour);
        }
        // An older Windows console needs the colour codes translated.
        if has_colour {
            Self::new(AutoStream::auto(io::stdout()), true)
        } else {
            Self::new(io::stdout(), false)
        }
    }

    pub(crate) fn discard() -> Self {
        Self::new(io::sink(), false)
    }

    fn new(writer: impl Write + 'static, has_colour: bool) -> Self {
        Self {
            writer: RefCell::new(Ok(BufWriter::with_capacity(BUFFER_BYTES, Box::new(writer)))),
            has_colour,
        }
    }

    pub(crate) fn bytes(&self, bytes: &[u8]) {
        self.attempt(|writer| writer.write_all(bytes));
    }

    pub(crate) fn text(&self, text: impl Display) {
        self.attempt(|writer| write!(writer, "{text}"));
    }

    pub(crate) fn line(&self, text: impl Display) {
        self.text(format_args!("{text}\n"));
    }

    pub(crate) fn flush(&self) -> io::Result<()> {
        self.attempt(Write::flush);
        match &*self.writer.borrow() {
            Ok(_) => Ok(()),
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        }
    }

    pub(crate) fn attempt(&self, write: impl FnOnce(&mut Writer) -> io::Result<()>) {
        let mut state = self.writer.borrow_mut();
        if let Ok(writer) = &mut *state
            && let Err(error) = write(writer)
        {
            *state = Err(error);
        }
    }
}

/// Writes an error or a warning to standard error.
pub(crate) fn diagnose(group: Group<'_>, hint: Option<&str>) {
    let group = group.elements(hint.map(|hint| Level::HELP.message(hint)));
    tell(&Renderer::styled().render(&[group]));
}

/// Writes a line to standard error.
pub(crate) fn tell(text: &str) {
    // There is nowhere left to say that standard error is closed.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Escapes a character that is invisible or could control a terminal. Quotes and `\` stay as they are.
pub(crate) fn escape(character: char) -> impl Iterator<Item = char> {
    let is_plain = matches!(character, '"' | '\'' | '\\');
    character.escape_debug().skip(is_plain.into())
}

pub(crate) fn is_printable(character: char) -> bool {
    matches!(character, ' '..='~') || escape(character).eq([character])
}

pub(crate) fn escape_all(text: &str) -> String {
    text.chars().flat_map(escape).collect()
}

pub(crate) fn path_name(path: &Path) -> String {
    escape_all(&path.to_string_lossy())
}
