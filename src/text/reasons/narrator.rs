//! Joins the sentences of a step to the facts that they rest on. What is known comes with "we know", what is supposed
//! with "if", and what has come of a supposition is tied to it.

use super::english;
use super::grouping::are_alike;
use super::korean::{self, Ending};
use super::phrases::symbol_noun;
use crate::rules::baseball::Kind;
use crate::solver::{Cited, Fact};
use crate::text::Lang;
use crate::text::facts::{Source, as_topic};

/// The facts that hold only within the suppositions around a step.
#[derive(Clone, Default)]
pub struct Case {
    pub supposed: Vec<Fact>,
    /// What the earlier steps of those suppositions have found.
    pub found: Vec<Fact>,
}

pub struct Narrator<'a> {
    pub lang: Lang,
    source: Source,
    premises: &'a [Fact],
    case: &'a Case,
    /// The premises that a sentence has given so far.
    said: Vec<Fact>,
    /// The symbols of which a sentence has said that they are no strikes.
    pub no_strikes: Vec<char>,
    sentences: Vec<String>,
}

impl<'a> Narrator<'a> {
    pub fn new(lang: Lang, source: Source, premises: &'a [Fact], case: &'a Case) -> Self {
        Self { lang, source, premises, case, said: Vec::new(), no_strikes: Vec::new(), sentences: Vec::new() }
    }

    pub fn into_text(self) -> String {
        self.sentences.join(" ")
    }

    /// Adds a sentence, which has neither its capital nor its full stop yet.
    pub fn say(&mut self, sentence: String) {
        self.sentences.push(self.lang.sentence(&sentence));
    }

    /// Gives `result`, which is a plain statement, as what comes of `premises`.
    pub fn so(&mut self, premises: &[Fact], result: &str) {
        let lang = self.lang;
        let sentence = match self.condition(premises) {
            Some(condition) => lang.if_then(&condition, result),
            None if premises.is_empty() => lang.and_so(result),
            None if self.unsaid(premises).is_empty() => lang.since(premises, result),
            None => lang.recalled_so(self.opening(premises), premises, result),
        };
        self.said.extend(premises);
        self.say(sentence);
    }

    /// Gives `premises`, and then a remark that points back at them, such as "that leaves 7".
    pub fn then(&mut self, premises: &[Fact], remark: &str) {
        let sentence = match self.condition(premises) {
            Some(condition) => self.lang.if_remark(&condition, remark),
            None => {
                self.recall(premises);
                self.lang.remark(remark)
            }
        };
        self.said.extend(premises);
        self.say(sentence);
    }

    /// Gives `premises` as what goes against the sentence before.
    pub fn but(&mut self, premises: &[Fact]) {
        let is_known = premises.iter().all(|&fact| self.is_known(fact));
        self.said.extend(premises);
        self.say(if is_known { self.lang.but_we_know(premises) } else { self.lang.but_we_said(premises) });
    }

    /// Gives `absent`, by which only the symbols that are `left` remain, where more are needed.
    pub fn too_few(&mut self, absent: &[Fact], left: &[char], kind: Kind) {
        if left.is_empty() {
            self.but(absent);
        } else {
            self.then(absent, &self.lang.only_left(left, kind));
        }
    }

    /// The clause with "if", where `premises` are supposed. Some may be known, if the others can follow with "too".
    fn condition(&mut self, premises: &[Fact]) -> Option<String> {
        let (supposed, others): (Vec<_>, Vec<_>) = premises.iter().partition(|&&fact| self.is_supposed(fact));
        if supposed.is_empty() {
            return None;
        }
        if others.is_empty() {
            return Some(self.lang.if_so(&supposed));
        }
        let is_new_and_known =
            self.unsaid(&others) == others && others.iter().all(|&fact| self.is_known(fact));
        (is_new_and_known && are_alike(premises)).then(|| {
            self.recall(&others);
            self.lang.if_too(&supposed)
        })
    }

    /// Gives those of `premises` that have not been given yet.
    pub fn recall(&mut self, premises: &[Fact]) {
        let unsaid = self.unsaid(premises);
        if !unsaid.is_empty() {
            self.say(self.lang.recalled(self.opening(&unsaid), &unsaid));
            self.said.extend(unsaid);
        }
    }

    /// How a sentence that recalls `premises` opens.
    fn opening(&self, premises: &[Fact]) -> Opening {
        let is_known = |facts: &[Fact]| facts.iter().all(|&fact| self.is_known(fact));
        match (is_known(premises), is_known(&self.said)) {
            (true, true) if !self.said.is_empty() => Opening::WeAlsoKnow,
            (true, _) => Opening::WeKnow,
            (false, _) => Opening::InThisCase,
        }
    }

    fn is_supposed(&self, fact: Fact) -> bool {
        self.is_told_of(fact, &self.case.supposed)
    }

    fn is_known(&self, fact: Fact) -> bool {
        !self.is_supposed(fact) && !self.is_told_of(fact, &self.case.found)
    }

    /// Whether `fact` tells a premise that is among `facts`. One that puts a symbol at a place may be told just as "in".
    fn is_told_of(&self, fact: Fact, facts: &[Fact]) -> bool {
        let tells = |&premise: &Fact| premise == fact || presence(premise) == Some(fact);
        self.premises.iter().any(|premise| facts.contains(premise) && tells(premise))
    }

