//! The lists, counts and subjects that the sentences of a step are made of.

use super::english;
use crate::solver::Role;
use crate::text::Lang;
use crate::text::facts::{as_topic, capitalised, commas, in_words, with_particle};

/// More symbols than this are called the rest, and not listed.
pub const MOST_LISTED: usize = 8;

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

    /// "4와 7", "1, 3 and 6". English puts a letter in quotes, since "a" and "i" would read as words.
    pub(super) fn listed(self, symbols: &[char]) -> String {
        let quoted =
            |symbol: &char| if symbol.is_ascii_digit() { symbol.to_string() } else { format!("'{symbol}'") };
        match symbols {
            _ if !self.is_korean() => self.all_of(&Vec::from_iter(symbols.iter().map(quoted))),
            [one, other] => format!("{} {other}", with_particle(one, "과", "와")),
            _ => commas(symbols),
        }
    }

    /// "One of 3, 7 and 8", or just the symbols if `count` is all of them.
    pub(super) fn so_many_of(self, count: usize, symbols: &[char]) -> String {
        if count == symbols.len() {
            return self.listed(symbols);
        }
        let count = self.spelled(count);
        self.pick(format!("{} 중 {count}", commas(symbols)), format!("{count} of {}", self.listed(symbols)))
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

/// "One hit", "two strikes".
pub fn amount(count: usize, role: Role) -> String {
    format!("{} {}", in_words(count), noun(role, count))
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
