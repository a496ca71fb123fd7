//! One clue, and what its counts show of a grid: the technique `clue`.

use super::Fact;
use super::grid::{Contradiction, Grid, count};
use super::step::{Cited, Reading, Role, RoleLimit};
use crate::rules::baseball::Rules;
use crate::solver::bits::members;

/// A clue, in the bits of a grid.
pub struct Row {
    pub cited: Cited,
    /// The bit of the symbol in each place, and all of them together.
    pub symbols: Vec<u32>,
    pub set: u32,
    pub strikes: i32,
    pub hits: i32,
}

/// The places of a guess whose symbols can be strikes, balls and misses, in that order.
type Roles = [u32; 3];
/// Sets of those three, as bits.
const STRIKES: u8 = 0b001;
const BALLS: u8 = 0b010;
const MISSES: u8 = 0b100;
const HITS: u8 = STRIKES | BALLS;
const NOT_STRIKES: u8 = BALLS | MISSES;
const NOT_BALLS: u8 = STRIKES | MISSES;

/// By Hall's theorem, all that one clue can show comes of one of these whose count is used up. The plainest
/// come first.
const ROLE_SETS: [u8; 6] = [HITS, MISSES, STRIKES, NOT_STRIKES, BALLS, NOT_BALLS];

impl Row {
    pub fn new(rules: Rules, cited: Cited) -> Self {
        let number = |&symbol: &u8| 1 << rules.symbols().number_of(symbol);
        let symbols: Vec<u32> = cited.clue.guess.bytes().iter().map(number).collect();
        let strikes = i32::from(cited.clue.score.strikes);
        let hits = cited.clue.score.hits() as i32;
        Self { cited, set: symbols.iter().sum(), symbols, strikes, hits }
    }

    /// `grid` with all that the clue adds to it.
    pub fn apply(&self, grid: &Grid) -> Result<Grid, Contradiction> {
        self.read(grid, &ROLE_SETS)
    }

    /// How many of its hits are not known yet.
    pub fn open_hits(&self, grid: &Grid) -> i32 {
        self.hits - count(self.set & grid.present)
    }

    /// The places that pass a test, which is given each with its symbol.
    fn places_where(&self, test: impl Fn(usize, u32) -> bool) -> u32 {
        (0..self.symbols.len()).map(|place| u32::from(test(place, self.symbols[place])) << place).sum()
    }

    pub fn places_unlike(&self, other: &Self) -> u32 {
        self.places_where(|place, symbol| other.symbols[place] != symbol)
    }

    pub fn possible_strikes(&self, grid: &Grid) -> u32 {
        self.places_where(|place, symbol| grid.choices[place] & symbol != 0)
    }

    pub fn at_places(&self, places: u32) -> Vec<char> {
        members(places).map(|place| self.cited.clue.guess.bytes()[place].into()).collect()
    }

    /// Those of `symbols` that the guess has, in its own order.
    pub fn as_guessed(&self, symbols: u32) -> Vec<char> {
        self.at_places(self.places_where(|_, symbol| symbols & symbol != 0))
    }

    fn roles(&self, grid: &Grid) -> Roles {
        [
            self.possible_strikes(grid),
            self.places_where(|place, symbol| grid.absent & symbol == 0 && !grid.is_at(place, symbol)),
            self.places_where(|_, symbol| grid.present & symbol == 0),
        ]
    }

    /// The places that can have a role outside `set`, and how much of the set's count the others leave over.
    fn weigh(&self, roles: Roles, set: u8) -> (u32, i32) {
        let length = self.symbols.len() as i32;
        let counts = [self.strikes, self.hits - self.strikes, length - self.hits];
        let outside = members(!u32::from(set) & 0b111).fold(0, |places, role| places | roles[role]);
        let room: i32 = members(set).map(|role| counts[role]).sum();
        (outside, room - (length - count(outside)))
    }

