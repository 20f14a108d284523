//! Arrays that C owns, and that a parser fills.

use core::ptr::NonNull;
use raak_core::ErrorKind;
use raak_core::bingo::Board;

/// An array of yours, for bingo's draws or trebuchet's values.
#[derive(Debug)]
#[repr(C)]
pub struct raak_numbers {
    /// Your memory.
    pub items: *mut u8,
    /// How many items it has room for.
    pub capacity: usize,
    /// How many have been stored. Init sets it to 0.
    pub count: usize,
}

/// A bingo board, by row and then column.
pub type raak_board = [[u8; 5]; 5];

/// An array of yours, for bingo's boards.
#[derive(Debug)]
#[repr(C)]
pub struct raak_boards {
    /// Your memory.
    pub items: *mut raak_board,
    /// How many items it has room for.
    pub capacity: usize,
    /// How many have been stored. Init sets it to 0.
    pub count: usize,
}

pub(crate) trait Array<T> {
    /// Empties it, and says whether it has memory for its items.
    fn start(&mut self) -> bool;

    /// That memory must have room for as many items as the array says.
    unsafe fn push(&mut self, item: &T) -> Result<(), ErrorKind>;
}

impl Array<u8> for raak_numbers {
    fn start(&mut self) -> bool {
        self.count = 0;
        !self.items.is_null()
    }

    unsafe fn push(&mut self, number: &u8) -> Result<(), ErrorKind> {
        let index = take_place(&mut self.count, self.capacity)?;
        // SAFETY: the index is below the capacity.
        unsafe { self.items.add(index).write(*number) };
        Ok(())
    }
}

impl Array<Board> for raak_boards {
    fn start(&mut self) -> bool {
        self.count = 0;
        !self.items.is_null()
    }

    unsafe fn push(&mut self, board: &Board) -> Result<(), ErrorKind> {
        let index = take_place(&mut self.count, self.capacity)?;
        // The parser has refused any number above 255.
        let bytes = board.map(|row| row.map(|number| number as u8));
        // SAFETY: the index is below the capacity.
        unsafe { self.items.add(index).write(bytes) };
        Ok(())
    }
}

fn take_place(count: &mut usize, capacity: usize) -> Result<usize, ErrorKind> {
    if *count >= capacity {
        return Err(ErrorKind::Full { capacity });
    }
    *count += 1;
    Ok(*count - 1)
}

/// Stores items if it has an array. That is `dyn`, so that a program without one links no `push`.
pub(crate) struct Collector<T>(Option<NonNull<dyn Array<T>>>);

impl<T> Collector<T> {
    pub(crate) const NONE: Self = Self(None);

    /// Gives `None` for a null pointer. Any other must stay valid for as long as this collects.
    pub(crate) unsafe fn new(array: *mut (impl Array<T> + 'static)) -> Option<Self> {
        let mut array = NonNull::new(array)?;
        // SAFETY: it is not null, so it is valid.
        unsafe { array.as_mut() }.start().then_some(Self(Some(array)))
    }

    pub(crate) fn push(&mut self, item: &T) -> Result<(), ErrorKind> {
        // SAFETY: the caller of `new` keeps the array and its items valid.
        self.0.map_or(Ok(()), |mut array| unsafe { array.as_mut().push(item) })
    }
}
