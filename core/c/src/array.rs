//! Arrays that C owns, and that a parser fills.

use core::ptr::NonNull;
use raak_core::ErrorKind;
use raak_core::bingo::Board;

/// Describes your array for bingo's draws or trebuchet's values.
#[derive(Debug)]
#[repr(C)]
pub struct raak_numbers {
    /// You set this to the array's first item.
    pub items: *mut u8,
    /// You set this to the number of items that the array has room for.
    pub capacity: usize,
    /// The parser sets this to the number of items that it has stored.
    pub count: usize,
}

/// A bingo board. The first index is the row, and the second is the column.
pub type raak_board = [[u8; 5]; 5];

/// Describes your array for bingo's boards.
#[derive(Debug)]
#[repr(C)]
pub struct raak_boards {
    /// You set this to the array's first item.
    pub items: *mut raak_board,
    /// You set this to the number of items that the array has room for.
    pub capacity: usize,
    /// The parser sets this to the number of items that it has stored.
    pub count: usize,
}

pub(crate) trait Array<T> {
    /// Empties the array. Returns false if its `items` is null.
    fn start(&mut self) -> bool;

    /// Appends an item. `items` must point to room for `capacity` items.
    unsafe fn push(&mut self, item: &T) -> Result<(), ErrorKind>;
}

impl Array<u8> for raak_numbers {
    fn start(&mut self) -> bool {
        self.count = 0;
        !self.items.is_null()
    }

    unsafe fn push(&mut self, number: &u8) -> Result<(), ErrorKind> {
        let index = next_index(&mut self.count, self.capacity)?;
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
        let index = next_index(&mut self.count, self.capacity)?;
        // The parser has refused any number above 255.
        let bytes = board.map(|row| row.map(|number| number as u8));
        // SAFETY: the index is below the capacity.
        unsafe { self.items.add(index).write(bytes) };
        Ok(())
    }
}

fn next_index(count: &mut usize, capacity: usize) -> Result<usize, ErrorKind> {
    if *count >= capacity {
        return Err(ErrorKind::Full { capacity });
    }
    *count += 1;
    Ok(*count - 1)
}

/// Stores items in an array, if the C program gave one. The array is `dyn` so that a program that
/// never gives one does not link the code of `Array::push`.
pub(crate) struct Collector<T>(Option<NonNull<dyn Array<T>>>);

impl<T> Collector<T> {
    pub(crate) const NONE: Self = Self(None);

    /// Returns `None` if `array` or its `items` is null. Otherwise both must stay valid for as long
    /// as the collector is used.
    pub(crate) unsafe fn new(array: *mut (impl Array<T> + 'static)) -> Option<Self> {
        let mut array = NonNull::new(array)?;
        // SAFETY: the pointer is not null, so the header requires it to be valid.
        unsafe { array.as_mut() }.start().then_some(Self(Some(array)))
    }

    pub(crate) fn push(&mut self, item: &T) -> Result<(), ErrorKind> {
        // SAFETY: the caller of `new` keeps the array and its items valid.
        self.0.map_or(Ok(()), |mut array| unsafe { array.as_mut().push(item) })
    }
}
