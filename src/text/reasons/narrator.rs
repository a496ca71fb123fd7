//! Joins the sentences of a step to the facts that they rest on.

use super::english::all_or_both;
use super::grouping::{all_in, along, ascending, groups, has_a_place, symbols_of};
use super::phrases::{Subject, symbol_noun};
use super::recollection::{Case, Origin, Recollection};
use crate::rules::baseball::Kind;
use crate::solver::{Argument, Cited, Fact, Step};
use crate::text::Lang;
use crate::text::facts::{Source, as_subject, as_topic, in_words, with_particle};

pub struct Narrator<'a> {
    pub lang: Lang,
    source: Source,
    step: &'a Step,
    case: &'a Case,
    /// The step's premises, in the order to tell them.
    premises: Vec<Fact>,
    /// The premises that a sentence has given so far.
    said: Vec<Fact>,
    /// Where in `said` the present train of thought begins.
    train: usize,
    /// The symbols of which a sentence has said that they are no strikes.
    pub no_strikes: Vec<char>,
    /// The facts that the sentences have concluded. They can go beyond the step's own facts.
    /// Later sentences, and later steps of a supposition, refer back to them.
    pub concluded: Vec<Fact>,
    sentences: Vec<String>,
}

impl<'a> Narrator<'a> {
    pub fn new(lang: Lang, source: Source, step: &'a Step, case: &'a Case) -> Self {
        let premises = match &step.argument {
            Argument::Clue(cited, _) => along(cited.clue.guess, &step.premises),
            _ => step.premises.clone(),
        };
        Self {
            lang,
            source,
            step,
            case,
            premises,
            said: Vec::new(),
            train: 0,
            no_strikes: Vec::new(),
            concluded: Vec::new(),
            sentences: Vec::new(),
        }
    }

    pub fn text(&self) -> String {
        self.sentences.join(" ")
    }

    /// Adds a sentence, which has neither its capital nor its full stop yet.
    pub fn say(&mut self, sentence: String) {
        self.sentences.push(self.lang.sentence(&sentence));
    }

    /// Begins a new train of thought, whose first premise does not follow the last with "also".
    pub fn start_afresh(&mut self) {
        self.train = self.said.len();
    }

    /// Gives those of `premises` that have not been given yet.
    pub fn recall(&mut self, premises: &[Fact]) {
        let unsaid = self.unsaid(premises);
        if !unsaid.is_empty() {
            let recollection = self.recollect(&unsaid);
            self.say(self.lang.recalled(&recollection));
        }
    }

    /// Gives `result`, which is a plain statement, as what comes of `premises`.
    pub fn so(&mut self, premises: &[Fact], result: &str) {
        let lang = self.lang;
        if premises.is_empty() {
            return self.say(lang.and_so(result));
        }
        if self.unsaid(premises).is_empty() {
            return self.say(lang.since(premises, result));
        }
        let recollection = self.recollect(premises);
        if recollection.is_mixed() {
            self.say(lang.recalled(&recollection));
            self.say(lang.and_so(result));
        } else {
            self.say(lang.recalled_so(&recollection, result));
        }
    }

    /// Gives `result` as what comes of which symbols `premises` put in or out.
    pub fn so_by_count(&mut self, premises: &[Fact], result: &str) {
        if has_a_place(premises) {
            self.then(premises, &self.lang.are_in_so(&symbols_of(premises), result));
        } else {
            self.so(premises, result);
        }
    }

    /// Gives the premises by which too many symbols are `present`, and then a `remark` that counts them.
    pub fn then_too_many(&mut self, present: &[Fact], remark: &str) {
        self.recall(present);
        if has_a_place(present) {
            self.say(self.lang.are_therefore_in(&ascending(&symbols_of(present))));
        }
        self.then(&[], remark);
    }

    /// Gives `premises`, and then a remark that points back at them, such as "that leaves 7".
    pub fn then(&mut self, premises: &[Fact], remark: &str) {
        self.recall(premises);
        self.say(self.lang.remark(remark));
    }

    /// Gives `premises` as what goes against the sentence before.
    pub fn but(&mut self, premises: &[Fact]) {
        let recollection = self.recollect(premises);
        self.say(self.lang.but(&self.lang.recalled(&recollection)));
    }

