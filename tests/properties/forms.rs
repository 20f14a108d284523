//! Writes a document in one of the many ways that people save and type it.

use oorandom::Rand32;

pub struct Form {
    random: Rand32,
    pub bytes: Vec<u8>,
}

impl Form {
    pub fn new(seed: u64) -> Self {
        let mut form = Self { random: Rand32::new(seed), bytes: Vec::new() };
        form.any(&[b"", b"\xEF\xBB\xBF"]);
        form
    }

    pub fn flip(&mut self) -> bool {
        self.random.rand_range(0..2) == 0
    }

    pub fn any(&mut self, choices: &[&[u8]]) {
        self.bytes.extend(choices[self.random.rand_range(0..choices.len() as u32) as usize]);
    }

    pub fn blanks(&mut self) {
        while self.flip() {
            self.any(&[b" ", b"\t", b"\xC2\xA0", b"\xA0", "\u{2003}".as_bytes(), "\u{200b}".as_bytes()]);
        }
    }

    /// Some separators. Quotes come in pairs, and there is no bracket.
    fn separators(&mut self, at_least: usize) -> Vec<u8> {
        let start = self.bytes.len();
        for _ in 0..at_least + self.random.rand_range(0..3) as usize {
            self.any(&[
                b" ",
                b"\t",
                b"\xC2\xA0",
                b"\xA0",
                b",",
                b";",
                b"\"\"",
                b"|",
                b"``",
                b"' ",
                "\u{2003}\u{200b}".as_bytes(),
            ]);
        }
        self.bytes.split_off(start)
    }

    /// Writes a label or nothing, and returns whether it wrote one.
    pub fn label(&mut self) -> bool {
        let is_labelled = self.flip();
        if is_labelled {
            self.any(&[b"Row 1: ", b"x=", "één: = ".as_bytes()]);
        }
        is_labelled
    }

    /// All rows on one line.
    pub fn nested(&mut self, rows: impl Iterator<Item = Vec<String>>) {
        let [open, close] = [["[", "]"], ["{", "}"], ["(", ")"]][self.random.rand_range(0..3) as usize];
        let rows: Vec<String> = rows.map(|row| format!("{open}{}{close}", row.join(", "))).collect();
        self.row([format!("{open}{}{close}", rows.join(","))]);
    }

    pub fn line_end(&mut self) {
        // After a CR, an LF would be the same line end.
        let choices: [&[u8]; 3] = [b"\r", b"\r\n", b"\n"];
        self.any(&choices[..if self.bytes.ends_with(b"\r") { 2 } else { 3 }]);
    }

    pub fn row(&mut self, items: impl IntoIterator<Item = String>) {
        let is_each_enclosed = self.flip();
        self.items(items, is_each_enclosed);
    }

    /// After a label, no bracket may stand between the first two items.
    pub fn row_after_label(&mut self, items: impl IntoIterator<Item = String>) {
        self.items(items, false);
    }

    /// No empty field stands in front of the draws.
    pub fn draws(&mut self, draws: impl Iterator<Item = String>) {
        let start = self.bytes.len();
        self.row_after_label(draws);
        self.bytes[start..].iter_mut().take_while(|byte| !byte.is_ascii_digit()).for_each(|byte| {
            if matches!(byte, b',' | b';' | b'|' | b'\t') {
                *byte = b' ';
            }
        });
    }

    /// All items have the same separators between them.
    fn items(&mut self, items: impl IntoIterator<Item = String>, is_each_enclosed: bool) {
        let brackets = [["", ""], ["[", "]"], ["{", "}"], ["(", ")"]];
        let [open, close] = brackets[self.random.rand_range(0..4) as usize];
        let [front, between, back] = [0, 1, 0].map(|at_least| self.separators(at_least));
        self.bytes.extend(if is_each_enclosed { "" } else { open }.as_bytes());
        for (index, item) in items.into_iter().enumerate() {
            self.bytes.extend(if index == 0 { &front } else { &between });
            self.bytes
                .extend(if is_each_enclosed { format!("{open}{item}{close}") } else { item }.as_bytes());
        }
        self.bytes.extend(if is_each_enclosed { "" } else { close }.as_bytes());
        self.bytes.extend(back);
        self.line_end();
    }

    pub fn blank_lines(&mut self, at_least: usize) {
        for _ in 0..at_least + usize::from(self.flip()) {
            self.row([]);
        }
    }

    /// Up to four titles or comments, which is as many as bingo allows above a board.
    pub fn titles(&mut self) {
        for _ in 0..self.random.rand_range(0..5) {
            self.any(&[b"Board 12", b"# 1 2 3 4 5", b" \"x\";0", "Één 1".as_bytes(), b"\xC9\xE9n 1"]);
            self.line_end();
            self.blank_lines(0);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        if self.flip() {
            self.bytes.pop_if(|byte| *byte == b'\n');
            self.bytes.pop_if(|byte| *byte == b'\r');
        }
        self.bytes
    }
}
