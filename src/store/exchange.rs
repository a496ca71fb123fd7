//! Export and import, both a line at a time.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::games::Merged;
use super::{LineFault, Owner, Saved, Store, StoreError, line};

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

/// A damaged game is reported at the end, so that it does not cost the games after it.
pub fn export(store: &Store, out: &mut impl Write) -> Result<(), ExchangeError> {
    let mut all_read = Ok(());
    store.read(|| {
        store.history(Owner::LOCAL, |summary| {
            match store.existing(summary.number) {
                Ok(game) => writeln!(out, "{}", line::write(&game)).map_err(ExchangeError::Stream)?,
                Err(error) => all_read = Err(error.into()),
            }
            Ok::<_, ExchangeError>(())
        })
    })?;
    all_read
}

/// Merges all of an export, or none of it. The games are first checked and set aside in a temporary
/// file, so that a slow pipe never holds the store's lock against a game in progress.
pub fn import(store: &Store, export: impl Read) -> Result<Imported, ExchangeError> {
    let mut checked = BufWriter::new(tempfile::spooled_tempfile(1 << 20));
    let unwritable = |error| ExchangeError::Store(StoreError::from(error));
    each_game(export, |game| writeln!(checked, "{}", line::write(&game)).map_err(unwritable))?;
    checked.rewind().map_err(unwritable)?;
    let mut imported = Imported::default();
    store.write(|| {
        each_game(checked.get_mut(), |game| {
            *match store.merge(&game)?.1 {
                Merged::Added => &mut imported.added,
                Merged::Extended => &mut imported.extended,
                Merged::Known => &mut imported.known,
            } += 1;
            Ok(())
        })
    })?;
    Ok(imported)
}

fn each_game(
    export: impl Read,
    mut each: impl FnMut(Saved) -> Result<(), ExchangeError>,
) -> Result<(), ExchangeError> {
    let mut reader = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(export));
    let (limit, mut text) = ((MAX_LINE_MIB << 20) + 1, Vec::new());
    for number in 1.. {
        text.clear();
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
        if !text.is_empty() {
            each(line::read(text).map_err(|fault| ExchangeError::Line(number, fault))?)?;
        }
    }
    Ok(())
}
