//! Typed text into its clean form.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::hangul;
use crate::baseball::Kind;

/// Folds width and case, composes Hangul, and drops the spaces and byte order marks around the text.
pub fn tidy(text: &str) -> String {
    let folded: String = text.nfkc().flat_map(char::to_lowercase).collect();
    folded.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').to_owned()
}

/// The symbols that were meant, not yet checked against any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub symbols: String,
    /// They were typed with the Korean keyboard left on.
    pub from_hangul: bool,
}

pub fn spell(text: &str, kind: Kind) -> Spelling {
    // Before `tidy`, whose NFKC turns some compound letters, such as ㅀ, into archaic jamo.
    let keys = (kind == Kind::Letters).then(|| hangul::as_keys(text)).flatten();
    let mut symbols = tidy(keys.as_deref().unwrap_or(text));
    symbols.retain(|c| !matches!(c, ' ' | '\t' | ','));
    Spelling { symbols, from_hangul: keys.is_some() }
}

/// Typed text made safe to show: whatever is invisible or moves the cursor becomes its code point.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.nfc() {
        let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
        if character.width().is_some_and(|width| width > 0) && !breaks_line {
            shown.push(character);
        } else {
            shown.push_str(&format!("<U+{:04X}>", u32::from(character)));
        }
    }
    shown
}
