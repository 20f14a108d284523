use crate::seeded;
use proptest::prelude::*;
use raak_core::game::{Fleet, FleetError, Game, Opponent, Referee, Ship, Verdict};
use raak_core::zeeslag::{Coordinate, Grid, is_geraakt};
use raak_tests::documents::squares;
use std::collections::HashSet;

const LEGAL: &str =
    "A1 B1 C1 D1 E1 F1  A3 B3 C3 D3  F3 G3 H3 I3  A5 B5 C5  E5 F5 G5  J5 J6 J7  A7 B7  D7 E7  A9 B9  D9 D10";

fn at(name: &str) -> Coordinate {
    name.parse().unwrap()
}

fn fleet(names: &str) -> Result<Fleet, FleetError> {
    Fleet::new(names.split_whitespace().map(at).collect())
}

/// Floods each group of squares that touch. All must be straight, and of the right sizes.
fn is_legal(grid: &Grid) -> bool {
    let place = |at: Coordinate| (at.letter() as u8, at.number());
    let mut left: Vec<(u8, u8)> = squares().filter(|&at| is_geraakt(grid, at)).map(place).collect();
    let mut sizes = Vec::new();
    while let Some(first) = left.pop() {
        let mut group = vec![first];
        let touch = |a: &(u8, u8), b: &(u8, u8)| a.0.abs_diff(b.0) < 2 && a.1.abs_diff(b.1) < 2;
        while let Some(next) = left.iter().position(|a| group.iter().any(|b| touch(a, b))) {
            group.push(left.remove(next));
        }
        let is_straight = group.iter().all(|at| at.0 == first.0) || group.iter().all(|at| at.1 == first.1);
        sizes.push(if is_straight { group.len() } else { 0 });
    }
    sizes.sort();
    sizes == [2, 2, 2, 2, 3, 3, 3, 4, 4, 6]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_fleet_check_agrees_with_a_flood_fill(seed: u64, flips in prop::collection::vec(0..100usize, 0..3)) {
        let ships = *Fleet::random(seed).grid();
        prop_assert!(is_legal(&ships));
        let is_ship = |&(index, at): &(usize, Coordinate)| is_geraakt(&ships, at) != flips.contains(&index);
        let grid: Grid = squares().enumerate().filter(is_ship).map(|(_, at)| at).collect();
        prop_assert_eq!(Fleet::new(grid).is_ok(), is_legal(&grid));
    }

    #[test]
    fn the_opponent_finishes_and_never_repeats_a_square(fleet: u64, seed: u64) {
        let (mut referee, mut opponent) = (Referee::new(Fleet::random(fleet)), Opponent::new(seed));
        let mut fired = HashSet::new();
        while let Some(at) = opponent.aim() {
            prop_assert!(fired.insert(at) && !referee.all_sunk());
            opponent.learn(at, referee.fire(at));
        }
        prop_assert!(referee.all_sunk());
    }

    #[test]
    fn the_opponent_does_so_even_when_it_is_lied_to(lies in prop::collection::vec(0..9u8, 100), seed: u64) {
        let (mut opponent, mut fired) = (Opponent::new(seed), HashSet::new());
        while let Some(at) = opponent.aim() {
            prop_assert!(fired.insert(at));
            let lie = lies[fired.len() - 1];
            opponent.learn(at, if lie == 0 { Verdict::Sunk(Ship::Slagschip) } else { (lie < 4).into() });
        }
    }

    #[test]
    fn the_last_square_of_a_ship_sinks_it_once(seed: u64, order in Just(squares().collect::<Vec<_>>()).prop_shuffle()) {
        let fleet = Fleet::random(seed);
        let mut afloat: Vec<(Ship, Vec<Coordinate>)> = fleet.ships().map(|(ship, squares)| (ship, squares.collect())).collect();
        prop_assert!(afloat.iter().all(|(ship, squares)| squares.len() == usize::from(ship.size())));
        let mut referee = Referee::new(fleet);
        for at in order {
            let plain = Verdict::from(is_geraakt(fleet.grid(), at));
            afloat.iter_mut().for_each(|(_, squares)| squares.retain(|&square| square != at));
            let sunk = afloat.extract_if(.., |(_, squares)| squares.is_empty()).next();
            prop_assert_eq!(referee.fire(at), sunk.map_or(plain, |(ship, _)| Verdict::Sunk(ship)));
            prop_assert_eq!((referee.fire(at), referee.all_sunk()), (plain, afloat.is_empty()));
        }
    }
}

#[test]
fn an_illegal_fleet_gets_its_reason() {
    assert_eq!(fleet(LEGAL).unwrap().ships().count(), 10);
    for (names, expected) in [
        (format!("{LEGAL} G2"), FleetError::Touching(at("F1"), at("G2"))),
        (format!("{LEGAL} B10 A10"), FleetError::Touching(at("A9"), at("B10"))),
        (format!("{LEGAL} B10"), FleetError::Bent(at("B9"))),
        (format!("{LEGAL} E10"), FleetError::Bent(at("D10"))),
        (format!("{LEGAL} H9"), FleetError::OddSize(at("H9"), 1)),
        (format!("{LEGAL} J3"), FleetError::OddSize(at("F3"), 5)),
        (format!("{LEGAL} H9 H10"), FleetError::Extra(at("H9"), Ship::Patrouilleschip)),
        (LEGAL.replace("A3 B3 C3 D3", ""), FleetError::Missing(Ship::Slagschip)),
    ] {
        assert_eq!(fleet(&names), Err(expected));
    }
}

#[test]
fn a_mistyped_or_repeated_coordinate_costs_no_turn() {
    let (mut clean, mut fumbled) = (Game::new(3, None), Game::new(3, None));
    for line in ["A1", "B2"] {
        assert_eq!(fumbled.take_turn(b"K11"), None);
        assert_eq!(fumbled.take_turn(line.as_bytes()), clean.take_turn(line.as_bytes()));
        assert_eq!(fumbled.to_string(), clean.to_string());
        assert_eq!(fumbled.take_turn(b"a 1"), None);
        assert_eq!(fumbled.to_string(), "Op A1 heb je al geschoten.\nJouw schot: ");
    }
}

#[test]
fn a_shot_is_read_as_in_a_file() {
    let is_shot = |line: &[u8]| Game::new(u64::MAX, None).take_turn(line).is_some();
    assert!(is_shot("\u{feff}b\u{a0}9".as_bytes()) && is_shot(b"9\xA0B"));
    assert!(!is_shot(b"B9\0") && !is_shot(b"B9\xE9") && !is_shot(b"B9\nC9"));
    assert!(Game::new(u64::MAX, None).to_string().lines().all(|line| line.chars().count() < 80));
}

#[test]
fn a_person_who_knows_the_fleet_wins_on_a_screen_that_fits() {
    let is_hit =
        |at: &Coordinate| Game::new(3, None).take_turn(at.to_string().as_bytes()) != Some(Verdict::Water);
    let mut game = Game::new(3, None);
    for at in squares().filter(is_hit) {
        let screen = game.to_string();
        assert!(screen.lines().all(|line| line.chars().count() < 80) && screen.lines().count() <= 24);
        let right_grid = screen.lines().skip(3).take(10).flat_map(|row| row.chars().skip(25).take(23));
        assert!(right_grid.into_iter().all(|cell| cell != '#'), "the computer's ships show:\n{screen}");
        game.take_turn(at.to_string().as_bytes());
    }
    assert!(game.to_string().ends_with("laten zinken!\nAlle schepen zijn gezonken. Jij wint!\n"));
}
