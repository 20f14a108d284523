//! A span is a straight line of adjacent squares, where a ship is or could be placed.

use crate::zeeslag::{Coordinate, Grid};

/// Whether the square `at` is set in `grid`. `None` stands for a square beyond the edge, which is never set.
pub(super) fn holds(grid: &Grid, at: Option<Coordinate>) -> bool {
    at.is_some_and(|at| grid.get(at))
}

#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: Coordinate,
    pub(super) size: u8,
    /// The direction: how much the letter and the number change from one square to the next.
    step: (i8, i8),
}

/// The two directions of a span: from A1 to B1, and from A1 to A2.
const STEPS: [(i8, i8); 2] = [(1, 0), (0, 1)];

impl Span {
    /// The span of the ship that covers `at`: it extends both ways for as long as `grid`'s squares are set.
    pub(super) fn through(grid: &Grid, at: Coordinate) -> Self {
        let across = holds(grid, at.offset(-1, 0)) || holds(grid, at.offset(1, 0));
        let mut span = Self { first: at, size: 1, step: STEPS[usize::from(!across)] };
        while let Some(before) = span.square(-1).filter(|&before| grid.get(before)) {
            span.first = before;
        }
        while holds(grid, span.square(span.size as i8)) {
            span.size += 1;
        }
        span
    }

    /// Calls `visit` for every span of `size` squares that fits on the grid and has no square in `closed`.
    pub(super) fn each_open(size: u8, closed: &Grid, visit: &mut dyn FnMut(Self)) {
        for first in Coordinate::all() {
            for &step in &STEPS {
                let span = Self { first, size, step };
                if (0..size as i8).all(|index| span.square(index).is_some_and(|at| !closed.get(at))) {
                    visit(span);
                }
            }
        }
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Coordinate> {
        (0..self.size as i8).map_while(move |index| self.square(index))
    }

    /// Sets the span's squares in `grid`. With a `margin` of 1, it also sets all the squares around them.
    pub(super) fn add_to(self, grid: &mut Grid, margin: i8) {
        let (letters, numbers) = self.step;
        let length = self.size as i8 - 1;
        for letter in -margin..letters * length + margin + 1 {
            for number in -margin..numbers * length + margin + 1 {
                if let Some(at) = self.first.offset(letter, number) {
                    grid.set(at, true);
                }
            }
        }
    }

    fn square(self, index: i8) -> Option<Coordinate> {
        self.first.offset(self.step.0 * index, self.step.1 * index)
    }
}
