//! The interactive mode, which is for a person at a terminal: a prompt, commands, documents and the game.
//!
//! `keys` decodes bytes into keys, and `editor` collects those into a line. This module decides what
//! each line means.

mod editor;
mod keys;

use crate::job::{Job, Typos};
use crate::line_fault::is_stray_byte;
use crate::outbox::Outbox;
use crate::reply::{ERASE_ON_SCREEN, Reply};
use editor::{LineEditor, Span};
use keys::{Key, KeyDecoder};
use raak_core::Position;
use raak_core::game::Game;
use raak_core::link::Command;

const RING_BELL: &str = "\x07";

pub(crate) struct Interactive {
    keys: KeyDecoder,
    line: LineEditor,
    state: State,
}

/// What the next line is.
enum State {
    /// A command.
    Prompt,
    /// A line of a document, which goes to the job.
    Document,
    /// A shot in this game.
    Game(Game),
}

impl Interactive {
    pub(crate) const fn new() -> Self {
        Self { keys: KeyDecoder::Ready, line: LineEditor::new(), state: State::Prompt }
    }

    pub(crate) fn is_at_empty_prompt(&self) -> bool {
        matches!((&self.state, self.line.whole()), (State::Prompt, Some([])))
    }

    pub(crate) fn is_idle(&self) -> bool {
        (self.is_at_empty_prompt() || self.game().is_some_and(Game::is_over)) && !self.is_in_escape_sequence()
    }

    /// Whether a document or a line has begun, and has not ended yet.
    #[cfg(feature = "async")]
    pub(crate) fn has_unfinished_input(&self) -> bool {
        matches!(self.state, State::Document) || !matches!(self.line.whole(), Some([]))
    }

    /// Whether the rest of a document is being skipped, and the latest key has ended a line of it.
    pub(crate) fn has_skipped_line(&self, job: &Job) -> bool {
        job.is_skipping() && matches!((&self.state, self.line.whole()), (State::Document, Some([])))
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        match &self.state {
            State::Game(game) => Some(game),
            _ => None,
        }
    }

    /// Handles one byte from the terminal. If the byte starts a game without a seed, `entropy` is the seed.
    pub(crate) fn push(&mut self, byte: u8, entropy: u32, job: &mut Job, outbox: &mut Outbox) {
        // A finished game is kept until the next byte, because its last screen is formatted from it.
        if self.game().is_some_and(Game::is_over) {
            self.state = State::Prompt;
        }
        let was_parsing = matches!(self.state, State::Document) && !job.is_skipping();
        let had_room_for_echo = outbox.has_room_for_echo();
        match self.keys.push(byte) {
            None => {}
            Some(Key::Text(byte)) if is_stray_byte(byte) && self.is_at_empty_prompt() => {}
            Some(Key::Text(byte)) => self.type_byte(byte, job, outbox),
            Some(Key::Erase(span)) => self.erase(span, job, outbox),
            Some(Key::Enter) => {
                outbox.echo_line_end();
                self.enter(entropy, job, outbox);
                self.line.clear();
            }
            // A user sends Ctrl-D after a file, but a `.` line in the file may have ended it already.
            Some(Key::EndOfInput) if matches!(self.state, State::Prompt) => {}
            Some(Key::EndOfInput) => self.end_input(job, outbox),
            Some(Key::Cancel) => self.return_to_prompt(outbox),
        }
        if matches!(self.state, State::Document) {
            let is_parsing = !job.is_skipping();
            match (was_parsing, is_parsing) {
                // The document has begun. This note is dropped like echo, because input would otherwise wait
                // for it, and a paste of many short documents would overrun a UART.
                (false, true) if had_room_for_echo => outbox.queue(Reply::HowToEnd),
                // This byte has caused an error, so tell the user how to get the prompt back.
                (true, false) => outbox.queue(Reply::Skipping),
                _ => {}
            }
        }
    }

    pub(crate) fn is_in_escape_sequence(&self) -> bool {
        self.keys.is_in_escape_sequence()
    }

    pub(crate) fn end_escape_sequence(&mut self) {
        self.keys.end_escape_sequence();
    }

    /// Skips the rest of the document after lost input, and returns where the input was lost. It skips even
    /// at the prompt, because the lost bytes may have been a command whose document is still arriving.
    pub(crate) fn lose(&mut self, job: &mut Job, outbox: &mut Outbox) -> Position {
        let mut position = None;
        if matches!(self.state, State::Document) {
            self.feed_held_bytes(job, outbox);
            position = job.position();
        }
        self.keys = KeyDecoder::Ready;
        self.line.clear();
        self.skip_document(job);
        position.unwrap_or(Position { line: 1, column: 1 })
    }

