//! What ends a line: LF, CRLF or CR.

/// If `bytes` start with a line end, returns the bytes after it.
#[inline]
pub(crate) fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Returns `bytes` up to and including the first line end, or all of `bytes` if there is no line end.
pub(crate) fn first_line(bytes: &[u8]) -> &[u8] {
    let rest = (0..bytes.len()).find_map(|start| after_line_end(bytes.get(start..)?)).unwrap_or_default();
    bytes.get(..bytes.len() - rest.len()).unwrap_or(bytes)
}
