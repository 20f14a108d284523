//! Comparisons on sixteen bytes at a time. Each byte of a result is 0xFF for true, or 0 for false.

use wide::u8x16;

/// The number of bytes in a vector.
pub(super) const LANES: usize = 16;

/// Returns `COUNT` bytes from `index` on. Callers stay in range, and the zeros only avoid a panic path.
#[inline]
pub(super) fn bytes_at<const COUNT: usize>(text: &[u8], index: usize) -> [u8; COUNT] {
    text.get(index..).and_then(<[u8]>::first_chunk).copied().unwrap_or([0; COUNT])
}

#[inline]
pub(super) fn equals(bytes: u8x16, byte: u8) -> u8x16 {
    bytes.simd_eq(u8x16::splat(byte))
}

#[inline]
pub(super) fn is_between(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let offset = bytes - u8x16::splat(first);
    offset.min(u8x16::splat(last - first)).simd_eq(offset)
}

/// Splits `bytes` after an LF at the index `from` or later. If it finds no LF, the second part is empty.
#[inline]
pub(super) fn split_after_line_feed(bytes: &[u8], from: usize) -> (&[u8], &[u8]) {
    let (vectors, _) = bytes.get(from..).unwrap_or_default().as_chunks::<LANES>();
    let end = vectors.iter().enumerate().find_map(|(index, &vector)| {
        let ends = equals(vector.into(), b'\n').to_bitmask();
        (ends != 0).then(|| from + index * LANES + ends.trailing_zeros() as usize + 1)
    });
    end.and_then(|end| bytes.split_at_checked(end)).unwrap_or((bytes, &[]))
}
