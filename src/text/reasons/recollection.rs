//! Earlier facts, each told with how we came by it, so that the reader knows where to look it up.

use super::english;
use super::grouping::{Group, are_alike, groups, symbols_of};
use super::korean::{self, Ending};
use crate::solver::Fact;
use crate::text::Lang;
use crate::text::facts::capitalised;

/// The facts that hold only within the suppositions around a step.
#[derive(Clone, Default)]
pub struct Case {
    pub supposed: Vec<Fact>,
    /// One for each earlier step of those suppositions.
    findings: Vec<Finding>,
}

/// All that one step has concluded.
#[derive(Clone)]
struct Finding {
    facts: Vec<Fact>,
    /// The name of its clue, if it read just one.
    clue: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Supposed,
    Found,
    /// It holds whatever is supposed.
    Known,
}

impl Case {
    /// Notes all that one more step has concluded, with the name of its only clue.
    pub fn note(&mut self, facts: Vec<Fact>, clue: Option<String>) {
        self.findings.push(Finding { facts, clue });
    }

    /// Whether an earlier step has read the clue of this name by itself.
    pub fn has_read(&self, clue: &str) -> bool {
        self.findings.iter().any(|finding| finding.clue.as_deref() == Some(clue))
    }

    /// The latest step that has concluded all of `facts`, and how many steps have come since.
    fn source_of(&self, facts: &[Fact]) -> Option<(usize, &Finding)> {
        let has_all = |finding: &Finding| facts.iter().all(|fact| finding.facts.contains(fact));
        self.findings.iter().rev().enumerate().find(|(_, finding)| has_all(finding))
    }

    pub fn origin_of(&self, fact: Fact) -> Origin {
        if self.supposed.contains(&fact) {
            Origin::Supposed
        } else if self.source_of(&[fact]).is_some() {
            Origin::Found
        } else {
            Origin::Known
        }
    }
}

/// Some facts, in a part for each origin.
pub struct Recollection(Vec<Part>);

struct Part {
    origin: Origin,
    facts: Vec<Fact>,
    /// An earlier sentence of the step has given other facts of this origin.
    is_further: bool,
    /// The step before has found all of them.
    is_fresh: bool,
    /// The name of the one clue from which all of them were found.
    clue: Option<String>,
    /// Its one fact is told of the place, and not of the symbol.
    is_about_the_place: bool,
}

impl Part {
    fn is_one_clause(&self) -> bool {
        !matches!(groups(&self.facts)[..], [Group::InButNotAt(..)] | [_, _, ..])
    }

    /// The places that it bars, if it only goes on about the one symbol of the part `before`.
    fn places_after(&self, before: &[Fact]) -> Option<Vec<usize>> {
        let is_one_symbol = !before.is_empty() && symbols_of(&[before, &self.facts].concat()).len() == 1;
        let goes_on = is_one_symbol && self.facts.iter().all(|fact| fact.is_slight());
        goes_on.then(|| self.facts.iter().filter_map(|fact| fact.place()).collect())
    }

    fn in_english(&self, before: &[Fact]) -> String {
        let opening = match (self.origin, self.is_further && before.is_empty()) {
            (Origin::Supposed, false) => "we supposed",
            (Origin::Supposed, true) => "we also supposed",
            (Origin::Found, false) if self.is_fresh => "we just found",
            (Origin::Found, true) if self.is_fresh => "we also found",
            (Origin::Found, _) => match &self.clue {
                Some(clue) => &format!("we found from {clue}"),
                None => "we found above",
            },
            (Origin::Known, false) => "we know",
            (Origin::Known, true) => "we also know",
        };
        if let [Fact::At { place, symbol }] = self.facts[..]
            && self.is_about_the_place
        {
            return format!("{opening} that {}", english::place_belongs_to(place, symbol));
        }
        let Some(places) = self.places_after(before) else {
            return format!("{opening} {}", english::that_clauses(&self.facts));
        };
        let either = if before.iter().any(|fact| fact.is_slight()) { " either" } else { "" };
        format!("{opening} that it is not {}{either}", english::any_of(&places))
    }