    /// `grid` with what the counts of these `sets` of roles show.
    fn read(&self, grid: &Grid, sets: &[u8]) -> Result<Grid, Contradiction> {
        let roles = self.roles(grid);
        let mut left = roles;
        for &set in sets {
            match self.weigh(roles, set) {
                (_, ..0) => return Err(Contradiction),
                (outside, 0) => members(set).for_each(|role| left[role] &= !outside),
                _ => {}
            }
        }
        let mut after = *grid;
        for (place, &symbol) in self.symbols.iter().enumerate() {
            match left.map(|places| places >> place & 1 == 1) {
                [true, false, false] => after.settle(place, symbol),
                [false, false, true] => after.rule_out(symbol),
                [can_strike, _, can_miss] => {
                    after.present |= if can_miss { 0 } else { symbol };
                    after.choices[place] &= if can_strike { u32::MAX } else { !symbol };
                }
            }
        }
        Ok(after)
    }

    /// The way from `grid` to `facts`, or with none to a contradiction, one count at a time.
    pub fn readings(&self, grid: &Grid, facts: &[Fact]) -> Vec<Reading> {
        let sets = self.fewest_sets(grid, facts);
        let mut before = *grid;
        let mut readings = Vec::new();
        for (index, &set) in sets.iter().enumerate() {
            let after = self.read(grid, &sets[..=index]).unwrap_or(before);
            let mut found = facts.to_vec();
            found.retain(|&fact| after.holds(fact) && !before.holds(fact));
            // This count only prepares for the next.
            if found.is_empty() {
                found = after.facts_since(&before);
            }
            readings.push(Reading { limit: self.limit(grid, set), facts: found });
            before = after;
        }
        readings
    }

    /// Whether the clue would reach `facts` by elimination on `grid`, where a symbol that is `known` to be out is open.
    pub fn overlooks(&self, grid: &Grid, facts: &[Fact], known: &Grid) -> bool {
        let eliminates = |set: &u8| set & MISSES != 0;
        self.set & known.absent & !grid.absent != 0 && self.fewest_sets(grid, facts).iter().any(eliminates)
    }

    /// The fewest sets of roles whose counts give `facts`, or with no facts a contradiction.
    fn fewest_sets(&self, grid: &Grid, facts: &[Fact]) -> Vec<u8> {
        let suffices = |sets: &[u8]| match self.read(grid, sets) {
            Ok(after) => !facts.is_empty() && facts.iter().all(|&fact| after.holds(fact)),
            Err(Contradiction) => true,
        };
        if let Some(set) = ROLE_SETS.into_iter().find(|&set| suffices(&[set])) {
            return vec![set];
        }
        let mut sets = ROLE_SETS.to_vec();
        for spare in ROLE_SETS.into_iter().rev() {
            let others: Vec<_> = sets.iter().copied().filter(|&set| set != spare).collect();
            if suffices(&others) {
                sets = others;
            }
        }
        // That a symbol is no ball says nothing by itself, so it is told last.
        let (balls, others): (Vec<_>, Vec<_>) = sets.into_iter().partition(|&set| set == BALLS);
        [others, balls].concat()
    }

    fn limit(&self, grid: &Grid, set: u8) -> RoleLimit {
        let (outside, _) = self.weigh(self.roles(grid), set);
        let inside = self.at_places(self.places_where(|place, _| outside >> place & 1 == 0));
        match set {
            STRIKES => RoleLimit::Filled(Role::Strike, inside),
            BALLS => RoleLimit::Filled(Role::Ball, inside),
            HITS => RoleLimit::Filled(Role::Hit, inside),
            NOT_STRIKES => RoleLimit::Needed(Role::Strike, self.at_places(outside)),
            NOT_BALLS => RoleLimit::Needed(Role::Ball, self.at_places(outside)),
            _ => RoleLimit::Needed(Role::Hit, self.at_places(outside)),
        }
    }
}
