//! A parser in memory that C owns, and the calls that are the same for every puzzle.
//!
//! Each function relies on what the header requires: a pointer is valid or null, and a state is
//! zeroed or initialised.

use crate::error::{Failure, raak_code, raak_error, write_message};
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use raak_core::{ErrorKind, Parse};

/// `init` writes this tag, which distinguishes an initialised state from a zeroed one.
const READY: u32 = u32::from_le_bytes(*b"raak");

/// What `init` writes into the memory of a state.
#[repr(C)] // The tag must come first, because it is read before the rest is known to be a parser.
pub(crate) struct Slot<P> {
    tag: u32,
    /// Whether C passed null for some of the document's bytes, for an array or for the callback.
    /// The document then has no answer.
    has_null_pointer: bool,
    parser: P,
}

impl<P: Parse> Slot<P> {
    fn failure(&self) -> Option<Failure> {
        match self.parser.cursor().error() {
            _ if self.has_null_pointer => Some(Failure::NullPointer),
            // After a successful finish the cursor reports `Finished`, but the document has no error.
            Some(error) if !matches!(error.kind, ErrorKind::Finished) => Some(Failure::Document(error)),
            _ => None,
        }
    }

    fn check(&self) -> Result<(), raak_code> {
        if self.has_null_pointer { Err(raak_code::RAAK_NULL_POINTER) } else { Ok(()) }
    }
}

/// The opaque struct that C declares for one kind of parser.
pub(crate) trait State: Sized {
    type Parser: Parse;
}

/// Runs `function` and turns its result into a code, so that a C function's body can use `?`.
pub(crate) fn code(function: impl FnOnce() -> Result<(), raak_code>) -> raak_code {
    function().err().unwrap_or(raak_code::RAAK_OK)
}

/// Checks the pointer of an output parameter, whose memory may be uninitialised.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, raak_code> {
    // SAFETY: the pointer is null or valid, and nothing is read through it.
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or(raak_code::RAAK_NULL_POINTER)
}

/// Starts a document. With `has_null_pointer` the call fails, but it still overwrites the state. Otherwise a
/// caller who ignores the code would go on feeding the previous document.
pub(crate) unsafe fn init<S: State>(
    state: *mut S,
    has_null_pointer: bool,
    parser: impl FnOnce() -> S::Parser,
) -> raak_code {
    const {
        assert!(size_of::<Slot<S::Parser>>() <= size_of::<S>(), "the parser has outgrown its struct");
        assert!(align_of::<Slot<S::Parser>>() <= align_of::<S>());
    }
    code(|| {
        // SAFETY: `state` is null or valid, and the assertions above show that a slot fits in it.
        let slot: *mut Slot<S::Parser> = unsafe { output(state.cast()) }?.as_mut_ptr();
        // SAFETY: the slot is valid to write. Writing each field separately lets the compiler build
        // the parser in place, without a copy on the stack.
        unsafe {
            (&raw mut (*slot).parser).write(parser());
            (&raw mut (*slot).has_null_pointer).write(has_null_pointer);
            (&raw mut (*slot).tag).write(READY);
            (*slot).check()
        }
    })
}

unsafe fn slot<S: State>(state: *const S) -> Result<*mut Slot<S::Parser>, raak_code> {
    // SAFETY: `state` is null or valid, and its first word is 0 or the tag.
    match unsafe { state.cast::<u32>().as_ref() } {
        Some(&READY) => Ok(state.cast_mut().cast()),
        Some(_) => Err(raak_code::RAAK_NOT_INITIALISED),
        None => Err(raak_code::RAAK_NULL_POINTER),
    }
}

pub(crate) unsafe fn parser<'a, S: State>(state: *const S) -> Result<&'a S::Parser, raak_code> {
    // SAFETY: the tag shows that `init` has written a slot there.
    let slot = unsafe { &*slot(state)? };
    slot.check().map(|()| &slot.parser)
}

pub(crate) unsafe fn parser_mut<'a, S: State>(state: *mut S) -> Result<&'a mut S::Parser, raak_code> {
    // SAFETY: as in `parser`. The header also forbids two calls on one state at the same time.
    let slot = unsafe { &mut *slot(state)? };
    slot.check().map(|()| &mut slot.parser)
}

pub(crate) unsafe fn feed<S: State>(state: *mut S, bytes: *const c_void, length: usize) -> raak_code {
    if bytes.is_null() {
        // SAFETY: as in `parser_mut`.
        if let Ok(slot) = unsafe { slot(state).map(|slot| &mut *slot) } {
            // If the document already has an error, that error remains the one to report.
            slot.has_null_pointer |= length > 0 && slot.parser.cursor().error().is_none();
        }
        return raak_code::RAAK_NULL_POINTER;
    }
    // SAFETY: the state is null or valid, and there are `length` bytes.
    code(|| unsafe { Ok(parser_mut(state)?.feed(core::slice::from_raw_parts(bytes.cast(), length))?) })
}

pub(crate) unsafe fn error<S: State>(state: *const S, error: *mut raak_error) -> raak_code {
    code(|| {
        // SAFETY: as in `parser`, and `error` is null or valid.
        let (slot, error) = unsafe { (&*slot(state)?, output(error)?) };
        let at = slot.parser.cursor().position();
        let code = slot.failure().map_or(raak_code::RAAK_OK, Failure::code);
        error.write(raak_error { line: at.line, column: at.column, code });
        Ok(())
    })
}

pub(crate) unsafe fn message<S: State>(state: *const S, buffer: *mut c_char, size: usize) -> raak_code {
    if buffer.is_null() {
        return raak_code::RAAK_NULL_POINTER;
    }
    // SAFETY: as in `parser`, and the buffer has `size` bytes, which are only written.
    let (failure, buffer) = unsafe {
        (slot(state).map(|slot| (*slot).failure()), core::slice::from_raw_parts_mut(buffer.cast(), size))
    };
    // Even for a null or zeroed state the buffer gets a string, because the caller may print it.
    let written = write_message(failure.unwrap_or(None), buffer);
    code(|| failure.and(written))
}
