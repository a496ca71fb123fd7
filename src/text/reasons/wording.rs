//! A step in either language.

use serde::Serialize;

use super::grouping::{are_alike, sorted};
use super::korean::Ending;
use super::narrator::Narrator;
use super::recollection::Case;
use super::{clue, comparison, english, korean, only, total};
use crate::solver::{Argument, Fact, Step, Technique};
use crate::text::Lang;
use crate::text::facts::Source;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepWords {
    /// The name of its technique.
    pub technique: &'static str,
    /// The whole step, or in a supposition what is supposed.
    pub text: String,
    /// A supposition's own steps, and what comes of them.
    pub inner: Vec<StepWords>,
    pub conclusion: Option<String>,
}

impl StepWords {
    /// A line for each sentence group, with a supposition's own steps indented.
    pub fn lines(&self) -> Vec<String> {
        let inner = self.inner.iter().flat_map(Self::lines).chain(self.conclusion.clone());
        std::iter::once(format!("[{}] {}", self.technique, self.text))
            .chain(inner.map(|line| format!("  {line}")))
            .collect()
    }

    /// All of it as one paragraph.
    pub fn paragraph(&self) -> String {
        let inner = self.inner.iter().map(Self::paragraph).chain(self.conclusion.clone());
        std::iter::once(self.text.clone()).chain(inner).collect::<Vec<_>>().join(" ")
    }
}

impl Lang {
    pub fn technique(self, technique: Technique) -> &'static str {
        match technique {
            Technique::Clue => self.pick("단서 읽기", "One clue"),
            Technique::Only => self.pick("남은 자리", "Only place"),
            Technique::Total => self.pick("개수 세기", "Counting"),
            Technique::Compare => self.pick("비교하기", "Comparing"),
            Technique::Suppose => self.pick("만약에", "Supposing"),
        }
    }

    pub fn steps(self, source: Source, steps: &[Step]) -> Vec<StepWords> {
        steps.iter().map(|step| self.step(source, step)).collect()
    }

    pub fn step(self, source: Source, step: &Step) -> StepWords {
        self.step_within(source, step, &Case::default()).0
    }

    /// The words, and all that they conclude.
    fn step_within(self, source: Source, step: &Step, case: &Case) -> (StepWords, Vec<Fact>) {
        let mut narrator = Narrator::new(self, source, step, case);
        if step.cites_barred_zero {
            narrator.say(self.zero_is_not_first());
        }
        let mut inner = Vec::new();
        let mut conclusion = None;
        match &step.argument {
            Argument::Clue(cited, readings) => clue::tell(&mut narrator, cited, readings),
            Argument::OnlyPlace(symbol) => only::tell_place(&mut narrator, *symbol, step),
            Argument::OnlySymbol(place) => only::tell_symbol(&mut narrator, *place, step),
            Argument::Total(total) => total::tell(&mut narrator, total, &step.facts),
            Argument::Compare(comparison) => comparison::tell(&mut narrator, comparison, step),
            Argument::Suppose(fact, steps) => {
                let is_nested = !case.supposed.is_empty();
                narrator.say(if is_nested { self.suppose_also(*fact) } else { self.suppose(*fact) });
                inner = self.steps_within(source, steps, case, *fact);
                conclusion = Some(if is_nested {
                    self.that_cannot_be_too(*fact, &case.supposed, &step.facts)
                } else {
                    self.that_cannot_be(*fact, &step.facts)
                });
            }
        }
        let technique = self.technique(step.technique());
        let words = StepWords { technique, text: narrator.text(), inner, conclusion };
        (words, [&step.facts[..], &narrator.concluded].concat())
    }

    /// The steps that come of supposing `fact` within the `outer` case.
    fn steps_within(self, source: Source, steps: &[Step], outer: &Case, fact: Fact) -> Vec<StepWords> {
        let mut case = outer.clone();
        case.supposed.push(fact);
        let mut all = Vec::new();
        for step in steps {
            let (words, concluded) = self.step_within(source, step, &case);
            let clues = step.clues();
            case.note(concluded, (clues.len() == 1).then(|| self.numbered(source, &clues)));
            all.push(words);
        }
        all
    }

    /// Some facts as a sentence.
    pub fn facts(self, facts: &[Fact]) -> String {
        self.sentence(&self.clause(&sorted(facts)))
    }

    /// Some facts as the last clause of a sentence.
    pub(in crate::text) fn clause(self, facts: &[Fact]) -> String {
        if self.is_korean() { korean::statement(facts) } else { english::statement(facts) }
    }
}

sentences! {
    zero_is_not_first() { ko: "정답은 0으로 시작할 수 없다는 걸 기억해요", en: "remember that the secret cannot begin with 0" }
    suppose(fact: Fact) {
        ko: "만약 {fact} 해 봐요"; fact = korean::supposition(fact),
        en: "suppose that {fact}"; fact = english::statement(&[fact]),
    }
    suppose_also(fact: Fact) {
        ko: "여기에 더해 {fact} 해 봐요"; fact = korean::supposition(fact),
        en: "on top of that, suppose that {fact}"; fact = english::statement(&[fact]),
    }
    that_cannot_be_too(supposed: Fact, outer: &[Fact], facts: &[Fact]) {
        ko: "{condition} 앞뒤가 맞지 않아요. 그러니 {outer}, {facts}."; condition = korean::worded(&[supposed], Ending::If);
            facts = match are_alike(&[outer, facts].concat()) {
                true => korean::likewise(facts, Ending::Final),
                false => korean::in_full(facts, Ending::Final),
            };
            outer = korean::worded(outer, Ending::If),
        en: "So supposing that {supposed} does not work. If {outer}, then {facts}."; supposed = english::statement(&[supposed]);
            outer = english::statement(outer); facts = english::statement(facts),
    }
    that_cannot_be(supposed: Fact, facts: &[Fact]) {
        ko: "{condition} 앞뒤가 맞지 않으니, {facts}."; condition = korean::worded(&[supposed], Ending::If);
            facts = korean::in_full(facts, Ending::Final),
        en: "So supposing that {supposed} does not work. That means {facts}."; supposed = english::statement(&[supposed]);
            facts = english::statement(facts),
    }
}
