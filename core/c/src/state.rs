//! A parser in memory that C owns, and the calls that are the same for every puzzle.
//!
//! Each function relies on the header's rule: a pointer is null or valid, and a state is zeroed or
//! initialised.

use crate::error::{Fault, raak_code, raak_error, write_message};
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use raak_core::{ErrorKind, Parse};

/// Tells an initialised state from a zeroed one.
const READY: u32 = u32::from_le_bytes(*b"raak");

#[repr(C)] // So that the tag can be read before the rest is known to be a parser.
pub(crate) struct Slot<P> {
    tag: u32,
    /// A null pointer has cost the document some of its bytes, or the place where its data goes.
    is_spoiled: bool,
    parser: P,
}

impl<P: Parse> Slot<P> {
    fn fault(&self) -> Option<Fault> {
        match self.parser.cursor().error() {
            _ if self.is_spoiled => Some(Fault::NullPointer),
            // A parser that has finished well refuses more input, but its document has no fault.
            Some(error) if !matches!(error.kind, ErrorKind::Finished) => Some(Fault::Document(error)),
            _ => None,
        }
    }

    fn check(&self) -> Result<(), raak_code> {
        if self.is_spoiled { Err(raak_code::RAAK_NULL_POINTER) } else { Ok(()) }
    }
}

/// The opaque struct that C declares for one kind of parser.
pub(crate) trait State: Sized {
    type Parser: Parse;
}

/// Lets a function use `?`.
pub(crate) fn code(function: impl FnOnce() -> Result<(), raak_code>) -> raak_code {
    function().err().unwrap_or(raak_code::RAAK_OK)
}

/// A place for a result, which C need not have initialised.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, raak_code> {
    // SAFETY: it is null or valid, and nothing is read through it.
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or(raak_code::RAAK_NULL_POINTER)
}

/// With `is_spoiled` it starts a document that has no answer, so that the one before cannot go on.
pub(crate) unsafe fn init<S: State>(
    state: *mut S,
    is_spoiled: bool,
    parser: impl FnOnce() -> S::Parser,
) -> raak_code {
    const {
        assert!(size_of::<Slot<S::Parser>>() <= size_of::<S>(), "the parser has outgrown its struct");
        assert!(align_of::<Slot<S::Parser>>() <= align_of::<S>());
    }
    code(|| {
        // SAFETY: it is null or valid, and a slot fits in it.
        let slot: *mut Slot<S::Parser> = unsafe { output(state.cast()) }?.as_mut_ptr();
        // SAFETY: so each field is valid to write. One by one, the parser is built in place.
        unsafe {
            (&raw mut (*slot).parser).write(parser());
            (&raw mut (*slot).is_spoiled).write(is_spoiled);
            (&raw mut (*slot).tag).write(READY);
            (*slot).check()
        }
    })
}

unsafe fn slot<S: State>(state: *const S) -> Result<*mut Slot<S::Parser>, raak_code> {
    // SAFETY: it is null or valid, and its first word is 0 or the tag.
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
    // SAFETY: as in `parser`. No other call uses the state meanwhile, which the header asks too.
    let slot = unsafe { &mut *slot(state)? };
    slot.check().map(|()| &mut slot.parser)
}

pub(crate) unsafe fn feed<S: State>(state: *mut S, bytes: *const c_void, length: usize) -> raak_code {
    if bytes.is_null() {
        // SAFETY: as in `parser_mut`.
        if let Ok(slot) = unsafe { slot(state).map(|slot| &mut *slot) } {
            // An earlier fault stays the first.
            slot.is_spoiled |= length > 0 && slot.parser.cursor().error().is_none();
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
        let code = slot.fault().map_or(raak_code::RAAK_OK, Fault::code);
        error.write(raak_error { line: at.line, column: at.column, code });
        Ok(())
    })
}

pub(crate) unsafe fn message<S: State>(state: *const S, buffer: *mut c_char, size: usize) -> raak_code {
    if buffer.is_null() {
        return raak_code::RAAK_NULL_POINTER;
    }
    // SAFETY: as in `parser`, and the buffer has `size` bytes, which are only written.
    let (fault, buffer) = unsafe {
        (slot(state).map(|slot| (*slot).fault()), core::slice::from_raw_parts_mut(buffer.cast(), size))
    };
    // Without a state the buffer still gets a string, as the caller may well print it.
    let written = write_message(fault.unwrap_or(None), buffer);
    code(|| fault.and(written))
}
