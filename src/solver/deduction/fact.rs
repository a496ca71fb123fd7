//! Single facts about a secret, and all that is known of one.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::rules::baseball::{Clue, Code, MAX_SYMBOLS, Rules};
use crate::solver::counting::Census;
use crate::solver::stop::Stopped;

/// One statement about a secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    Out(char),
    In(char),
    At { place: usize, symbol: char },
    NotAt { place: usize, symbol: char },
}

impl Fact {
    /// What rules without a leading zero say.
    pub(super) const BARRED_ZERO: Self = Self::NotAt { place: 0, symbol: '0' };

    pub fn symbol(self) -> char {
        match self {
            Self::Out(symbol) | Self::In(symbol) | Self::At { symbol, .. } | Self::NotAt { symbol, .. } => {
                symbol
            }
        }
    }

    /// Whether someone who has made these marks has no need to be told it. A mark of `At` only says that the
    /// symbol can stand there, unless it is the only one for its place.
    pub fn is_among(self, marks: &[Self]) -> bool {
        let is_settled = |mark: &Self| {
            let shares_its_place = |other: &Self| other != mark && other.place_held() == mark.place_held();
            mark.place_held().is_some() && !marks.iter().any(shares_its_place)
        };
        let is_marked = marks.contains(&self);
        match self {
            Self::In(symbol) => {
                is_marked || marks.iter().any(|mark| mark.symbol() == symbol && is_settled(mark))
            }
            Self::NotAt { symbol, .. } => is_marked || marks.contains(&Self::Out(symbol)),
            Self::At { .. } => is_marked && is_settled(&self),
            Self::Out(_) => is_marked,
        }
    }

    /// The fact that holds exactly when this one does not.
    pub fn negation(self) -> Self {
        match self {
            Self::In(symbol) => Self::Out(symbol),
            Self::Out(symbol) => Self::In(symbol),
            Self::At { place, symbol } => Self::NotAt { place, symbol },
            Self::NotAt { place, symbol } => Self::At { place, symbol },
        }
    }

    pub fn is_true_of(self, secret: &Code) -> bool {
        match self {
            Self::In(symbol) => secret.has(symbol),
            Self::At { place, symbol } => char::from(secret.bytes()[place]) == symbol,
            _ => !self.negation().is_true_of(secret),
        }
    }

    /// The place that it is about, if any.
    pub fn place(self) -> Option<usize> {
        match self {
            Self::At { place, .. } | Self::NotAt { place, .. } => Some(place),
            Self::In(_) | Self::Out(_) => None,
        }
    }

    fn place_held(self) -> Option<usize> {
        match self {
            Self::At { place, .. } => Some(place),
            _ => None,
        }
    }

    /// Whether it only rules out one symbol in one place, of which every game has dozens.
    pub fn is_slight(self) -> bool {
        matches!(self, Self::NotAt { .. })
    }
}

/// A fact, and clues that force it by themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub fact: Fact,
    /// The indices of those clues, ascending.
    pub because: Vec<usize>,
}

/// What some secrets have in common. A set of symbols has a bit for each one's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// The symbols that all of them have.
    pub present: u32,
    /// For each place, the symbols that some of them have there.
    pub places: [u32; MAX_SYMBOLS],
}

impl Knowledge {
    /// The knowledge of an empty set of secrets, from which [`Self::widen`] starts.
    pub const VACUOUS: Self = Self { present: u32::MAX, places: [0; MAX_SYMBOLS] };

    /// What the rules alone say.
    pub fn of_rules(rules: Rules) -> Self {
        let all = (1 << rules.symbols().count()) - 1;
        let uses_all = rules.length() == rules.symbols().count();
        let mut known = Self { present: if uses_all { all } else { 0 }, ..Self::VACUOUS };
        known.places[..rules.length()].fill(all);
        if !rules.allows_leading_zero() {
            known.places[0] &= !1;
        }
        known
    }

    /// What a census has proven. In a huge game the clues may prove more.
    pub fn of_census(census: &Census, rules: Rules) -> Self {
        let mut known = Self { present: census.present, ..Self::VACUOUS };
        known.places[..rules.length()].copy_from_slice(&census.places[..rules.length()]);
        known
    }

    /// What the clues prove without a list of words, which is as far as steps can reach. `census` is theirs.
    pub fn within_reason(
        census: &Census,
        rules: Rules,
        clues: &[Clue],
        stop: &AtomicBool,
    ) -> Result<Self, Stopped> {
        match rules.word_list() {
            Some(_) => Self::of_letters(rules, clues, stop),
            None => Ok(Self::of_census(census, rules)),
        }
    }

    /// What the clues would prove if the secret need not be a word.
    pub fn of_letters(rules: Rules, clues: &[Clue], stop: &AtomicBool) -> Result<Self, Stopped> {
        Ok(Self::of_census(&Census::for_facts(rules.without_words(), clues, stop)?, rules))
    }

    /// Widens it to the secrets of `other` as well.
    pub fn widen(&mut self, other: &Self) {
        self.present &= other.present;
        for (place, symbols) in self.places.iter_mut().zip(other.places) {
            *place |= symbols;
        }
    }

    /// Adds what `other` knows of the same secret.
    pub fn learn(&mut self, other: &Self) {
        self.present |= other.present;
        for (place, symbols) in self.places.iter_mut().zip(other.places) {
            *place &= symbols;
        }
    }

    pub fn holds(&self, fact: Fact, rules: Rules) -> bool {
        let bit = |symbol| rules.symbols().find(symbol).map_or(0, |number| 1 << number);
        match fact {
            Fact::In(symbol) => self.present & bit(symbol) != 0,
            Fact::Out(symbol) => self.places[..rules.length()].iter().all(|place| place & bit(symbol) == 0),
            Fact::At { place, symbol } => self.places[place] == bit(symbol),
            Fact::NotAt { place, symbol } => self.places[place] & bit(symbol) == 0,
        }
    }

    /// Whether it leaves one secret.
    pub fn is_complete(&self, rules: Rules) -> bool {
        self.places[..rules.length()].iter().all(|place| place.count_ones() == 1)
    }

    /// The facts that hold here, ascending, but for the slight ones that follow at a glance from another.
    pub fn facts(&self, rules: Rules) -> Vec<Fact> {
        self.facts_since(&Self { present: 0, places: [u32::MAX; MAX_SYMBOLS] }, rules)
    }

    /// The facts that hold here and not in `before`, ascending. A slight one that follows at a glance
    /// from another fact is left out.
    pub fn facts_since(&self, before: &Self, rules: Rules) -> Vec<Fact> {
        let symbols = || rules.symbols().bytes().map(char::from);
        let cells = || (0..rules.length()).flat_map(|place| symbols().map(move |symbol| (place, symbol)));
        let is_placed =
            |symbol| (0..rules.length()).any(|place| self.holds(Fact::At { place, symbol }, rules));
        let is_open = |&(place, symbol): &(usize, char)| {
            self.places[place].count_ones() > 1 && !self.holds(Fact::Out(symbol), rules) && !is_placed(symbol)
        };
        let facts = (symbols().map(Fact::Out))
            .chain(symbols().map(Fact::In))
            .chain(cells().map(|(place, symbol)| Fact::At { place, symbol }))
            .chain(cells().filter(is_open).map(|(place, symbol)| Fact::NotAt { place, symbol }));
        facts.filter(|&fact| self.holds(fact, rules) && !before.holds(fact, rules)).collect()
    }
}
