//! Seeded documents with the shape of real puzzle inputs.

use crate::commands::sample;
use oorandom::Rand32;
use raak_core::zeeslag::Coordinate;

pub const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn shuffled<T>(mut items: Vec<T>, random: &mut Rand32) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, random.rand_range(0..last as u32 + 1) as usize);
    }
    items
}

/// All of 0 to 99 are drawn. A real input has 100 boards, and 8 kB.
pub fn bingo(seed: u64, boards: usize) -> String {
    let mut random = Rand32::new(seed);
    let draws = shuffled((0..100).map(|number| number.to_string()).collect(), &mut random);
    let mut text = draws.join(",") + "\n";
    let mut cells: Vec<String> = (0..100).map(|number| format!("{number:2}")).collect();
    for _ in 0..boards {
        cells = shuffled(cells, &mut random);
        text += "\n";
        cells[..25].chunks(5).for_each(|row| text += &(row.join(" ") + "\n"));
    }
    text
}

/// Digits, words and letters, with a digit in every line. A real input has 1000 lines, and 22 kB.
pub fn trebuchet(seed: u64, lines: usize) -> String {
    let mut random = Rand32::new(seed);
    let mut text = String::new();
    for _ in 0..lines {
        let parts = random.rand_range(2..11);
        let digit_at = random.rand_range(0..parts);
        for part in 0..parts {
            match if part == digit_at { 0 } else { random.rand_range(0..9) } {
                0..2 => text += &random.rand_range(1..10).to_string(),
                2..6 => text += WORDS[random.rand_range(0..9) as usize],
                _ => (0..random.rand_range(2..10))
                    .for_each(|_| text.push(char::from(random.rand_range(97..123) as u8))),
            }
        }
        text.push('\n');
    }
    text
}

/// The sample's ten rows, which are a legal fleet.
pub fn grid() -> String {
    sample("rooster.txt").split_inclusive('\n').take(10).collect()
}

/// A1, B1 and so on to J10.
pub fn squares() -> impl Iterator<Item = Coordinate> {
    (1..=10).flat_map(|number| ('A'..='J').map(move |letter| Coordinate::new(letter, number).unwrap()))
}

/// The sample's grid, and a shot at every square.
pub fn zeeslag() -> String {
    squares().fold(grid(), |text, at| text + &format!("{at}\n"))
}
