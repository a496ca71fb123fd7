//! The files that commands are given to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;
use crate::input::printable;
use crate::text::Lang;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn unreadable(path: &Path, error: io::Error, lang: Lang) -> Failure {
    Failure::Usage(lang.cannot_read_file(&printable(&path.to_string_lossy()), error))
}
