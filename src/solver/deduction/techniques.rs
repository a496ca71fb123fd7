//! What each technique but `suppose` makes of a grid.

use super::Fact;
use super::grid::{Contradiction, Grid, count};
use super::row::Row;
use super::step::{Argument, Cited, Comparison, Role, Total};
use crate::rules::baseball::Rules;
use crate::solver::bits::members;

/// The most sets of clues that are tried for `total` on one grid.
const MOST_TOTALS: usize = 300;

/// One use of a technique. A number is a clue's position in [`Evidence`], unless it is said to be something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    Clue(usize),
    /// A symbol, as its bit, has one place left.
    OnlyPlace(u32),
    /// A place has one symbol left.
    OnlySymbol(usize),
    /// The hits of some clues, as a bit for each, are added up.
    Total(u64),
    Hits(usize, usize),
    Strikes(usize, usize),
}

/// The clues to reason from.
pub struct Evidence {
    rows: Vec<Row>,
}

/// What may be counted on the two sides of a comparison. Each is a set of symbols for hits, and of places for strikes.
struct Balance {
    changed: [u32; 2],
    possible: [u32; 2],
    certain: [u32; 2],
    /// The hits or the strikes of each side.
    counts: [i32; 2],
    /// How many symbols or places count alike on both sides.
    shared: i32,
}

impl Balance {
    /// How far `side` could exceed what the difference asks of it.
    fn slack(&self, side: usize) -> i32 {
        let lead = self.counts[side] - self.counts[1 - side];
        count(self.possible[side]) - count(self.certain[1 - side]) - lead
    }

    /// The side that needs all that it can have, or even more, if the comparison is worth making.
    fn strained_side(&self) -> Option<usize> {
        let side = [0, 1].into_iter().min_by_key(|&side| self.slack(side))?;
        (self.slack(side) <= 0 && self.is_worth_comparing(side)).then_some(side)
    }

    /// Whether every change is needed to make the difference, or else some of the shared part counts and some does not.
    /// Any other comparison shows no more than reading its two clues in turn, which is plainer. So a further fact can
    /// switch a comparison off, but never loses a deduction.
    fn is_worth_comparing(&self, side: usize) -> bool {
        let most_shared = self.counts[1 - side] - count(self.certain[1 - side]);
        let needs_every_change = self.counts[side] - self.counts[1 - side] == count(self.changed[side]);
        needs_every_change || (1..self.shared).contains(&most_shared)
    }
}

/// How hard it is to compare two guesses with so many `changes` between them, and this `difference` in their counts.
fn cost_of_comparing(changes: i32, difference: i32) -> i32 {
    // It is hard to keep in mind that some changes may gain while others lose.
    let is_plain = changes == 1 || changes == difference.abs();
    9 + changes * if is_plain { 4 } else { 18 }
}

impl Evidence {
    pub const MOST_CLUES: usize = u64::BITS as usize;

    pub fn new(rules: Rules, clues: impl IntoIterator<Item = Cited>) -> Self {
        Self { rows: clues.into_iter().take(Self::MOST_CLUES).map(|cited| Row::new(rules, cited)).collect() }
    }

    /// The inferences that are worth a try on `grid`, the simplest first.
    pub fn inferences(&self, grid: &Grid, may_compare: bool) -> Vec<Inference> {
        let clues = self.rows.len();
        let mut all: Vec<_> = (0..clues).map(Inference::Clue).collect();
        all.extend(members(grid.all() & !grid.absent).map(|number| Inference::OnlyPlace(1 << number)));
        all.extend((0..grid.rules.length()).map(Inference::OnlySymbol));

        // Each set of clues that share no open symbol, with the symbols that it covers.
        let mut totals = vec![(0, 0)];
        for (index, row) in self.rows.iter().enumerate() {
            let open = row.set & grid.open();
            // A clue that settles its open symbols by itself is plainer read first.
            if !(1..count(open)).contains(&row.open_hits(grid)) {
                continue;
            }
            for earlier in 0..totals.len() {
                let (set, covered) = totals[earlier];
                if open & covered == 0 && totals.len() < MOST_TOTALS {
                    totals.push((set | 1 << index, covered | open));
                }
            }
        }
        all.extend(totals.into_iter().map(|(set, _)| Inference::Total(set)));

        // Guesses with nothing in common show no more together than each does alone.
        for (later, row) in self.rows.iter().enumerate().filter(|_| may_compare) {
            for (earlier, other) in self.rows[..later].iter().enumerate() {
                if row.set & other.set != 0 {
                    all.push(Inference::Hits(later, earlier));
                }
                if count(row.places_unlike(other)) < row.symbols.len() as i32 {
                    all.push(Inference::Strikes(later, earlier));
                }
            }
        }
        all
    }

