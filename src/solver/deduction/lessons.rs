//! What each turn of a game taught, and from which clues.

use super::cases::{self, Cases};
use super::fact::{Fact, Knowledge, Lesson};
use crate::rules::baseball::{Clue, Rules};

/// The lessons of each clue. `known` has what was known after each, and `None` for one that ruled nothing out.
pub fn lessons(rules: Rules, clues: &[Clue], known: &[Option<Knowledge>]) -> Vec<Vec<Lesson>> {
    // A clue that ruled nothing out is never needed, so a long game still has few that count.
    let turns: Vec<_> = (0..known.len()).filter(|&turn| known[turn].is_some()).collect();
    let informative: Vec<_> = turns.iter().map(|&turn| clues[turn]).collect();
    let reasons = Reasons::new(rules, &informative);
    let mut before =
        reasons.cases.as_ref().map_or_else(|| Knowledge::of_rules(rules), |cases| cases.knowledge(0));

    let mut lessons = vec![Vec::new(); clues.len()];
    for (count, &turn) in (1..).zip(&turns) {
        let mut after = before;
        after.learn(&known[turn].unwrap_or(before));
        for fact in after.facts_since(&before, rules).into_iter().filter(|fact| !fact.is_slight()) {
            let because = reasons.of(fact, count).into_iter().map(|clue| turns[clue]).collect();
            lessons[turn].push(Lesson { fact, because });
        }
        before = after;
    }
    lessons
}

/// Finds the clues behind a fact, in a game of any size.
struct Reasons<'a> {
    rules: Rules,
    clues: &'a [Clue],
    cases: Option<Cases>,
}

impl<'a> Reasons<'a> {
    fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self { rules, clues, cases: Cases::new(rules, clues) }
    }

    /// The clues that force `fact`, among the first `count`, which together must do so. In a game too large to
    /// list, the answer is a single clue or else all of them.
    fn of(&self, fact: Fact, count: usize) -> Vec<usize> {
        if let Some(cases) = &self.cases {
            return cases::members(cases.reason(fact, cases::first(count)));
        }
        match self.clues[..count].iter().position(|clue| self.shows_outright(clue, fact)) {
            Some(clue) => vec![clue],
            None => (0..count).collect(),
        }
    }

    /// Whether one clue shows `fact` at a glance, as when the secret has none of its symbols, or all of them.
    fn shows_outright(&self, Clue { guess, score }: &Clue, fact: Fact) -> bool {
        let shared = score.hits();
        match fact {
            Fact::Out(symbol) if guess.has(symbol) => shared == 0,
            Fact::Out(_) => shared == self.rules.length(),
            Fact::In(symbol) => guess.has(symbol) && shared == self.rules.length(),
            Fact::At { .. } | Fact::NotAt { .. } => false,
        }
    }
}
