//! Bytes into lines of text.

use std::io::{self, BufRead, Read};

pub const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    Undecodable,
    /// From a terminal that otherwise speaks UTF-8.
    NotUtf8,
}

pub type Line = Result<String, LineError>;

/// The next line without its ending, or `None` at the end of input. The excess of an overlong line
/// is skipped, never stored.
pub fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Line>> {
    let limit = MAX_LINE_BYTES + "\r\n".len();
    let mut bytes = Vec::new();
    if reader.take(limit as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == limit && !bytes.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
    }
    let content = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    Ok(Some(checked_line(content.strip_suffix(b"\r").unwrap_or(content))))
}

/// The text of one line: UTF-8, or failing that CP949.
pub fn checked_line(bytes: &[u8]) -> Line {
    if bytes.len() > MAX_LINE_BYTES {
        return Err(LineError::TooLong);
    }
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        // The Encoding Standard's EUC-KR is CP949.
        Err(_) => encoding_rs::EUC_KR
            .decode_without_bom_handling_and_without_replacement(bytes)
            .map(String::from)
            .ok_or(LineError::Undecodable),
    }
}