    fn type_byte(&mut self, byte: u8, job: &mut Job, outbox: &mut Outbox) {
        // Each character is shown one column wide, so that one step back erases it.
        let shown = match byte {
            b'\t' => b' ',
            ..b' ' => b'?',
            _ => byte,
        };
        outbox.echo(&[shown]);
        if let (Some(spilled), State::Document) = (self.line.push(byte), &self.state) {
            job.feed(&[spilled], outbox);
        }
    }

    fn erase(&mut self, span: Span, job: &mut Job, outbox: &mut Outbox) {
        let erased = self.line.erase(span);
        match (erased.is_complete, &self.state, job.position()) {
            // The parser has read the start of the span, and the next keys would be joined to that.
            (false, State::Document, Some(position)) => {
                outbox.queue(Reply::CannotErase(position));
                *job = Job::Skip;
                self.line.clear();
            }
            // No parser has read the spilled bytes, so the user can start again on a new line.
            (false, ..) if span == Span::Line => {
                outbox.echo_line_end();
                self.line.clear();
            }
            _ if span == Span::Character => {
                outbox.echo(if erased.characters > 0 { ERASE_ON_SCREEN } else { RING_BELL }.as_bytes());
            }
            _ => outbox.echo_erasure(erased.characters),
        }
    }

    fn enter(&mut self, entropy: u32, job: &mut Job, outbox: &mut Outbox) {
        match (&mut self.state, self.line.whole()) {
            (State::Prompt, Some(line)) if line.trim_ascii_start().is_empty() => outbox.queue(Reply::Prompt),
            (State::Prompt, _) => self.run_command(entropy, job, outbox),
            (_, Some(b".")) => self.end_input(job, outbox),
            (State::Document, _) => {
                self.feed_held_bytes(job, outbox);
                job.feed(b"\n", outbox);
            }
            (State::Game(game), line) => {
                outbox.queue(Reply::Game(game.take_turn(line.unwrap_or_default())));
                if game.is_over() {
                    outbox.queue(Reply::Prompt);
                }
            }
        }
    }

    // If this were inlined, the stack space for a new game would be in use during every move too.
    #[inline(never)]
    fn run_command(&mut self, entropy: u32, job: &mut Job, outbox: &mut Outbox) {
        let line = self.line.whole().unwrap_or_default();
        // A file that starts with a command may have a byte order mark before that command.
        let line = if let [0xEF, 0xBB, 0xBF, rest @ ..] = line { rest } else { line }.trim_ascii_start();
        match Command::parse(line) {
            Some(Command::Play(seed)) => {
                self.state = State::Game(Game::new(seed.unwrap_or(entropy.into()), None));
                outbox.queue(Reply::Game(None));
            }
            Some(Command::Help) => outbox.queue(Reply::Help),
            Some(Command::Version) => outbox.queue(Reply::Version),
            Some(command) => {
                // The only other command that is no puzzle is `ping`, which just gives the prompt again.
                if let Some(puzzle) = command.puzzle() {
                    job.start(puzzle, Typos::Forgiven);
                    self.state = State::Document;
                }
            }
            None => self.refuse(named_command(line), job, outbox),
        }
        if matches!(self.state, State::Prompt) {
            outbox.queue(Reply::Prompt);
        }
    }

    /// Answers a line that is not a valid command. If its first word names a command, as in
    /// `bingo --first`, then `named` is that command, and the error is in an option.
    fn refuse(&mut self, named: Option<Command>, job: &mut Job, outbox: &mut Outbox) {
        outbox.queue(named.map_or(Reply::UnknownCommand, Reply::UnknownOption));
        // A pasted document probably follows a puzzle's name, and its lines must not be run as commands.
        if named.and_then(Command::puzzle).is_some() {
            self.skip_document(job);
            outbox.queue(Reply::Skipping);
        }
    }

    fn skip_document(&mut self, job: &mut Job) {
        *job = Job::Skip;
        self.state = State::Document;
    }

    /// Handles Ctrl-D or a `.` line: it finishes the document, or leaves the game.
    fn end_input(&mut self, job: &mut Job, outbox: &mut Outbox) {
        if matches!(self.state, State::Document) {
            if !matches!(self.line.whole(), Some(b".")) {
                self.feed_held_bytes(job, outbox);
            }
            job.finish(outbox);
        }
        self.return_to_prompt(outbox);
    }

    fn feed_held_bytes(&self, job: &mut Job, outbox: &mut Outbox) {
        let (older, newer) = self.line.held();
        job.feed(older, outbox);
        job.feed(newer, outbox);
    }

    fn return_to_prompt(&mut self, outbox: &mut Outbox) {
        if self.game().is_some() {
            outbox.queue(Reply::Farewell);
        }
        self.state = State::Prompt;
        self.line.clear();
        outbox.queue(Reply::Prompt);
    }
}

/// The command that the first word of `line` names.
fn named_command(line: &[u8]) -> Option<Command> {
    line.split(|&byte| byte <= b' ').next().and_then(Command::parse)
}