    fn in_korean(&self, before: &[Fact], ending: Ending) -> String {
        let is_more_of_the_same = !before.is_empty() && are_alike(&[before, &self.facts].concat());
        let further_places = self.places_after(before).filter(|_| before.iter().any(|fact| fact.is_slight()));
        let worded = |ending| match &further_places {
            Some(places) => korean::is_not_at_either(places, ending),
            None if self.is_about_the_place => korean::of_the_place(self.facts[0], ending),
            None if is_more_of_the_same => korean::likewise(&self.facts, ending),
            None if before.iter().all(|fact| fact.place().is_some()) => korean::in_full(&self.facts, ending),
            None => korean::worded(&self.facts, ending),
        };
        // Right after a guess, a bare place would seem to be a place in that guess.
        let is_bare = !self.is_about_the_place && self.facts.iter().all(|fact| fact.place().is_some());
        let quoted = worded(Ending::Quoted);
        let after_verb = if matches!(ending, Ending::And) { "고" } else { "죠" };
        match self.origin {
            Origin::Supposed => format!("{quoted} 했{after_verb}"),
            Origin::Found if !self.is_fresh => match &self.clue {
                Some(clue) => format!("아까 {clue}를 볼 때 {quoted} 나왔{after_verb}"),
                None => format!("위에서 {quoted} 나왔{after_verb}"),
            },
            Origin::Found if self.is_further => format!("또 {quoted} 나왔{after_verb}"),
            Origin::Found => format!("방금 {quoted} 나왔{after_verb}"),
            Origin::Known if before.is_empty() && is_bare => format!("정답에서 {}", worded(ending)),
            Origin::Known if before.is_empty() => worded(ending),
            Origin::Known => format!("이미 아는 대로 {}", worded(ending)),
        }
    }
}

impl Recollection {
    pub fn new(case: &Case, facts: &[Fact], said: &[Fact]) -> Self {
        let part = |origin| {
            let facts: Vec<_> =
                facts.iter().copied().filter(|&fact| case.origin_of(fact) == origin).collect();
            let source = case.source_of(&facts);
            Part {
                origin,
                is_further: said.iter().any(|&fact| case.origin_of(fact) == origin),
                is_fresh: matches!(source, Some((0, _))),
                clue: source.and_then(|(_, finding)| finding.clue.clone()),
                is_about_the_place: false,
                facts,
            }
        };
        let mut parts = Vec::from([Origin::Supposed, Origin::Found, Origin::Known].map(part));
        parts.retain(|part| !part.facts.is_empty());

        // That a symbol is in comes before where it is not.
        if let [symbol] = symbols_of(facts)[..]
            && let Some(index) = parts.iter().position(|part| part.facts.contains(&Fact::In(symbol)))
        {
            parts.swap(0, index);
        }
        Self(parts)
    }

    /// One fact that has a place, told as what that place holds.
    pub fn of_the_place(case: &Case, fact: Fact) -> Self {
        let mut recollection = Self::new(case, &[fact], &[]);
        recollection.0[0].is_about_the_place = true;
        recollection
    }

    /// Whether the facts have several origins.
    pub fn is_mixed(&self) -> bool {
        self.0.len() > 1
    }

    /// In Korean it ends in -죠, since -니 would make an earlier fact seem new.
    fn words(&self, lang: Lang) -> String {
        let mut words = String::new();
        let mut before: &[Fact] = &[];
        for (index, part) in self.0.iter().enumerate() {
            let rest = &self.0[index..];
            let are_two_clauses = rest.len() == 2 && rest.iter().all(Part::is_one_clause);
            // What is known ends its sentence, or else the next part's "we supposed" could seem to cover it.
            let joins_the_next = are_two_clauses && part.origin != Origin::Known;
            let (ending, joint) = match rest {
                [_] => (Ending::Recalled, ""),
                _ if joins_the_next => (Ending::And, lang.pick(", ", ", and ")),
                _ => (Ending::Recalled, ". "),
            };
            words += &if lang.is_korean() {
                part.in_korean(before, ending)
            } else if words.ends_with(". ") {
                capitalised(&part.in_english(before))
            } else {
                part.in_english(before)
            };
            words += joint;
            before = &part.facts;
        }
        words
    }
}

sentences! {
    recalled(facts: &Recollection) {
        ko: "{facts}"; facts = facts.words(Lang::KO),
        en: "{facts}"; facts = facts.words(Lang::EN),
    }
    recalled_so(facts: &Recollection, result: &str) {
        ko: "{facts}. 그러니 {result}"; facts = facts.words(Lang::KO),
        en: "{facts}, so {result}"; facts = facts.words(Lang::EN),
    }
    since(facts: &[Fact], result: &str) {
        ko: "{facts} {result}"; facts = korean::worded(facts, Ending::Since),
        en: "since {facts}, {result}"; facts = english::statement(facts),
    }
}
