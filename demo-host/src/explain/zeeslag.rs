//! The grid as the file has it, with some squares picked out.

use super::Brackets;
use raak_core::game::FleetError;
use raak_core::zeeslag::{Axes, Coordinate, Grid};

pub(crate) fn shot(grid: &Grid, axes: Axes, shot: Coordinate, has_colour: bool) -> String {
    picture(grid, axes, &shot.to_string(), &[shot], has_colour)
}

pub(crate) fn illegal_fleet(grid: &Grid, axes: Axes, error: FleetError) -> String {
    let named = match error {
        FleetError::Touching(one, other) => &[one, other][..],
        FleetError::Bent(at) | FleetError::OddSize(at, _) | FleetError::Extra(at, _) => &[at],
        _ => &[],
    };
    // This picture goes to standard error, which drops the colour if it is not wanted.
    picture(grid, axes, "", named, true)
}

fn picture(grid: &Grid, axes: Axes, corner: &str, picked: &[Coordinate], has_colour: bool) -> String {
    let Brackets { open, close } = Brackets::new(has_colour);
    let row_of = |row| (0..10).filter_map(move |column| axes.coordinate(row, column));
    let labels = |at: Coordinate| match axes {
        Axes::LetterIsColumn => (at.number().to_string(), at.letter().to_string()),
        Axes::LetterIsRow => (at.letter().to_string(), at.number().to_string()),
    };
    let mut lines = vec![format!("{corner:3}")];
    lines[0].extend(row_of(0).map(|at| format!("{:>2} ", labels(at).1)));
    for row in 0..10 {
        let label = row_of(row).take(1).map(|at| format!("{:>2} ", labels(at).0));
        let cells = row_of(row).map(|at| match if grid.get(at) { '#' } else { '.' } {
            cell if picked.contains(&at) => format!("{open}{cell}{close}"),
            cell => format!(" {cell} "),
        });
        lines.push(label.chain(cells).collect());
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
