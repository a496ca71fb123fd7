//! Something for a player to reason from: the simplest thing that the clues prove and they have yet to note.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Fact, Knowledge, MOST_SECRETS, Reasoner, Step, Technique};
use crate::rules::baseball::{Clue, Code, Rules};
use crate::solver::counting::{Census, Count};
use crate::solver::stop::Stopped;

/// More steps than this, counting those within a supposition, are a lecture, of which a hint gives only the first.
const MOST_STEPS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lead {
    /// The steps to offer. There are none where the search finds nothing that is new to the player.
    pub steps: Vec<Step>,
    /// The indices of the clues that the steps rest on, ascending.
    pub turns: Vec<usize>,
    /// The player's mark that the steps refute, if they do.
    pub wrong_mark: Option<Fact>,
    pub count: Count,
    /// A few of the secrets that fit, ascending.
    pub examples: Vec<Code>,
}

/// Corrects a refuted mark, or else offers an unmarked fact. A mark that is neither proven nor refuted is passed
/// over, since anything else would give the secret away.
pub fn lead(rules: Rules, clues: &[Clue], marks: &[Fact], stop: &AtomicBool) -> Result<Lead, Stopped> {
    let census = Census::take(rules, clues, stop)?;
    let known = Knowledge::within_reason(&census, rules, clues, stop)?;
    let (steps, wrong_mark) = match correction(rules, clues, marks, &known) {
        Some((steps, mark)) => (steps, Some(mark)),
        None => (news(rules.without_words(), clues, marks, &known, stop)?, None),
    };
    let turns = turns_behind(&steps, clues);
    Ok(Lead { steps, turns, wrong_mark, count: census.count, examples: census.examples(rules) })
}

/// The clues that `steps` use, and those with no hits by which they take a symbol to be out.
/// Steps that use no clue rest on the memo, and get no turns.
fn turns_behind(steps: &[Step], clues: &[Clue]) -> Vec<usize> {
    let rules_out = |clue: &Clue, premise: Fact| {
        clue.score.hits() == 0 && clue.guess.symbols().any(|symbol| premise == Fact::Out(symbol))
    };
    let mut turns = Step::clues_of(steps);
    if turns.is_empty() {
        return turns;
    }
    let is_given = |premise: &&Fact| !steps.iter().any(|step| step.facts.contains(premise));
    let given = Step::flattened(steps).into_iter().flat_map(|step| &step.premises).filter(is_given);
    turns.extend(given.filter_map(|&premise| clues.iter().position(|clue| rules_out(clue, premise))));
    turns.sort_unstable();
    turns.dedup();
    turns
}

/// The shortest way to show that one of the marks is wrong, and that mark.
fn correction(rules: Rules, clues: &[Clue], marks: &[Fact], known: &Knowledge) -> Option<(Vec<Step>, Fact)> {
    let reasoner = Reasoner::new(rules, clues, &[]);
    let needs_a_step = |&fact: &Fact| known.holds(fact, rules) && !reasoner.start().holds(fact);
    let refuting: Vec<_> = marks.iter().map(|mark| mark.negation()).filter(needs_a_step).collect();
    let steps = (!refuting.is_empty()).then(|| reasoner.prove_any(&refuting, Technique::Suppose))?;
    let shown = &steps.last()?.facts;
    let wrong = refuting.into_iter().find(|fact| fact.follows_from(shown, rules))?.negation();
    Some((steps, wrong))
}

/// A short way to a fact that the player has not marked, or else the first step of a long one.
fn news(
    rules: Rules,
    clues: &[Clue],
    marks: &[Fact],
    known: &Knowledge,
    stop: &AtomicBool,
) -> Result<Vec<Step>, Stopped> {
    // The keys show by themselves which symbols a reply with no hits has ruled out.
    let misses = clues.iter().filter(|clue| clue.score.hits() == 0);
    let mut given: Vec<_> = misses.flat_map(|clue| clue.guess.symbols()).map(Fact::Out).collect();
    // Of several marks in one place, each says only that its symbol can stand there.
    let is_sure = |mark: Fact| mark.is_among(marks);
    given.extend(marks.iter().filter(|&&mark| is_sure(mark) && known.holds(mark, rules)));
    let reasoner = Reasoner::new(rules, clues, &given);

    let mut unmarked = known.facts_since(&Knowledge::of_rules(rules), rules);
    unmarked.retain(|&fact| !reasoner.start().holds(fact));
    let (slight, weighty): (Vec<_>, Vec<_>) = unmarked.into_iter().partition(|fact| fact.is_slight());
    // Someone who keeps no memo would be offered the same fact every turn, so those of the latest clue come first.
    let mut latest = Vec::new();
    if let Some((_, earlier)) =
        clues.split_last().filter(|_| marks.is_empty() && rules.secret_count() <= MOST_SECRETS)
    {
        let before = Knowledge::of_census(&Census::for_facts(rules, earlier, stop)?, rules);
        latest.extend(weighty.iter().filter(|&&fact| !before.holds(fact, rules)));
    }

    let attempts =
        [(&latest, Technique::Compare), (&weighty, Technique::Suppose), (&slight, Technique::Compare)];
    let mut first_step = None;
    for (facts, hardest) in attempts.into_iter().filter(|(facts, _)| !facts.is_empty()) {
        let steps = reasoner.prove_any(facts, hardest);
        if (1..=MOST_STEPS).contains(&Step::flattened(&steps).len()) {
            return Ok(steps);
        }
        first_step = first_step.or(steps.into_iter().next());
    }
    Ok(Vec::from_iter(first_step))
}
