//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::{all_in, all_out, symbols_of};
use super::korean::{self, Ending};
use super::narrator::Narrator;
use super::phrases::{amount, symbol_noun};
use super::strikes::as_guessed;
use super::{english, weighing};
use crate::rules::baseball::Kind;
use crate::solver::{Comparison, Fact, Role, Step};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    tell_counts(narrator, comparison);
    let changes = comparison.changed[0].len();
    if comparison.margin() == changes.cast_signed() {
        tell_change(narrator, comparison);
        each_change_counts(narrator, comparison, step);
    } else if changes == 1 {
        tell_change(narrator, comparison);
        change_does_nothing(narrator, comparison, step);
    } else {
        weighing::tell(narrator, comparison, &step.facts);
    }
}

/// The hits or the strikes of each clue, the earlier first.
fn tell_counts(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    let clues = comparison.in_order().map(|side| comparison.clues[side]);
    if comparison.role == Role::Hit {
        return narrator.count_hits(&clues);
    }
    let [earlier, later] = clues.map(|cited| narrator.title(&cited));
    narrator.say(match comparison.in_order().map(|side| comparison.counts()[side]) {
        [before, after] if before == after => lang.same_strikes(&earlier, &later, before),
        [before, after] => lang.different_strikes(&earlier, &later, before, after),
    });
}

/// Where the guesses differ.
fn tell_change(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    if comparison.role == Role::Strike {
        return narrator.say(lang.differ_in(&lang.ordinals(&comparison.changed_places())));
    }
    let [earlier, later] = comparison.in_order();
    let [dropped, added] = [earlier, later].map(|side| lang.listed(&comparison.changed[side]));
    let name = narrator.name(&comparison.clues[later]);
    narrator.say(lang.swapped(&lang.listed(&comparison.shared()), &name, &dropped, &added));
}

/// The difference is as great as the number of changes, so all of the first clue's own symbols count, and none of
/// the second's.
fn each_change_counts(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let Comparison { role, clues, changed: [right, wrong], .. } = comparison;
    let [before, after] = comparison.in_order().map(|side| comparison.counts()[side]);
    let guess = clues[0].clue.guess;
    let facts = if *role == Role::Hit {
        narrator.say(lang.swaps_did_it(before, after, guess.kind()));
        [all_in(right), all_out(wrong)].concat()
    } else {
        narrator.say(lang.changes_did_it(right.len(), &narrator.name(&clues[0]), &lang.listed(right)));
        as_guessed(guess, right)
    };
    narrator.so(&[], &lang.clause(&facts));
    if step.facts.is_empty() {
        narrator.but(&step.premises);
    }
}

/// One symbol is swapped for another, and the count stays the same.
fn change_does_nothing(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let pair = comparison.in_order().map(|side| comparison.changed[side][0]);
    if comparison.role == Role::Strike {
        let place = comparison.changed_places()[0];
        let barred = pair.map(|symbol| Fact::NotAt { place, symbol });
        narrator.say(lang.would_be_one_more_strike(&lang.either(&pair)));
        narrator.so(&[], &lang.clause(&barred));
        if step.facts.is_empty() {
            narrator.but(&step.premises);
        }
        return;
    }

    let present = narrator.present(|_| true);
    let absent = narrator.absent(|_| true);
    narrator.say(lang.both_or_neither(&lang.listed(&pair), comparison.clues[0].clue.guess.kind()));
    let premises = if present.is_empty() { &absent } else { &present };
    let facts = if step.facts.is_empty() { all_in(&symbols_of(&absent)) } else { step.facts.clone() };
    // A place has to be turned into "in" before the other symbol can be in too.
    let has_a_place = premises.iter().any(|fact| fact.place().is_some());
    narrator.so(premises, &if has_a_place { lang.clause(&all_in(&pair)) } else { lang.likewise(&facts) });
    if step.facts.is_empty() {
        narrator.but(&absent);
    }
}

impl Lang {
    /// The hits went from `before` to `after`, with as many symbols changed.
    fn swaps_did_it(self, before: usize, after: usize, kind: Kind) -> String {
        let [right, wrong] = self.pick(["맞는", "틀린"], ["right", "wrong"]);
        let [dropped, added] = if before < after { [wrong, right] } else { [right, wrong] };
        let trade = match before.abs_diff(after) {
            1 => self.traded_one(dropped, added, kind),
            count => self.traded_several(count, dropped, added, kind),
        };
        self.count_moved(before, after, kind, &trade)
    }
}

