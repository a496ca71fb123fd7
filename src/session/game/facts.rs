//! Facts that open into their reasoning.

use serde::Serialize;

use crate::solver::{Fact, Step};
use crate::text::Lang;
use crate::text::reasons::{Source, StepWords};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplainedFact {
    pub text: String,
    /// It is empty until it has been worked out, and where the way is too long to find.
    pub steps: Vec<StepWords>,
}

impl ExplainedFact {
    /// The facts that each of `steps` settles, with the steps that lead there from the facts before it. Those of
    /// `others` that no step reaches come last.
    pub fn all(steps: &[Step], others: &[Fact], source: Source, lang: Lang) -> Vec<Self> {
        let mut explained = Vec::new();
        let mut unexplained = others.to_vec();
        for (index, step) in steps.iter().enumerate() {
            let facts: Vec<_> = step.facts.iter().copied().filter(|fact| !fact.is_slight()).collect();
            if !facts.is_empty() {
                unexplained.retain(|fact| !fact.is_among(&facts));
                explained.push(Self {
                    text: lang.facts(&facts),
                    steps: lang.steps(source, &Step::chain(&steps[..=index])),
                });
            }
        }
        if !unexplained.is_empty() {
            explained.push(Self { text: lang.facts(&unexplained), steps: Vec::new() });
        }
        explained
    }
}