    pub fn unsaid(&self, premises: &[Fact]) -> Vec<Fact> {
        premises.iter().copied().filter(|fact| !self.said.contains(fact)).collect()
    }

    /// The premises that pass a test.
    pub fn premises(&self, test: impl Fn(Fact) -> bool) -> Vec<Fact> {
        self.premises.iter().copied().filter(|&fact| test(fact)).collect()
    }

    /// That the symbols which pass a test are in, as far as the premises say so. Their places are left out.
    pub fn present(&self, test: impl Fn(char) -> bool) -> Vec<Fact> {
        self.premises.iter().filter(|fact| test(fact.symbol())).filter_map(|&fact| presence(fact)).collect()
    }

    /// The premises that say of a symbol which passes a test that it is out.
    pub fn absent(&self, test: impl Fn(char) -> bool) -> Vec<Fact> {
        self.premises(|fact| matches!(fact, Fact::Out(symbol) if test(symbol)))
    }

    /// What a clue is called, such as "turn 2".
    pub fn name(&self, cited: &Cited) -> String {
        self.lang.numbered(self.source, &[cited.index])
    }

    /// A clue's name and its guess.
    pub fn title(&self, cited: &Cited) -> String {
        self.lang.clue_with_guess(&self.name(cited), cited)
    }

    /// "Turn 2 (124) got 1S 1B". In Korean it stops before the copula.
    pub fn reply(&self, cited: &Cited) -> String {
        self.lang.clue_got(&self.title(cited), &self.lang.short_reply(cited.clue.score))
    }
}

#[derive(Clone, Copy)]
pub enum Opening {
    WeKnow,
    WeAlsoKnow,
    InThisCase,
}

impl Opening {
    fn in_korean(self, facts: &[Fact], ending: Ending) -> String {
        let opening = match self {
            Self::WeKnow | Self::WeAlsoKnow => "",
            Self::InThisCase => "이 경우에 ",
        };
        format!("{opening}{}", korean::worded(facts, ending))
    }

    fn in_english(self, facts: &[Fact]) -> String {
        match self {
            Self::WeKnow => format!("we know {}", english::that_clauses(facts)),
            Self::WeAlsoKnow => format!("we also know {}", english::that_clauses(facts)),
            Self::InThisCase => format!("with what we supposed, {}", english::statement(facts)),
        }
    }
}

/// That the symbol is in, if `fact` says so.
fn presence(fact: Fact) -> Option<Fact> {
    matches!(fact, Fact::In(_) | Fact::At { .. }).then(|| Fact::In(fact.symbol()))
}

sentences! {
    clue_with_guess(name: &str, cited: &Cited) {
        ko: "{name}의 {guess}"; guess = cited.clue.guess,
        en: "{name} ({guess})"; guess = cited.clue.guess,
    }
    clue_got(title: &str, reply: &str) {
        ko: "{title} {reply}"; title = as_topic(title),
        en: "{title} got {reply}",
    }
    reply_alone(reply: &str) { ko: "{reply}예요", en: "{reply}" }
    reply_so(reply: &str, result: &str) { ko: "{reply}이니 {result}", en: "{reply}, so {result}" }

    and_so(result: &str) { ko: "그래서 {result}", en: "so {result}" }
    remark(remark: &str) { ko: "그러면 {remark}", en: "{remark}" }
    recalled(opening: Opening, facts: &[Fact]) {
        ko: "{facts}"; facts = opening.in_korean(facts, Ending::Recalled),
        en: "{facts}"; facts = opening.in_english(facts),
    }
    recalled_so(opening: Opening, facts: &[Fact], result: &str) {
        ko: "{facts} {result}"; facts = opening.in_korean(facts, Ending::Since),
        en: "{facts}, so {result}"; facts = opening.in_english(facts),
    }
    since(facts: &[Fact], result: &str) {
        ko: "{facts} {result}"; facts = korean::worded(facts, Ending::Since),
        en: "since {facts}, {result}"; facts = english::statement(facts),
    }
    if_so(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::worded(facts, Ending::If),
        en: "if {facts}"; facts = english::statement(facts),
    }
    if_too(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::likewise(facts, Ending::If),
        en: "if {facts} too"; facts = english::statement(facts),
    }
    if_then(condition: &str, result: &str) { ko: "{condition} {result}", en: "{condition}, then {result}" }
    if_remark(condition: &str, remark: &str) { ko: "{condition} {remark}", en: "{condition}, {remark}" }
    but_we_know(facts: &[Fact]) {
        ko: "그런데 {facts}"; facts = korean::worded(facts, Ending::Recalled),
        en: "but we know {facts}"; facts = english::that_clauses(facts),
    }
    but_we_said(facts: &[Fact]) {
        ko: "그런데 {facts} 했죠"; facts = korean::worded(facts, Ending::Quoted),
        en: "but we said {facts}"; facts = english::that_clauses(facts),
    }
    only_left(left: &[char], kind: Kind) {
        ko: "남는 것이 {names}뿐이라 모자라요"; names = Lang::KO.listed(left),
        en: "that leaves only the {symbols} {names}, which is not enough"; symbols = symbol_noun(kind, left.len());
            names = Lang::EN.listed(left),
    }
    likewise(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::likewise(facts, Ending::Final),
        en: "{facts} too"; facts = english::statement(facts),
    }
}
