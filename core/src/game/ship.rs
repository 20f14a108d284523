//! The kinds of ship, and how many of each a fleet has.

use core::fmt;

/// A kind of ship. `Display` gives its Dutch name. The kinds compare in the order of [`Ship::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Ship {
    /// A carrier, of six squares. A fleet has one.
    Vliegdekschip,
    /// A battleship, of four squares. A fleet has two.
    Slagschip,
    /// A submarine, of three squares. A fleet has three.
    Onderzeeer,
    /// A patrol boat, of two squares. A fleet has four.
    Patrouilleschip,
}

impl Ship {
    /// Every kind, largest first.
    ///
    /// ```
    /// use raak_core::game::Ship;
    ///
    /// assert_eq!(Ship::ALL.map(Ship::size), [6, 4, 3, 2]);
    /// ```
    pub const ALL: [Self; 4] =
        [Self::Vliegdekschip, Self::Slagschip, Self::Onderzeeer, Self::Patrouilleschip];

    /// The ship's length in squares.
    pub const fn size(self) -> u8 {
        match self {
            Self::Vliegdekschip => 6,
            Self::Slagschip => 4,
            Self::Onderzeeer => 3,
            Self::Patrouilleschip => 2,
        }
    }

    pub(crate) fn of_size(size: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|ship| ship.size() == size)
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Vliegdekschip => "vliegdekschip",
            Self::Slagschip => "slagschip",
            Self::Onderzeeer => "onderzeeër",
            Self::Patrouilleschip => "patrouilleschip",
        })
    }
}

/// A count of ships for each kind, in the order of [`Ship::ALL`].
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Tally([u8; 4]);

impl Tally {
    pub(super) const FLEET: Self = Self([1, 2, 3, 4]);

    pub(super) fn count(self, ship: Ship) -> u8 {
        self.0[ship as usize]
    }

    /// Removes one ship of this kind from the count. Returns `false` if there was none.
    pub(super) fn take(&mut self, ship: Ship) -> bool {
        let count = self.count(ship);
        self.0[ship as usize] = count.saturating_sub(1);
        count > 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }
}
