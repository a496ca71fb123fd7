//! Turns a plan into steps that a person can check: each cites just the facts that it needs.

use super::Fact;
use super::grid::{Grid, fewest};
use super::plan::{self, Planned};
use super::step::{Argument, Step};
use super::techniques::Evidence;
use crate::rules::baseball::Rules;

/// The steps of `plan` from the facts that are `given` to those that are `wanted`, or with none to a contradiction.
/// Also gives those of the given facts that the steps rest on.
pub fn tell(
    evidence: &Evidence,
    rules: Rules,
    plan: &[Planned],
    given: &[Fact],
    wanted: &[Fact],
) -> (Vec<Step>, Vec<Fact>) {
    let mut stated = given.to_vec();
    let mut grid = Grid::of(rules, given);
    // How many facts had been stated before each step.
    let mut marks = Vec::new();
    for planned in plan {
        marks.push(stated.len());
        if let Ok(after) = plan::follow(evidence, std::slice::from_ref(planned), &grid) {
            stated.extend(after.facts_since(&grid));
            grid = after;
        }
    }

    // Going backward shows which of a step's facts a later one needs.
    let mut needed = fewest(rules, &stated, |grid| wanted.iter().all(|&fact| grid.holds(fact)));
    let mut steps = Vec::new();
    for (planned, mark) in plan.iter().zip(marks).rev() {
        let found = stated.split_off(mark);
        let step = match planned {
            Planned::Infer(inference) => {
                let aims: Vec<_> = found.iter().copied().filter(|fact| needed.contains(fact)).collect();
                let suffices = |grid: &Grid| match evidence.apply(*inference, grid) {
                    Ok(after) => !found.is_empty() && aims.iter().all(|&fact| after.holds(fact)),
                    Err(_) => found.is_empty(),
                };
                let known = Grid::of(rules, &stated);
                let premises = fewest(rules, &stated, |grid| {
                    suffices(grid) && !evidence.overlooks(*inference, grid, &aims, &known)
                });
                let grid = Grid::of(rules, &premises);
                let after = evidence.apply(*inference, &grid).unwrap_or(grid);
                // What comes at no further cost is told too, unless it is slight or is only supposed.
                let is_a_bonus = |fact: Fact| !wanted.is_empty() && !fact.is_slight() && after.holds(fact);
                let is_told = |fact: &Fact| needed.contains(fact) || is_a_bonus(*fact);
                let facts: Vec<_> = found.iter().copied().filter(is_told).collect();
                let cites_barred_zero = !rules.allows_leading_zero() && premises.contains(&Fact::BARRED_ZERO);
                Step {
                    argument: evidence.argument(*inference, &grid, &facts),
                    premises,
                    cites_barred_zero,
                    facts,
                }
            }
            Planned::Suppose(fact, inner) => {
                let (inner, mut premises) =
                    tell(evidence, rules, inner, &[&stated[..], &[*fact]].concat(), &[]);
                premises.retain(|premise| premise != fact);
                let argument = Argument::Suppose(*fact, inner);
                Step { premises, cites_barred_zero: false, argument, facts: found.clone() }
            }
        };
        needed.retain(|fact| !found.contains(fact) && !step.premises.contains(fact));
        needed.extend(&step.premises);
        steps.insert(0, step);
    }
    (steps, needed)
}
