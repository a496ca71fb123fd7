//! Export and import, both a line at a time.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::games::Merged;
use super::{LineFault, Owner, Store, StoreError, line};

pub const MAX_LINE_MIB: usize = 16;

#[derive(Debug)]
pub enum ExchangeError {
    Store(StoreError),
    Stream(io::Error),
    Line(usize, LineFault),
}

impl From<StoreError> for ExchangeError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u64,
    pub extended: u64,
    pub known: u64,
}

pub fn export(store: &Store, out: &mut impl Write) -> Result<(), ExchangeError> {
    store.read(|| {
        store.history(Owner::LOCAL, |summary| {
            writeln!(out, "{}", line::write(&store.existing(summary.number)?)).map_err(ExchangeError::Stream)
        })
    })
}

/// Merges all of an export, or none of it.
pub fn import(store: &Store, export: impl Read) -> Result<Imported, ExchangeError> {
    let mut reader = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(export));
    store.write(|| {
        let (mut imported, mut text) = (Imported::default(), Vec::new());
        for number in 1.. {
            text.clear();
            let limit = (MAX_LINE_MIB << 20) + 1;
            match reader
                .by_ref()
                .take(limit as u64)
                .read_until(b'\n', &mut text)
                .map_err(ExchangeError::Stream)?
            {
                0 => break,
                length if length == limit => return Err(ExchangeError::Line(number, LineFault::TooLong)),
                _ => {}
            }
            // Files that were joined keep their byte order marks.
            let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&text).trim_ascii();
            if text.is_empty() {
                continue;
            }
            let game = line::read(text).map_err(|fault| ExchangeError::Line(number, fault))?;
            *match store.merge(&game)?.1 {
                Merged::Added => &mut imported.added,
                Merged::Extended => &mut imported.extended,
                Merged::Known => &mut imported.known,
            } += 1;
        }
        Ok(imported)
    })
}
