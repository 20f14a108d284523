//! The game through the command.

use raak_core::game::Fleet;
use raak_tests::commands::{command, executable, raak, run_with_input, stdout_of};
use raak_tests::documents::squares;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

pub fn every_square() -> String {
    squares().map(|at| format!("{at}\n")).collect()
}

#[test]
fn a_whole_game_is_played_to_its_end() {
    let run = raak(
        "play --seed 1 --fleet tests/samples/rooster.txt",
        format!("K1\n{}\nA1\n{}", " ".repeat(999), every_square()),
    );
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    assert!(run.stdout.contains("\n 1 . # # # # # # . . #    1 . . . . . . . . . ."));
    assert!(run.stdout.ends_with("laten zinken!\nAlle schepen zijn gezonken. Ik win!\n"));
    let count = |part| run.stdout.matches(part).count();
    assert_eq!(["Dat is geen vak", "al geschoten", "Ik heb jouw"].map(count), [2, 1, 10]);
    assert_eq!(count("Jij schiet"), count("Ik schiet"));
}

#[test]
fn colour_picks_out_hits_sunk_ships_and_the_latest_shots() {
    let mut game = command(executable("raak"));
    let coloured =
        run_with_input(game.args(["play", "--seed", "1"]).env("CLICOLOR_FORCE", "1"), every_square());
    let (hit, sunk, latest_miss) = ("\x1b[1m\x1b[31mX\x1b[0m", "\x1b[1m\x1b[35m*\x1b[0m", "\x1b[7mo\x1b[0m");
    assert!([hit, sunk, latest_miss].iter().all(|square| coloured.stdout.contains(square)));
    let second_screen = coloured.stdout.split("Jouw schot").nth(1).unwrap();
    assert_eq!(second_screen.matches("\x1b[7m").count(), 2);

    let plain: String = coloured
        .stdout
        .split('\x1b')
        .enumerate()
        .map(|(index, part)| match index {
            0 => part,
            _ => part.split_once('m').unwrap().1,
        })
        .collect();
    assert_eq!(plain, raak("play --seed 1", every_square()).stdout);
}

#[test]
fn shots_may_have_any_line_end() {
    assert_eq!(raak("play --seed 1", "A1\rA2\r\nA3"), raak("play --seed 1", "A1\nA2\nA3\n"));
    assert_eq!(raak("play --seed 1", "A\0A1\nA2"), raak("play --seed 1", "?\nA2"));
}

#[test]
fn auto_gives_the_referees_answers_a_line_a_shot() {
    let lines = raak("play --auto --fleet tests/samples/rooster.txt", "").stdout;
    let (shots, answers): (Vec<&str>, Vec<&str>) =
        lines.lines().map(|line| line.split_once(' ').unwrap()).unzip();
    let refereed =
        raak(&format!("zeeslag --referee tests/samples/rooster.txt {}", shots.join(" ")), "").stdout;
    assert_eq!(answers.join("\n") + "\nAlle schepen zijn gezonken.\n", refereed);
}

/// People keep seeds, so the game of a seed is part of the interface.
#[test]
fn a_seed_fixes_the_game_and_without_one_games_differ() {
    assert_eq!(
        raak("play --auto --seed 1", "").stdout.lines().take(3).collect::<Vec<_>>(),
        ["F5 Water", "E6 Raak", "F6 Water"]
    );
    assert_ne!(raak("play --auto --seed 1", ""), raak("play --auto --seed 2", ""));
    assert_ne!(raak("play --auto", ""), raak("play --auto", ""));
}

#[test]
fn the_end_of_input_and_ctrl_c_leave_cleanly() {
    let run = raak("play", "A1\n");
    assert!(run.status == Some(0) && run.stdout.ends_with("Jouw schot: \nTot ziens!\n"));

    let mut child =
        command(executable("raak")).arg("play").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdout, mut rest) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.skip_until(b':').unwrap();
    stdout_of(command("sh").args(["-c", &format!("kill -INT {}", child.id())]));
    stdout.read_to_string(&mut rest).unwrap();
    assert!(child.wait().unwrap().success() && rest.ends_with("\nTot ziens!\n"));
}

#[test]
fn a_printed_fleet_is_legal_and_fixed_by_its_seed() {
    let fleet = raak("fleet --seed 7", "").stdout;
    assert_eq!(fleet, Fleet::random(7).grid().to_string());
    assert_eq!(raak("play --auto --fleet -", fleet).stdout.matches("laten zinken").count(), 10);
    assert_ne!(raak("fleet", ""), raak("fleet", ""));
}