    /// How hard an inference is to follow. A plain one costs 10.
    pub fn cost(&self, inference: Inference) -> i32 {
        match inference {
            Inference::Clue(_) | Inference::OnlyPlace(_) => 10,
            Inference::OnlySymbol(_) => 12,
            Inference::Total(set) => 10 + 5 * set.count_ones() as i32,
            Inference::Hits(one, other) => {
                let [one, other] = [&self.rows[one], &self.rows[other]];
                cost_of_comparing(count(one.set & !other.set), one.hits - other.hits)
            }
            Inference::Strikes(one, other) => {
                let [one, other] = [&self.rows[one], &self.rows[other]];
                3 + cost_of_comparing(count(one.places_unlike(other)), one.strikes - other.strikes)
            }
        }
    }

    /// `grid` with all that `inference` adds to it.
    pub fn apply(&self, inference: Inference, grid: &Grid) -> Result<Grid, Contradiction> {
        let mut after = *grid;
        match inference {
            Inference::Clue(clue) => return self.rows[clue].apply(grid),
            Inference::OnlyPlace(symbol) => {
                let mut places = (0..grid.rules.length()).filter(|&place| grid.choices[place] & symbol != 0);
                match (grid.present & symbol != 0, places.next(), places.next()) {
                    (true, None, _) => return Err(Contradiction),
                    (true, Some(place), None) => after.settle(place, symbol),
                    (false, None, _) => after.rule_out(symbol),
                    _ => {}
                }
            }
            Inference::OnlySymbol(place) => match count(grid.choices[place]) {
                0 => return Err(Contradiction),
                1 => after.settle(place, grid.choices[place]),
                _ => {}
            },
            Inference::Total(set) => {
                let Some((found, others)) = self.count_up(set, grid) else { return Ok(after) };
                match grid.rules.length() as i32 - found {
                    missing if missing < 0 || missing > count(others) => return Err(Contradiction),
                    0 => after.rule_out(others),
                    missing if missing == count(others) => after.present |= others,
                    _ => {}
                }
            }
            Inference::Hits(one, other) | Inference::Strikes(one, other) => {
                let balance = self.balance(inference, [one, other], grid);
                let Some(side) = balance.strained_side() else { return Ok(after) };
                if balance.slack(side) < 0 {
                    return Err(Contradiction);
                }
                let counted = balance.possible[side];
                let uncounted = balance.changed[1 - side] & !balance.certain[1 - side];
                if let Inference::Hits(..) = inference {
                    after.present |= counted;
                    after.rule_out(uncounted);
                    return Ok(after);
                }
                let rows = [&self.rows[one], &self.rows[other]];
                for place in members(uncounted) {
                    after.choices[place] &= !rows[1 - side].symbols[place];
                }
                for place in members(counted) {
                    after.settle(place, rows[side].symbols[place]);
                }
            }
        }
        Ok(after)
    }

