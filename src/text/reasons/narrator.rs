//! Joins the sentences of a step to the facts that they rest on. What is known comes with "we know", and what is only
//! supposed with "if".

use super::english;
use super::grouping::are_alike;
use super::korean::{self, Ending};
use crate::solver::{Cited, Fact};
use crate::text::Lang;
use crate::text::facts::{Source, as_topic};

pub struct Narrator<'a> {
    pub lang: Lang,
    source: Source,
    premises: &'a [Fact],
    /// Those of the premises that hold only within a supposition.
    supposed: Vec<Fact>,
    /// The premises that a sentence has given so far.
    said: Vec<Fact>,
    /// The symbols of which a sentence has said that they are no strikes.
    pub no_strikes: Vec<char>,
    sentences: Vec<String>,
}

impl<'a> Narrator<'a> {
    pub fn new(lang: Lang, source: Source, premises: &'a [Fact], supposed: &[Fact]) -> Self {
        let supposed = premises.iter().copied().filter(|fact| supposed.contains(fact)).collect();
        Self {
            lang,
            source,
            premises,
            supposed,
            said: Vec::new(),
            no_strikes: Vec::new(),
            sentences: Vec::new(),
        }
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
            None => lang.we_know_so(self.also(), premises, result),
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
        let is_supposed = premises.iter().any(|&fact| self.is_supposed(fact));
        self.said.extend(premises);
        self.say(if is_supposed {
            self.lang.but_in_this_case(premises)
        } else {
            self.lang.but_we_know(premises)
        });
    }

    /// Gives `absent`, by which only the symbols that are `left` remain, where more are needed.
    pub fn too_few(&mut self, absent: &[Fact], left: &[char]) {
        if left.is_empty() {
            self.but(absent);
        } else {
            self.then(absent, &self.lang.only_left(&self.lang.listed(left)));
        }
    }

    /// The clause with "if", where any of `premises` is supposed. Those that are known, and new, are recalled first.
    fn condition(&mut self, premises: &[Fact]) -> Option<String> {
        if !premises.iter().any(|&fact| self.is_supposed(fact)) {
            return None;
        }
        let (known, conditions): (Vec<_>, Vec<_>) =
            premises.iter().partition(|&&fact| !self.is_supposed(fact) && !self.said.contains(&fact));
        self.recall(&known);
        let is_more_of_the_same = !known.is_empty() && are_alike(premises);
        Some(if is_more_of_the_same { self.lang.if_too(&conditions) } else { self.lang.if_so(&conditions) })
    }

    fn recall(&mut self, premises: &[Fact]) {
        let unsaid = self.unsaid(premises);
        if !unsaid.is_empty() {
            self.say(self.lang.recalled(self.also(), &unsaid));
            self.said.extend(unsaid);
        }
    }

    /// The word that English puts in a second "we know".
    fn also(&self) -> &'static str {
        if self.said.iter().all(|&fact| self.is_supposed(fact)) { "" } else { "also " }
    }

    /// A premise that puts a symbol at a place may be told just as "in".
    fn is_supposed(&self, fact: Fact) -> bool {
        self.supposed.iter().any(|&supposed| supposed == fact || presence(supposed) == Some(fact))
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
        let score = cited.clue.score;
        self.lang.clue_got(&self.title(cited), score.strikes, score.balls)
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
    clue_got(title: &str, strikes: u8, balls: u8) {
        ko: "{title} {strikes}S {balls}B"; title = as_topic(title),
        en: "{title} got {strikes}S {balls}B",
    }
    reply_alone(reply: &str) { ko: "{reply}예요", en: "{reply}" }
    reply_so(reply: &str, result: &str) { ko: "{reply}이니 {result}", en: "{reply}, so {result}" }

    and_so(result: &str) { ko: "그래서 {result}", en: "so {result}" }
    remark(remark: &str) { ko: "그러면 {remark}", en: "{remark}" }
    recalled(also: &str, facts: &[Fact]) {
        ko: "{facts}"; facts = korean::worded(facts, Ending::Recalled),
        en: "we {also}know {facts}"; facts = english::that_clauses(facts),
    }
    we_know_so(also: &str, facts: &[Fact], result: &str) {
        ko: "{facts} {result}"; facts = korean::worded(facts, Ending::Since),
        en: "we {also}know {facts}, so {result}"; facts = english::that_clauses(facts),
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
    but_in_this_case(facts: &[Fact]) {
        ko: "그런데 이 경우에 {facts}"; facts = korean::statement(facts),
        en: "but in this case {facts}"; facts = english::statement(facts),
    }
    only_left(symbols: &str) { ko: "{symbols}만 남아서 모자라요", en: "that leaves only {symbols}, which is too few" }
    likewise(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::likewise(facts, Ending::Final),
        en: "{facts} too"; facts = english::statement(facts),
    }
}
