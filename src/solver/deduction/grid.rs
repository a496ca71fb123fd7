//! What a person has worked out so far, as they would mark it on a memo pad.

use super::Fact;
use crate::rules::baseball::{MAX_SYMBOLS, Rules};
use crate::solver::bits::members;

/// Some facts, with all that goes without saying: a symbol that is out is at no place, and one that is at a place is in,
/// alone there and nowhere else. A set of symbols has a bit for each one's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rules: Rules,
    pub present: u32,
    pub absent: u32,
    /// For each place, the symbols that it may still hold.
    pub choices: [u32; MAX_SYMBOLS],
    /// The places whose symbol has been named, as a bit for each. Having one choice left is not enough.
    pub settled: u32,
}

/// No secret agrees with the grid.
#[derive(Clone, Copy, Debug)]
pub struct Contradiction;

pub fn count(set: u32) -> i32 {
    set.count_ones() as i32
}

impl Grid {
    pub fn of(rules: Rules, facts: &[Fact]) -> Self {
        let mut grid = Self { rules, present: 0, absent: 0, choices: [0; MAX_SYMBOLS], settled: 0 };
        let all = grid.all();
        grid.choices[..rules.length()].fill(all);
        facts.iter().fold(grid, |grid, &fact| grid.with(fact))
    }

    pub fn all(&self) -> u32 {
        (1 << self.rules.symbols().count()) - 1
    }

    /// The symbols that are neither in nor out.
    pub fn open(&self) -> u32 {
        self.all() & !self.present & !self.absent
    }

    pub fn bit(&self, symbol: char) -> u32 {
        self.rules.symbols().find(symbol).map_or(0, |number| 1 << number)
    }

    pub fn symbols(&self, set: u32) -> Vec<char> {
        let numbered = self.rules.symbols().bytes().enumerate();
        numbered.filter(|(number, _)| set >> number & 1 == 1).map(|(_, symbol)| symbol.into()).collect()
    }

    pub fn is_at(&self, place: usize, symbol: u32) -> bool {
        self.settled >> place & 1 == 1 && self.choices[place] == symbol
    }

    pub fn holds(&self, fact: Fact) -> bool {
        let symbol = self.bit(fact.symbol());
        match fact {
            Fact::In(_) => self.present & symbol != 0,
            Fact::Out(_) => self.absent & symbol != 0,
            Fact::At { place, .. } => self.is_at(place, symbol),
            Fact::NotAt { place, .. } => self.choices[place] & symbol == 0,
        }
    }

    pub fn with(mut self, fact: Fact) -> Self {
        let symbol = self.bit(fact.symbol());
        match fact {
            Fact::In(_) => self.present |= symbol,
            Fact::Out(_) => self.rule_out(symbol),
            Fact::At { place, .. } => self.settle(place, symbol),
            Fact::NotAt { place, .. } => self.choices[place] &= !symbol,
        }
        self
    }

    pub fn rule_out(&mut self, symbols: u32) {
        self.absent |= symbols;
        self.bar_everywhere(symbols);
    }

    pub fn settle(&mut self, place: usize, symbol: u32) {
        self.present |= symbol;
        self.bar_everywhere(symbol);
        self.choices[place] = symbol;
        self.settled |= 1 << place;
    }

    /// How much is known. Each new fact raises it.
    pub fn progress(&self) -> i32 {
        let choices: u32 = self.choices[..self.rules.length()].iter().map(|place| place.count_ones()).sum();
        let decided =
            4 * self.present.count_ones() + 2 * self.absent.count_ones() + 4 * self.settled.count_ones();
        decided as i32 - choices as i32
    }

    /// The fewest facts that make `before` into this grid.
    pub fn facts_since(&self, before: &Self) -> Vec<Fact> {
        let mut candidates = Vec::new();
        for place in members(self.settled) {
            candidates.extend(
                self.symbols(self.choices[place]).into_iter().map(|symbol| Fact::At { place, symbol }),
            );
        }
        candidates.extend(self.symbols(self.present).into_iter().map(Fact::In));
        candidates.extend(self.symbols(self.absent).into_iter().map(Fact::Out));
        for place in 0..self.rules.length() {
            let barred = self.symbols(before.choices[place] & !self.choices[place]);
            candidates.extend(barred.into_iter().map(|symbol| Fact::NotAt { place, symbol }));
        }
        let mut grid = *before;
        candidates.retain(|&fact| {
            let is_new = !grid.holds(fact);
            grid = grid.with(fact);
            is_new
        });
        candidates
    }

    /// Every fact that is neither known nor known to be false, with those about the secret as a whole first.
    pub fn undecided(&self) -> Vec<Fact> {
        let mut facts: Vec<_> = self.symbols(self.open()).into_iter().map(Fact::In).collect();
        for place in (0..self.rules.length()).filter(|place| self.settled >> place & 1 == 0) {
            facts.extend(
                self.symbols(self.choices[place]).into_iter().map(|symbol| Fact::At { place, symbol }),
            );
        }
        facts.into_iter().flat_map(|fact| [fact, fact.negation()]).collect()
    }

    fn bar_everywhere(&mut self, symbols: u32) {
        for place in &mut self.choices[..self.rules.length()] {
            *place &= !symbols;
        }
    }
}

impl Fact {
    /// Whether it is one of `facts`, or goes without saying once they are known.
    pub fn follows_from(self, facts: &[Self], rules: Rules) -> bool {
        Grid::of(rules, facts).holds(self)
    }
}

/// Those of `facts` without which `suffices` fails. The slight ones are the first to go.
pub fn fewest(rules: Rules, facts: &[Fact], suffices: impl Fn(&Grid) -> bool) -> Vec<Fact> {
    let mut kept = facts.to_vec();
    kept.sort_unstable();
    kept.dedup();
    for index in (0..kept.len()).rev() {
        let fact = kept.remove(index);
        if !suffices(&Grid::of(rules, &kept)) {
            kept.insert(index, fact);
        }
    }
    kept
}
