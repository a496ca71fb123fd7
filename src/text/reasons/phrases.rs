//! The lists, counts and subjects that the sentences of a step are made of.

use super::english;
use crate::rules::baseball::Kind;
use crate::solver::Role;
use crate::text::Lang;
use crate::text::facts::{as_topic, capitalised, commas, in_words, with_particle};

/// A list of more symbols than this is shortened.
const MOST_LISTED: usize = 8;

/// Some symbols as the subject of a clause.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Named(&'a [char]),
    /// So many, which the clause before has just named.
    Same(usize),
}

impl Subject<'_> {
    pub fn count(self) -> usize {
        match self {
            Self::Named(symbols) => symbols.len(),
            Self::Same(count) => count,
        }
    }

    /// With its particle and a space, or nothing where Korean leaves it out.
    pub fn in_korean(self) -> String {
        match self {
            Self::Named(symbols) => as_topic(Lang::KO.listed(symbols)) + " ",
            Self::Same(1) => String::new(),
            Self::Same(2) => "둘 다 ".into(),
            Self::Same(_) => "모두 ".into(),
        }
    }

    /// With "is" or "are".
    pub fn in_english(self) -> String {
        match self {
            Self::Named(symbols) => english::are(symbols),
            Self::Same(1) => "it is".into(),
            Self::Same(_) => "they are".into(),
        }
    }
}

impl Lang {
    /// With its full stop, and in English its capital. A Korean sentence may begin with a letter that is a symbol.
    pub(super) fn sentence(self, words: &str) -> String {
        self.pick(words.into(), capitalised(words)) + "."
    }

    /// "4와 7", "1, 3 and 6". In a long list, neighbours in the alphabet are given as a run.
    pub(super) fn listed(self, symbols: &[char]) -> String {
        let is_long = symbols.len() > MOST_LISTED;
        let runs = symbols.chunk_by(|&symbol, &next| is_long && u32::from(symbol) + 1 == u32::from(next));
        let names = runs.flat_map(|run| match *run {
            [first, _, .., last] => vec![self.run_of(&self.symbol(first), &self.symbol(last))],
            _ => self.symbols(run),
        });
        self.and(&Vec::from_iter(names))
    }

    /// English puts a letter in quotes, since "a" and "i" would read as words.
    pub(super) fn symbol(self, symbol: char) -> String {
        if self.is_korean() || symbol.is_ascii_digit() { symbol.into() } else { format!("'{symbol}'") }
    }

    pub(super) fn symbols(self, symbols: &[char]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.symbol(symbol)).collect()
    }

    fn and(self, names: &[String]) -> String {
        match names {
            [one, other] if self.is_korean() => format!("{} {other}", with_particle(one, "과", "와")),
            _ => self.all_of(names),
        }
    }

    /// "One of 3, 7 and 8", or just the names if `count` is all of them.
    pub(super) fn so_many_of(self, count: usize, names: &[String]) -> String {
        if count == names.len() {
            return self.and(names);
        }
        let count = self.spelled(count);
        self.pick(format!("{} 중 {count}", commas(names)), format!("{count} of {}", self.and(names)))
    }

    /// A count in words, since the symbols may be digits themselves.
    pub(super) fn spelled(self, count: usize) -> String {
        let korean = ["0개", "하나", "둘", "셋", "넷", "다섯", "여섯", "일곱", "여덟", "아홉"];
        self.pick(korean.get(count).map_or(format!("{count}개"), |&word| word.into()), in_words(count))
    }

    pub(super) fn ordinals(self, places: &[usize]) -> Vec<String> {
        places.iter().map(|&place| self.ordinal(place)).collect()
    }
}

/// "Strike", "balls".
pub fn noun(role: Role, count: usize) -> String {
    let noun = match role {
        Role::Strike => "strike",
        Role::Ball => "ball",
        Role::Hit => "hit",
    };
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// "Digit", "letters".
pub fn symbol_noun(kind: Kind, count: usize) -> &'static str {
    let plural = Lang::EN.kind(kind);
    if count == 1 { plural.trim_end_matches('s') } else { plural }
}

/// "No hits", "one hit", "two strikes".
pub fn amount(count: usize, role: Role) -> String {
    format!("{} {}", if count == 0 { "no".into() } else { in_words(count) }, noun(role, count))
}

/// "A strike", "strikes".
pub fn each_a(role: Role, count: usize) -> String {
    format!("{}{}", if count == 1 { "a " } else { "" }, noun(role, count))
}

pub fn korean_noun(role: Role) -> &'static str {
    match role {
        Role::Strike => "스트라이크",
        Role::Ball => "볼",
        Role::Hit => "맞은 것",
    }
}

sentences! {
    run_of(first: &str, last: &str) { ko: "{first}~{last}", en: "{first} to {last}" }
}
