//! The pad on which a player marks symbols in or out, of the secret or of one place. It is the player's own.

use serde::{Deserialize, Serialize};

use crate::rules::baseball::{MAX_SYMBOLS, Rules};
use crate::solver::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Out,
    /// In a place, the symbol can stand there.
    In,
}

impl Mark {
    /// The mark that a tap gives a cell. Out comes first, since that is what a clue most often shows.
    pub fn after(mark: Option<Self>) -> Option<Self> {
        match mark {
            None => Some(Self::Out),
            Some(Self::Out) => Some(Self::In),
            Some(Self::In) => None,
        }
    }
}

/// Where a mark goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The symbol's number in its range.
    pub symbol: u8,
    /// From 0, or `None` for the secret as a whole.
    pub place: Option<usize>,
}

/// The marks of one row, as sets with a bit for each symbol's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    marked_out: u32,
    marked_in: u32,
}

/// A row for the whole secret, and then one for each place.
///
/// It is stored as rows parted by `/`, with a sign for each symbol: `X` for out, `O` for in and `.` for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Memo([Row; 1 + MAX_SYMBOLS]);

impl Cell {
    pub fn whole(symbol: u8) -> Self {
        Self { symbol, place: None }
    }

    fn row(self) -> usize {
        self.place.map_or(0, |place| place + 1)
    }
}

impl Row {
    fn mark(self, symbol: u8) -> Option<Mark> {
        match (self.marked_out >> symbol & 1, self.marked_in >> symbol & 1) {
            (1, _) => Some(Mark::Out),
            (_, 1) => Some(Mark::In),
            _ => None,
        }
    }

    fn set(&mut self, symbol: u8, mark: Option<Mark>) {
        let bit = 1 << symbol;
        self.marked_out &= !bit;
        self.marked_in &= !bit;
        match mark {
            Some(Mark::Out) => self.marked_out |= bit,
            Some(Mark::In) => self.marked_in |= bit,
            None => {}
        }
    }

    fn signs(self) -> String {
        let sign = |symbol| match self.mark(symbol) {
            Some(Mark::Out) => 'X',
            Some(Mark::In) => 'O',
            None => '.',
        };
        (0..MAX_SYMBOLS as u8).map(sign).collect()
    }
}

impl Memo {
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.0[cell.row()].mark(cell.symbol)
    }

    pub fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.0[cell.row()].set(cell.symbol, mark);
    }

    /// Moves a cell on to its next mark.
    pub fn cycle(&mut self, cell: Cell) {
        self.set(cell, Mark::after(self.mark(cell)));
    }

    /// Takes over each mark that differs between two states of another copy.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        for place in std::iter::once(None).chain((0..MAX_SYMBOLS).map(Some)) {
            let cells = (0..MAX_SYMBOLS as u8).map(|symbol| Cell { symbol, place });
            for cell in cells.filter(|&cell| after.mark(cell) != before.mark(cell)) {
                self.set(cell, after.mark(cell));
            }
        }
    }

    /// Marks a fact, and clears the marks that go against it.
    pub fn note(&mut self, rules: Rules, fact: Fact) {
        let cell_of =
            |fact: Fact| Cell { symbol: rules.symbols().number_of(fact.symbol() as u8), place: fact.place() };
        let is_refuted = |belief: &Fact| belief.negation().follows_from(&[fact], rules);
        for belief in self.beliefs(rules).into_iter().filter(is_refuted) {
            self.set(cell_of(belief), None);
        }
        let is_positive = matches!(fact, Fact::In(_) | Fact::At { .. });
        self.set(cell_of(fact), Some(if is_positive { Mark::In } else { Mark::Out }));
        if is_positive {
            self.set(cell_of(Fact::In(fact.symbol())), Some(Mark::In));
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// What the player believes. That a symbol can stand in a place is given as [`Fact::At`].
    pub fn beliefs(&self, rules: Rules) -> Vec<Fact> {
        let mut beliefs = Vec::new();
        for place in std::iter::once(None).chain((0..rules.length()).map(Some)) {
            for (number, symbol) in (0..).zip(rules.symbols().bytes().map(char::from)) {
                let Some(mark) = self.mark(Cell { symbol: number, place }) else { continue };
                beliefs.push(match (mark, place) {
                    (Mark::Out, None) => Fact::Out(symbol),
                    (Mark::In, None) => Fact::In(symbol),
                    (Mark::Out, Some(place)) => Fact::NotAt { place, symbol },
                    (Mark::In, Some(place)) => Fact::At { place, symbol },
                });
            }
        }
        beliefs
    }
}

impl From<String> for Memo {
    fn from(rows: String) -> Self {
        let mut memo = Self::default();
        for (row, signs) in memo.0.iter_mut().zip(rows.split('/')) {
            for (symbol, sign) in (0..MAX_SYMBOLS as u8).zip(signs.chars()) {
                match sign {
                    'X' => row.set(symbol, Some(Mark::Out)),
                    'O' => row.set(symbol, Some(Mark::In)),
                    _ => {}
                }
            }
        }
        memo
    }
}

impl From<Memo> for String {
    fn from(memo: Memo) -> Self {
        let last_marked = memo.0.iter().rposition(|&row| row != Row::default()).unwrap_or(0);
        memo.0[..=last_marked].iter().map(|row| row.signs()).collect::<Vec<_>>().join("/")
    }
}