sentences! {
    same_strikes(earlier: &str, later: &str, count: usize) {
        ko: "{earlier}도 {later}도 스트라이크가 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "{earlier} and {later} each got {amount}"; amount = amount(count, Role::Strike),
    }
    different_strikes(earlier: &str, later: &str, before: usize, after: usize) {
        ko: "스트라이크가 {earlier} {before}, {later} {after}"; earlier = as_topic(earlier); later = as_topic(later);
            before = Lang::KO.spelled(before); after = copula(Lang::KO.spelled(after)),
        en: "{earlier} got {before}, and {later} got {after}"; before = amount(before, Role::Strike); after = in_words(after),
    }

    swapped(shared: &str, clue: &str, dropped: &str, added: &str) {
        ko: "{shared} 양쪽에 다 있고, {clue}에는 {dropped} 대신 {added} 넣었어요"; shared = as_topic(shared);
            added = with_particle(added, "을", "를"),
        en: "both guesses have {shared}, but {clue} has {added} instead of {dropped}",
    }
    differ_in(places: &[String]) {
        ko: "달라진 곳은 {places} 자리뿐이에요"; places = commas(places),
        en: "they differ only in the {places} {noun}"; noun = if places.len() == 1 { "place" } else { "places" };
            places = Lang::EN.all_of(places),
    }

    count_moved(before: usize, after: usize, kind: Kind, result: &str) {
        ko: "{symbols} {changes} 바꿨더니 정답에 있는 것이 {before}에서 {after}로 {verb}. 그러니 {result}";
            symbols = Lang::KO.kind(kind); changes = with_particle(Lang::KO.spelled(before.abs_diff(after)), "을", "를");
            verb = if before < after { "늘었어요" } else { "줄었어요" }; before = Lang::KO.spelled(before); after = Lang::KO.spelled(after),
        en: "the number of right {symbols} {verb} from {before} to {after}, so {result}"; symbols = Lang::EN.kind(kind);
            verb = if before < after { "rose" } else { "fell" }; before = in_words(before); after = in_words(after),
    }
    traded_one(dropped: &str, added: &str, kind: Kind) {
        ko: "뺀 것은 {dropped} {symbol}이고, 넣은 것은 {added} {is}"; symbol = Lang::KO.kind(kind); is = copula(Lang::KO.kind(kind)),
        en: "we took away a {dropped} {symbol} and added a {added} one"; symbol = symbol_noun(kind, 1),
    }
    traded_several(count: usize, dropped: &str, added: &str, kind: Kind) {
        ko: "뺀 것은 모두 {dropped} {symbol}이고, 넣은 것은 모두 {added} {is}"; symbol = Lang::KO.kind(kind); is = copula(Lang::KO.kind(kind)),
        en: "we took away {count} {dropped} {symbols} and added {count} {added} ones"; count = in_words(count); symbols = Lang::EN.kind(kind),
    }
    changes_did_it(count: usize, clue: &str, symbols: &str) {
        ko: "{clue}에서 더 나온 스트라이크 {count} 거기에 놓은 {symbols}일 수밖에 없어요"; count = as_topic(Lang::KO.spelled(count)),
        en: "{clue} has {symbols} there, so {extra}";
            extra = if count == 1 { "that must be its extra strike".into() } else { format!("those must be its {} extra strikes", in_words(count)) },
    }
    would_be_one_more_strike(pair: &str) {
        ko: "{pair} 그 자리에 맞았다면 한쪽의 스트라이크가 더 많았을 거예요"; pair = as_subject(pair),
        en: "if {pair} belonged there, one guess would have more strikes than the other",
    }
    both_or_neither(pair: &str, kind: Kind) {
        ko: "그래도 정답에 있는 {symbols}의 개수는 그대로이니, {pair} 둘 다 있거나 둘 다 없어요"; pair = as_topic(pair);
            symbols = Lang::KO.kind(kind),
        en: "the number of right {symbols} stayed the same, so {pair} are either both in or both out"; symbols = Lang::EN.kind(kind),
    }
    likewise(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::likewise(facts, Ending::Final),
        en: "{facts} too"; facts = english::statement(facts),
    }
}
