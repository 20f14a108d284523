//! The opponent's strength: the mean number of shots to sink a fleet.

use oorandom::Rand32;
use raak_core::game::{Fleet, Opponent, Referee};
use raak_core::zeeslag::{Coordinate, Grid};

const GAMES: u64 = 10_000;

pub fn report() {
    println!("\n| fleets | mean shots | standard error | most |\n|---|---|---|---|");
    for (name, fleet) in
        [("random", Fleet::random as fn(u64) -> Fleet), ("hugging the edges", hugging_the_edges)]
    {
        let shots: Vec<f64> = (0..GAMES).map(|seed| shots_to_sink(fleet(seed), GAMES + seed)).collect();
        let mean = shots.iter().sum::<f64>() / GAMES as f64;
        let error = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64;
        println!("| {name} | {mean:.2} | {error:.2} | {} |", shots.iter().copied().fold(0.0, f64::max));
    }
}

fn shots_to_sink(fleet: Fleet, seed: u64) -> f64 {
    let (mut referee, mut opponent) = (Referee::new(fleet), Opponent::new(seed));
    let shots = std::iter::from_fn(|| opponent.aim().map(|at| opponent.learn(at, referee.fire(at)))).count();
    assert!(referee.all_sunk());
    shots as f64
}

/// Places the largest ship first. Each ship takes a random free position with the most squares on an edge.
fn hugging_the_edges(seed: u64) -> Fleet {
    let mut random = Rand32::new(seed);
    'start_over: loop {
        let mut taken: Vec<(u8, u8)> = Vec::new();
        for size in [6, 4, 4, 3, 3, 3, 2, 2, 2, 2] {
            let across =
                (0..10).flat_map(|y| (0..=10 - size).map(move |x| (x..x + size).map(|x| (x, y)).collect()));
            let both_ways =
                across.flat_map(|ship: Vec<(u8, u8)>| [ship.iter().map(|&(x, y)| (y, x)).collect(), ship]);
            let is_free =
                |&(x, y): &(u8, u8)| taken.iter().all(|&(a, b)| a.abs_diff(x) > 1 || b.abs_diff(y) > 1);
            let mut places: Vec<Vec<_>> = both_ways.filter(|ship| ship.iter().all(is_free)).collect();
            let on_edge =
                |ship: &Vec<(u8, u8)>| ship.iter().filter(|&&(x, y)| x % 9 == 0 || y % 9 == 0).count();
            let Some(most) = places.iter().map(on_edge).max() else { continue 'start_over };
            places.retain(|ship| on_edge(ship) == most);
            taken.extend(&places[random.rand_range(0..places.len() as u32) as usize]);
        }
        let squares = taken.iter().filter_map(|&(x, y)| Coordinate::new((b'A' + x).into(), y + 1));
        return Fleet::new(Grid::from_iter(squares)).unwrap();
    }
}