    /// Why `inference` gives `facts` on `grid`, or with no facts a contradiction.
    pub fn argument(&self, inference: Inference, grid: &Grid, facts: &[Fact]) -> Argument {
        match inference {
            Inference::Clue(clue) => {
                Argument::Clue(self.rows[clue].cited, self.rows[clue].readings(grid, facts))
            }
            Inference::OnlyPlace(symbol) => Argument::OnlyPlace(grid.symbols(symbol)[0]),
            Inference::OnlySymbol(place) => Argument::OnlySymbol(place),
            Inference::Total(set) => {
                let (found, others) = self.count_up(set, grid).expect("it has been applied");
                Argument::Total(Total {
                    kind: grid.rules.symbols().kind(),
                    length: grid.rules.length(),
                    clues: self.rows_in(set).map(|row| row.cited).collect(),
                    found: found as usize,
                    others: grid.symbols(others),
                })
            }
            Inference::Hits(one, other) | Inference::Strikes(one, other) => {
                let balance = self.balance(inference, [one, other], grid);
                let side = balance.strained_side().expect("it has been applied");
                let rows = [side, 1 - side].map(|side| &self.rows[[one, other][side]]);
                let role = if matches!(inference, Inference::Hits(..)) { Role::Hit } else { Role::Strike };
                // A balance of hits holds sets of symbols, and one of strikes holds sets of places.
                let symbols =
                    |row: &Row, set| if role == Role::Hit { row.as_guessed(set) } else { row.at_places(set) };
                Argument::Compare(Box::new(Comparison {
                    role,
                    clues: rows.map(|row| row.cited),
                    changed: rows.map(|row| symbols(row, balance.changed[0] | balance.changed[1])),
                    possible: symbols(rows[0], balance.possible[side]),
                    certain: symbols(rows[1], balance.certain[1 - side]),
                }))
            }
        }
    }

    /// Whether `inference`, on its way from `grid` to `facts`, would seem to overlook something that is `known`. That
    /// would be sound, but would look like a detour.
    pub fn overlooks(&self, inference: Inference, grid: &Grid, facts: &[Fact], known: &Grid) -> bool {
        match inference {
            Inference::Clue(clue) => self.rows[clue].overlooks(grid, facts, known),
            // It would say that a symbol is left to fill the secret, though that one is out.
            Inference::Total(set) => self.count_up(set, grid).is_some_and(|(found, others)| {
                found < grid.rules.length() as i32 && others & known.absent != 0
            }),
            _ => false,
        }
    }

    fn rows_in(&self, set: u64) -> impl Iterator<Item = &Row> {
        self.rows.iter().enumerate().filter(move |(index, _)| set >> index & 1 == 1).map(|(_, row)| row)
    }

    /// How many symbols the grid and these clues account for, and the open symbols in none of them. `None` if two of
    /// the clues share an open symbol, or one is contradicted by itself.
    fn count_up(&self, set: u64, grid: &Grid) -> Option<(i32, u32)> {
        let mut found = count(grid.present);
        let mut others = grid.open();
        for row in self.rows_in(set) {
            let open = row.set & grid.open();
            if open & !others != 0 || !(0..=count(open)).contains(&row.open_hits(grid)) {
                return None;
            }
            found += row.open_hits(grid);
            others &= !open;
        }
        Some((found, others))
    }

    fn balance(&self, inference: Inference, clues: [usize; 2], grid: &Grid) -> Balance {
        let rows @ [one, other] = clues.map(|clue| &self.rows[clue]);
        if let Inference::Hits(..) = inference {
            let changed = [one.set & !other.set, other.set & !one.set];
            let possible = changed.map(|set| set & !grid.absent);
            let certain = changed.map(|set| set & grid.present);
            let shared = count(one.set & other.set);
            return Balance { changed, possible, certain, counts: [one.hits, other.hits], shared };
        }
        let changed = one.places_unlike(other);
        let possible = rows.map(|row| changed & row.possible_strikes(grid));
        let certain = possible.map(|places| places & grid.settled);
        let shared = one.symbols.len() as i32 - count(changed);
        Balance { changed: [changed; 2], possible, certain, counts: [one.strikes, other.strikes], shared }
    }
}
