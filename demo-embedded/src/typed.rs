//! The typed form of the protocol: a prompt, commands, documents and the game.

use crate::LineFault;
use crate::editor::LineEditor;
use crate::job::{Job, Typos};
use crate::keys::{Key, Keys};
use crate::outbox::Outbox;
use crate::reply::Reply;
use raak_core::Position;
use raak_core::game::Game;
use raak_core::link::Command;

pub(crate) struct Typed {
    keys: Keys,
    line: LineEditor,
    mode: Mode,
}

enum Mode {
    Prompt,
    Document,
    Game(Game),
}

impl Typed {
    pub(crate) const fn new() -> Self {
        Self { keys: Keys::Ready, line: LineEditor::new(), mode: Mode::Prompt }
    }

    pub(crate) fn is_at_empty_prompt(&self) -> bool {
        matches!((&self.mode, self.line.whole()), (Mode::Prompt, Some([])))
    }

    pub(crate) fn is_idle(&self) -> bool {
        (self.is_at_empty_prompt() || self.game().is_some_and(Game::is_over)) && !self.is_in_escape_sequence()
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        match &self.mode {
            Mode::Game(game) => Some(game),
            _ => None,
        }
    }

    /// `entropy` seeds a game that this byte may start.
    pub(crate) fn push(&mut self, byte: u8, entropy: u32, job: &mut Job, outbox: &mut Outbox) {
        // A game that is over stays until its last screen has been written.
        if self.game().is_some_and(Game::is_over) {
            self.mode = Mode::Prompt;
        }
        let was_parsing = matches!(self.mode, Mode::Document) && !job.is_skipping();
        match self.keys.push(byte) {
            None => {}
            Some(Key::Text(byte)) => {
                outbox.echo(&[match byte {
                    b'\t' => b' ',
                    ..b' ' => b'?',
                    _ => byte,
                }]);
                if let (Some(oldest), Mode::Document) = (self.line.push(byte), &self.mode) {
                    job.feed(&[oldest], outbox);
                }
            }
            Some(Key::Erase) => outbox.echo(if self.line.erase() { b"\x08 \x08" } else { b"\x07" }),
            Some(Key::Enter) => {
                outbox.echo_line_end();
                self.enter(entropy, job, outbox);
                self.line.clear();
            }
            // After `cat`, a Ctrl-D may follow a document that has already ended.
            Some(Key::EndOfInput) if matches!(self.mode, Mode::Prompt) => {}
            Some(Key::EndOfInput) => self.end(job, outbox),
            Some(Key::Cancel) => self.leave(outbox),
        }
        if was_parsing && matches!(self.mode, Mode::Document) && job.is_skipping() {
            outbox.say(Reply::Skipping);
        }
    }

    pub(crate) fn is_in_escape_sequence(&self) -> bool {
        self.keys.is_in_escape_sequence()
    }

    pub(crate) fn end_escape_sequence(&mut self) {
        self.keys.end_escape_sequence();
    }

    /// At the prompt the gap may have held a command, so what follows is skipped as its document.
    pub(crate) fn lose(&mut self, cause: Option<LineFault>, job: &mut Job, outbox: &mut Outbox) {
        let mut position = None;
        if matches!(self.mode, Mode::Document) {
            self.release(job, outbox);
            position = job.position();
        }
        outbox.say(Reply::Lost(cause, position.unwrap_or(Position { line: 1, column: 1 })));
        self.keys = Keys::Ready;
        self.line.clear();
        self.skip_document(job, outbox);
    }

    fn enter(&mut self, entropy: u32, job: &mut Job, outbox: &mut Outbox) {
        match (&mut self.mode, self.line.whole()) {
            (Mode::Prompt, Some(line)) if line.trim_ascii_start().is_empty() => outbox.say(Reply::Prompt),
            (Mode::Prompt, _) => self.run(entropy, job, outbox),
            (_, Some(b".")) => self.end(job, outbox),
            (Mode::Document, _) => {
                self.release(job, outbox);
                job.feed(b"\n", outbox);
            }
            (Mode::Game(game), line) => {
                outbox.say(Reply::Game(game.take_turn(line.unwrap_or_default())));
                if game.is_over() {
                    outbox.say(Reply::Prompt);
                }
            }
        }
    }

    // Inlined, the new game on its stack would add to that of every move.
    #[inline(never)]
    fn run(&mut self, entropy: u32, job: &mut Job, outbox: &mut Outbox) {
        let line = self.line.whole().unwrap_or_default();
        // A request that is sent with `cat` may start with a byte order mark.
        let line = if let [0xEF, 0xBB, 0xBF, rest @ ..] = line { rest } else { line }.trim_ascii_start();
        match Command::parse(line) {
            Some(Command::Play(seed)) => {
                self.mode = Mode::Game(Game::new(seed.unwrap_or(entropy.into()), None));
                outbox.say(Reply::Game(None));
            }
            Some(Command::Help) => outbox.say(Reply::Help),
            Some(command) if job.start(command, Typos::Forgiven) => self.mode = Mode::Document,
            Some(_) => {}
            None => self.refuse(named_command(line), job, outbox),
        }
        if matches!(self.mode, Mode::Prompt) {
            outbox.say(Reply::Prompt);
        }
    }

    /// Answers a line that is no command, though its first word may name one.
    fn refuse(&mut self, named: Option<Command>, job: &mut Job, outbox: &mut Outbox) {
        outbox.say(named.map_or(Reply::UnknownCommand, Reply::UnknownOption));
        // A document is likely on its way, and must not be run as commands.
        if matches!(named, Some(Command::Bingo(_) | Command::Trebuchet(_) | Command::Zeeslag { .. })) {
            self.skip_document(job, outbox);
        }
    }

    fn skip_document(&mut self, job: &mut Job, outbox: &mut Outbox) {
        *job = Job::Skip;
        self.mode = Mode::Document;
        outbox.say(Reply::Skipping);
    }

    fn end(&mut self, job: &mut Job, outbox: &mut Outbox) {
        if matches!(self.mode, Mode::Document) {
            if !matches!(self.line.whole(), Some(b".")) {
                self.release(job, outbox);
            }
            job.finish(outbox);
        }
        self.leave(outbox);
    }

    fn release(&self, job: &mut Job, outbox: &mut Outbox) {
        let (older, newer) = self.line.held();
        job.feed(older, outbox);
        job.feed(newer, outbox);
    }

    fn leave(&mut self, outbox: &mut Outbox) {
        if self.game().is_some() {
            outbox.say(Reply::Farewell);
        }
        self.mode = Mode::Prompt;
        self.line.clear();
        outbox.say(Reply::Prompt);
    }
}

fn named_command(line: &[u8]) -> Option<Command> {
    line.split(|&byte| byte <= b' ').next().and_then(Command::parse)
}
