//! The one source of explanations: the steps from some clues to the facts that are asked about.

use super::cases::MOST_SECRETS;
use super::grid::Grid;
use super::plan::{self, Target};
use super::search::Search;
use super::step::Cited;
use super::techniques::Evidence;
use super::{Fact, Knowledge, Step, Technique, telling};
use crate::rules::baseball::{Clue, Code, Rules};

pub struct Reasoner {
    rules: Rules,
    evidence: Evidence,
    /// The facts that need no step.
    given: Vec<Fact>,
}

impl Reasoner {
    /// Reasons from `clues`, which must not conflict, for someone who is sure of the facts that are `given`.
    /// Nobody knows a list of words by heart, so no step rests on one.
    pub fn new(rules: Rules, clues: &[Clue], given: &[Fact]) -> Self {
        let rules = rules.without_words();
        let mut given = given.to_vec();
        if !rules.allows_leading_zero() {
            given.push(Fact::BARRED_ZERO);
        }
        Self { rules, evidence: Evidence::new(rules, worth_citing(rules, clues)), given }
    }

    /// The steps to all of `facts`, which must be true. There is no `compare` or `suppose` where simpler
    /// techniques would do. In a large game they may reach only some.
    pub fn prove_all(&self, facts: &[Fact]) -> Vec<Step> {
        let target = Target::All(facts);
        self.prove(facts, target, self.hardest_needed(facts))
    }

    /// The shortest way to any of `facts`, with no technique beyond `hardest`. It is empty if there is none.
    pub fn prove_any(&self, facts: &[Fact], hardest: Technique) -> Vec<Step> {
        self.prove(facts, Target::Any(facts), hardest)
    }

    /// The simplest step or steps which show that `guess` cannot be the secret.
    pub fn rule_out(&self, guess: Code) -> Vec<Step> {
        let mut refuting = self.start().undecided();
        refuting.retain(|fact| !fact.is_true_of(&guess));
        let weighty: Vec<_> = refuting.iter().copied().filter(|fact| !fact.is_slight()).collect();
        let ways = [weighty, refuting].into_iter().map(|facts| self.prove_any(&facts, Technique::Compare));
        ways.filter(|steps| !steps.is_empty()).min_by_key(Vec::len).unwrap_or_default()
    }

    /// `total` if that and the simpler techniques prove `facts`, or else `compare` if they do with it, or else `suppose`.
    pub fn hardest_needed(&self, facts: &[Fact]) -> Technique {
        self.search().hardest_needed(&self.start(), Target::All(facts))
    }

    /// All that the techniques up to `hardest` show, without a supposition.
    pub(super) fn exhaust(&self, hardest: Technique) -> Grid {
        self.search().exhaust(&self.start(), hardest, &mut Vec::new()).unwrap_or_else(|_| self.start())
    }

    pub(super) fn start(&self) -> Grid {
        Grid::of(self.rules, &self.given)
    }

    fn search(&self) -> Search<'_> {
        Search::new(&self.evidence, self.rules.secret_count() > MOST_SECRETS)
    }

    fn prove(&self, facts: &[Fact], target: Target<'_>, hardest: Technique) -> Vec<Step> {
        let start = self.start();
        let mut plan = self.search().plan(&start, target, hardest);
        let Ok(end) = plan::follow(&self.evidence, &plan, &start) else { return Vec::new() };
        let reached: Vec<_> = facts.iter().copied().filter(|&fact| end.holds(fact)).collect();
        plan::prune(&self.evidence, &mut plan, &start, Target::All(&reached));
        telling::tell(&self.evidence, self.rules, &plan, &self.given, &reached).0
    }
}

/// What a full explanation must reach: the settled places, and unless those are all, the symbols that are in or out.
pub fn certain_facts(known: &Knowledge, rules: Rules) -> Vec<Fact> {
    let mut facts = known.facts(rules);
    let is_solved = known.is_complete(rules);
    facts.retain(|fact| matches!(fact, Fact::At { .. }) || (!is_solved && !fact.is_slight()));
    facts
}

/// The clues without their repeats. Of too many, those that ruled out a secret come first, where that can be told.
fn worth_citing(rules: Rules, clues: &[Clue]) -> Vec<Cited> {
    /// More would slow every step, and hardly shorten any.
    const USUAL_MOST: usize = 24;
    let cited = clues.iter().enumerate().map(|(index, &clue)| Cited { index, clue });
    let distinct = cited.filter(|cited| !clues[..cited.index].contains(&cited.clue));
    if clues.len() <= USUAL_MOST {
        return distinct.collect();
    }
    if rules.secret_count() > MOST_SECRETS {
        let mut latest: Vec<_> = distinct.rev().take(Evidence::MOST_CLUES).collect();
        latest.reverse();
        return latest;
    }
    let mut left = Vec::new();
    let _ = crate::solver::counting::list(rules, &[], &mut |batch: Vec<Code>| {
        left.extend(batch);
        Ok::<_, ()>(())
    });
    let (mut informative, mut spare): (Vec<_>, Vec<_>) = distinct.partition(|cited| {
        let before = left.len();
        left.retain(|secret| cited.clue.fits(secret));
        left.len() < before
    });
    // Strikes say the most at a glance.
    spare.sort_by_key(|cited| std::cmp::Reverse(cited.clue.score.strikes));
    informative.extend(spare.into_iter().take(USUAL_MOST.saturating_sub(informative.len()).max(1)));
    informative
}
