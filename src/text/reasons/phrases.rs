//! The lists, counts and subjects that the sentences of a step are made of.

use std::fmt::Display;

use super::english::{all_or_both, is_or_are};
use super::grouping::all_in;
use super::korean::{self, Ending};
use crate::rules::baseball::{Clue, Kind};
use crate::solver::{Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, capitalised, commas, in_words, with_particle};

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
            Self::Same(3) => "셋 다 ".into(),
            Self::Same(_) => "전부 ".into(),
        }
    }

    pub fn in_english(self) -> String {
        match self {
            Self::Named(symbols) => Lang::EN.listed(symbols),
            Self::Same(1) => "it".into(),
            Self::Same(_) => "they".into(),
        }
    }
}

impl Lang {
    /// With its full stop, and in English its capital. A Korean sentence may begin with a letter that is a symbol.
    pub(super) fn sentence(self, words: &str) -> String {
        self.pick(words.into(), capitalised(words)) + "."
    }

    /// "4와 7", "1, 3 and 6".
    pub(super) fn listed(self, symbols: &[char]) -> String {
        self.and(&self.runs(symbols))
    }

    pub(super) fn and<T: Display>(self, names: &[T]) -> String {
        match names {
            [one, other] if self.is_korean() => format!("{} {other}", with_particle(one, "과", "와")),
            _ => self.all_of(names),
        }
    }

    /// The names of `symbols`. In a long list that is in order, neighbours in the alphabet are given as a run.
    fn runs(self, symbols: &[char]) -> Vec<String> {
        let is_long = symbols.len() > MOST_LISTED && symbols.is_sorted();
        let runs = symbols.chunk_by(|&symbol, &next| is_long && u32::from(symbol) + 1 == u32::from(next));
        let names = runs.flat_map(|run| match *run {
            [first, _, .., last] => vec![self.run_of(&self.symbol(first), &self.symbol(last))],
            _ => self.symbols(run),
        });
        names.collect()
    }

    /// English puts a letter in quotes, since "a" and "i" would read as words.
    pub(super) fn symbol(self, symbol: char) -> String {
        if self.is_korean() || symbol.is_ascii_digit() { symbol.into() } else { format!("'{symbol}'") }
    }

    fn symbols(self, symbols: &[char]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.symbol(symbol)).collect()
    }

    /// "3 or 6".
    pub(super) fn either(self, symbols: &[char]) -> String {
        self.either_of(&self.runs(symbols))
    }

    pub(super) fn either_of<T: Display>(self, items: &[T]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => self.or(&commas(others), &last.to_string()),
            _ => commas(items),
        }
    }

    /// How many of a guess's symbols are in the secret.
    pub(super) fn hits_of(self, clue: Clue) -> String {
        let kind = clue.guess.kind();
        match clue.score.hits() {
            0 => self.none_is_in(kind),
            hits if hits == clue.guess.bytes().len() => {
                self.each_is_in(&Vec::from_iter(clue.guess.symbols()))
            }
            hits => self.so_many_are_in(hits, kind),
        }
    }

    /// "They are in", of symbols that have just been named.
    pub(super) fn all_are_in(self, symbols: &[char]) -> String {
        match symbols.len() {
            1 => self.pick(korean::in_full(&all_in(symbols), Ending::Final), "it is in".into()),
            2 => self.pick("둘 다 정답에 있어요", "both are in").into(),
            _ => self.pick("모두 정답에 있어요", "they are all in").into(),
        }
    }

    /// So many symbols are `needed`, and fewer are `left`.
    pub(super) fn too_few_are_left(self, left: &[char], needed: usize) -> String {
        if left.is_empty() { self.none_is_left(needed) } else { self.only_these_are_left(left, needed) }
    }

    /// "3 in the 1st place and 8 in the 4th place", for facts that have a place. In Korean it is an object.
    pub(super) fn placements(self, facts: &[Fact]) -> String {
        let placement =
            |fact: &Fact| Some(self.placement(&self.symbol(fact.symbol()), &self.ordinal(fact.place()?)));
        self.all_of(&Vec::from_iter(facts.iter().filter_map(placement)))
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

/// Whether `symbols` are digits or letters.
pub fn kind_of(symbols: &[char]) -> Kind {
    if symbols.iter().all(char::is_ascii_digit) { Kind::Digits } else { Kind::Letters }
}

/// "Digit", "letters".
pub fn symbol_noun(kind: Kind, count: usize) -> &'static str {
    let plural = Lang::EN.kind(kind);
    if count == 1 { plural.trim_end_matches('s') } else { plural }
}

/// "The digit 4", "the letters 'b' and 'c'", for where a bare digit would read as a count.
pub fn by_name(symbols: &[char]) -> String {
    format!("the {} {}", symbol_noun(kind_of(symbols), symbols.len()), Lang::EN.listed(symbols))
}

/// "No balls", "one strike".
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
    placement(symbol: &str, place: &str) {
        ko: "{place} 자리에 {symbol}"; symbol = with_particle(symbol, "을", "를"),
        en: "{symbol} in the {place} place",
    }
    run_of(first: &str, last: &str) { ko: "{first}~{last}", en: "{first} to {last}" }
    or(others: &str, last: &str) { ko: "{others} {last}"; others = with_particle(others, "이나", "나"), en: "{others} or {last}" }
    none_is_in(kind: Kind) {
        ko: "정답에 있는 {symbol} 하나도 없어요"; symbol = as_subject(Lang::KO.kind(kind)),
        en: "none of its {symbols} is in the secret"; symbols = Lang::EN.kind(kind),
    }
    each_is_in(symbols: &[char]) {
        ko: "{names} 모두 정답에 있어요"; names = as_subject(Lang::KO.listed(symbols)),
        en: "{names} are {all} in the secret"; names = Lang::EN.listed(symbols); all = all_or_both(symbols.len()),
    }
    so_many_are_in(count: usize, kind: Kind) {
        ko: "이 중 딱 {count} 정답에 있어요"; count = as_subject(Lang::KO.spelled(count)),
        en: "exactly {count} of its {symbols} {are} in the secret"; are = is_or_are(count); count = in_words(count);
            symbols = Lang::EN.kind(kind),
    }
    the_rest_are_out(symbols: &[char]) {
        ko: "나머지 {kind} {names} 정답에 없어요"; kind = Lang::KO.kind(kind_of(symbols)); names = as_topic(Lang::KO.listed(symbols)),
        en: "the other {count} ({names}) {are} out"; count = in_words(symbols.len());
            names = Lang::EN.listed(symbols); are = is_or_are(symbols.len()),
    }
    are_not_in_the_secret(symbols: &[char]) {
        ko: "{names} 정답에 없어요"; names = as_topic(Lang::KO.listed(symbols)),
        en: "{names} {are} out"; names = Lang::EN.listed(symbols); are = is_or_are(symbols.len()),
    }
    none_is_left(needed: usize) {
        ko: "{needed} 더 필요한데, 남는 것이 하나도 없어요"; needed = as_subject(Lang::KO.spelled(needed)),
        en: "that leaves nothing, but the secret still needs {needed} more"; needed = in_words(needed),
    }
    only_these_are_left(left: &[char], needed: usize) {
        ko: "남는 {symbols} {names}뿐이라서 {needed} 채울 수 없어요"; needed = with_particle(Lang::KO.spelled(needed), "을", "를");
            symbols = as_subject(Lang::KO.kind(kind_of(left))); names = Lang::KO.listed(left),
        en: "that leaves only {names}, but we need {needed} {symbols}"; names = by_name(left); needed = in_words(needed);
            symbols = Lang::EN.kind(kind_of(left)),
    }
}