    /// `symbols` as the subject of what comes of `premises`. They go unnamed where one short clause has named them.
    pub fn subject<'s>(&self, premises: &[Fact], symbols: &'s [char]) -> Subject<'s> {
        let is_plain = !Recollection::new(self.case, premises, &[]).is_mixed() && groups(premises).len() == 1;
        if is_plain { Subject::Same(symbols.len()) } else { Subject::Named(symbols) }
    }

    /// `premise` with its origin, as the reason in a sentence that is about to be said.
    pub fn reason(&mut self, premise: Fact) -> String {
        self.start_afresh();
        let recollection = self.recollect(&[premise]);
        self.lang.recalled(&recollection)
    }

    /// `premise` with its origin, told as what its place holds, for a sentence that is about to be said.
    pub fn reason_by_place(&mut self, premise: Fact) -> String {
        self.start_afresh();
        self.said.push(premise);
        self.lang.recalled(&Recollection::of_the_place(self.case, premise))
    }

    fn recollect(&mut self, premises: &[Fact]) -> Recollection {
        let recollection = Recollection::new(self.case, premises, &self.said[self.train..]);
        self.said.extend(premises);
        recollection
    }

    pub fn is_supposing(&self) -> bool {
        !self.case.supposed.is_empty()
    }

    pub fn is_supposed(&self, fact: Fact) -> bool {
        self.case.origin_of(fact) == Origin::Supposed
    }

    pub fn has_said(&self, premise: Fact) -> bool {
        self.said.contains(&premise)
    }

    pub fn unsaid(&self, premises: &[Fact]) -> Vec<Fact> {
        premises.iter().copied().filter(|&fact| !self.has_said(fact)).collect()
    }

    /// The premises that pass a test.
    pub fn premises(&self, test: impl Fn(Fact) -> bool) -> Vec<Fact> {
        self.premises.iter().copied().filter(|&fact| test(fact)).collect()
    }

    /// The premises by which a symbol that passes a test is in. A place is left out, unless the reader has to match
    /// it with a line of the supposition.
    pub fn present(&self, test: impl Fn(char) -> bool) -> Vec<Fact> {
        let present =
            self.premises(|fact| matches!(fact, Fact::In(_) | Fact::At { .. }) && test(fact.symbol()));
        let told = |fact: Fact| match self.case.origin_of(fact) {
            Origin::Known => Fact::In(fact.symbol()),
            Origin::Supposed | Origin::Found => fact,
        };
        present.into_iter().map(told).collect()
    }

    /// The premises by which a symbol that passes a test is out.
    pub fn absent(&self, test: impl Fn(char) -> bool) -> Vec<Fact> {
        self.premises(|fact| matches!(fact, Fact::Out(symbol) if test(symbol)))
    }

    /// What a clue is called, such as "turn 2".
    pub fn name(&self, cited: &Cited) -> String {
        self.lang.numbered(self.source, &[cited.index])
    }

    /// What a clue's guess is called, which in English is "this guess" where the step has no other.
    pub fn guess_name(&self, cited: &Cited) -> String {
        if self.step.clues().len() == 1 { self.lang.this_guess(cited) } else { self.name(cited) }
    }

    /// A clue's name and its guess.
    pub fn title(&self, cited: &Cited) -> String {
        self.lang.clue_with_guess(&self.name(cited), cited)
    }

    /// Gives a clue with its reply.
    pub fn read(&mut self, cited: &Cited) {
        self.say(self.lang.just_the_reply(&self.reply(cited)));
    }

    /// Gives a clue with its reply, and how many of its symbols are in.
    pub fn count_hits(&mut self, cited: &Cited) {
        self.say(self.lang.reply_so(&self.reply(cited), &self.lang.hits_of(cited.clue)));
    }

    /// Counts the hits of each of `clues`, more briefly where one has as many as the clue before.
    pub fn count_hits_of_each(&mut self, clues: &[Cited]) {
        let mut before = None;
        for cited in clues {
            let hits = cited.clue.score.hits();
            if before.replace(hits) == Some(hits) {
                let as_many = self.lang.has_as_many(hits, cited.clue.guess.kind());
                self.say(self.lang.reply_so(&self.reply(cited), &as_many));
            } else {
                self.count_hits(cited);
            }
        }
    }

    /// "Turn 2 (124) got 1S 1B". In Korean it stops before the copula.
    fn reply(&self, cited: &Cited) -> String {
        let title = self.title(cited);
        let reply = self.lang.short_reply(cited.clue.score);
        // Unannounced, a clue that comes up again would make the reader think that they had lost their place.
        if self.step.clues().len() == 1 && self.case.has_read(&self.name(cited)) {
            self.lang.clue_got_again(&title, &reply)
        } else {
            self.lang.clue_got(&title, &reply)
        }
    }
}

sentences! {
    this_guess(cited: &Cited) { ko: "{guess}"; guess = cited.clue.guess, en: "this guess" }
    clue_with_guess(name: &str, cited: &Cited) {
        ko: "{name}의 {guess}"; guess = cited.clue.guess,
        en: "{name} ({guess})"; guess = cited.clue.guess,
    }
    clue_got(title: &str, reply: &str) { ko: "{title} {reply}"; title = as_topic(title), en: "{title} got {reply}" }
    clue_got_again(title: &str, reply: &str) {
        ko: "다시 {title} 봐요. 판정은 {reply}"; title = with_particle(title, "을", "를"),
        en: "now go back to {title}. It got {reply}",
    }
    just_the_reply(reply: &str) { ko: "{reply}예요", en: "{reply}" }
    reply_so(reply: &str, result: &str) { ko: "{reply}이니, {result}", en: "{reply}, so {result}" }
    has_as_many(count: usize, kind: Kind) {
        ko: "이 중에서도 딱 {count} 정답에 있어요"; count = as_subject(Lang::KO.spelled(count)),
        en: "it also has {amount} secret {symbols}"; amount = in_words(count); symbols = symbol_noun(kind, count),
    }
    are_in_so(symbols: &[char], result: &str) {
        ko: "{names} 정답에 있는 것이니, {result}"; names = as_subject(Lang::KO.listed(symbols)),
        en: "that means {present}, so {result}"; present = Lang::EN.clause(&all_in(symbols)),
    }
    are_therefore_in(symbols: &[char]) {
        ko: "그러니 {names} 모두 정답에 있는 거예요"; names = as_subject(Lang::KO.listed(symbols)),
        en: "so {names} are {all} in"; names = Lang::EN.listed(symbols); all = all_or_both(symbols.len()),
    }
    and_so(result: &str) { ko: "그래서 {result}", en: "so {result}" }
    but(objection: &str) { ko: "그런데 {objection}", en: "but {objection}" }
    remark(remark: &str) { ko: "그러면 {remark}", en: "{remark}" }
}
