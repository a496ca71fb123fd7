use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Kind, MAX_SYMBOLS};

/// A secret or a guess: distinct symbols in order. [`super::Rules`] says which a game allows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "String"))]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    ascii: [u8; MAX_SYMBOLS],
    length: u8,
}

impl Code {
    pub(super) fn new(symbols: &[u8]) -> Self {
        let mut ascii = [0; MAX_SYMBOLS];
        ascii[..symbols.len()].copy_from_slice(symbols);
        Self { ascii, length: symbols.len() as u8 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.ascii[..usize::from(self.length)]
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.bytes().iter().map(|&symbol| char::from(symbol))
    }

    pub fn has(&self, symbol: char) -> bool {
        self.symbols().any(|own| own == symbol)
    }

    pub fn kind(&self) -> Kind {
        if self.ascii[0].is_ascii_digit() { Kind::Digits } else { Kind::Letters }
    }

    /// One bit for each symbol, wherever it stands.
    pub(super) fn symbol_set(&self) -> u128 {
        self.bytes().iter().fold(0, |set, &symbol| set | 1 << symbol)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bytes().iter().try_for_each(|&symbol| f.write_char(symbol.into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

/// Reads a code that was written without its rules, which have yet to check it.
impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let symbols = text.as_bytes();
        let is_one_kind =
            symbols.iter().all(u8::is_ascii_digit) || symbols.iter().all(u8::is_ascii_lowercase);
        let repeats = (1..symbols.len()).any(|at| symbols[..at].contains(&symbols[at]));
        if symbols.is_empty() || !is_one_kind || repeats {
            return Err("a code is distinct digits or distinct letters");
        }
        Ok(Self::new(symbols))
    }
}
