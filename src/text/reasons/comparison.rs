//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::{all_in, as_guessed, symbols_of};
use super::korean::{self, Ending};
use super::narrator::Narrator;
use super::phrases::{amount, symbol_noun};
use super::{english, weighing};
use crate::rules::baseball::Kind;
use crate::solver::{Comparison, Fact, Role, Step};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let changes = comparison.changed[0].len();
    let does_each_count = comparison.margin() == changes.cast_signed();
    if changes > 1 && !does_each_count {
        return weighing::tell(narrator, comparison, &step.facts);
    }
    tell_counts(narrator, comparison);
    tell_change(narrator, comparison);
    if does_each_count {
        each_change_counts(narrator, comparison, step);
    } else {
        change_does_nothing(narrator, comparison, step);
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
    if comparison.changed_places().len() > comparison.changed[0].len() {
        narrator.say(lang.never_mind_the_order(comparison.clues[0].clue.guess.kind()));
    }
    narrator.say(lang.swapped(&lang.listed(&comparison.shared()), &name, &dropped, &added));
}

/// The difference is as great as the number of changes, so all of the first clue's own symbols count, and none of
/// the second's.
fn each_change_counts(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let Comparison { role, clues, changed: [right, wrong], .. } = comparison;
    let [before, after] = comparison.in_order().map(|side| comparison.counts()[side]);
    let guess = clues[0].clue.guess;
    if *role == Role::Hit {
        let is_gain = before < after;
        let (old, new) = if is_gain { (wrong, right) } else { (right, wrong) };
        narrator.say(lang.count_moved(before, after, guess.kind()));
        narrator.say(lang.old_and_new(old, new, is_gain, guess.kind()));
    } else {
        narrator.say(lang.changes_did_it(right.len(), &narrator.name(&clues[0]), &lang.listed(right)));
        narrator.so(&[], &lang.clause(&as_guessed(guess, right)));
    }
    if step.facts.is_empty() {
        narrator.but(&step.premises);
    }
}

/// One symbol is swapped for another, and the count stays the same.
fn change_does_nothing(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let pair = comparison.in_order().map(|side| comparison.changed[side][0]);
    if comparison.role == Role::Strike {
        return neither_is_a_strike(narrator, comparison, step, pair);
    }

    let present = narrator.present(|_| true);
    let absent = narrator.absent(|_| true);
    narrator.say(lang.both_or_neither(&lang.listed(&pair), comparison.clues[0].clue.guess.kind()));
    let premises = if present.is_empty() { &absent } else { &present };
    let facts = if step.facts.is_empty() { all_in(&symbols_of(&absent)) } else { step.facts.clone() };
    match premises[..] {
        // A place has to be turned into "in" before the other symbol can be in too.
        [Fact::At { symbol, .. }] => {
            narrator.then(premises, &lang.is_in_so(&lang.symbol(symbol), &lang.likewise(&facts)));
        }
        _ => narrator.so(premises, &lang.likewise(&facts)),
    }
    if step.facts.is_empty() {
        narrator.but(&absent);
    }
}

/// The `pair` stand in the one place where the guesses differ, and the strikes are the same.
fn neither_is_a_strike(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step, pair: [char; 2]) {
    let lang = narrator.lang;
    if step.facts.is_empty() {
        let [fewer, more] = comparison.clues.each_ref().map(|cited| narrator.name(cited));
        narrator.so(&step.premises, &lang.would_have_one_more(&more, &fewer));
        return narrator.say(lang.but_they_have_as_many());
    }
    let place = comparison.changed_places()[0];
    narrator.say(lang.would_be_one_more_strike(&lang.either(&pair)));
    narrator.so(&[], &lang.clause(&pair.map(|symbol| Fact::NotAt { place, symbol })));
}

sentences! {
    same_strikes(earlier: &str, later: &str, count: usize) {
        ko: "{earlier}도 {later}도 스트라이크가 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "{earlier} and {later} each got {amount}"; amount = amount(count, Role::Strike),
    }
    different_strikes(earlier: &str, later: &str, before: usize, after: usize) {
        ko: "{earlier} 스트라이크가 {before}이고, {later} {after}"; earlier = as_topic(earlier); later = as_topic(later);
            before = Lang::KO.spelled(before); after = copula(Lang::KO.spelled(after)),
        en: "{earlier} got {before}, and {later} got {after}"; before = amount(before, Role::Strike); after = in_words(after),
    }

    never_mind_the_order(kind: Kind) {
        ko: "자리는 생각하지 말고, 어떤 {symbols} 썼는지만 봐요"; symbols = with_particle(Lang::KO.kind(kind), "을", "를"),
        en: "ignore the places, and look only at which {symbols} were used"; symbols = Lang::EN.kind(kind),
    }
    swapped(shared: &str, clue: &str, dropped: &str, added: &str) {
        ko: "{shared} 양쪽에 다 썼고, {clue}에는 {dropped} 대신 {added} 넣었어요"; shared = as_topic(shared);
            added = with_particle(added, "을", "를"),
        en: "both guesses have {shared}, but {clue} has {added} instead of {dropped}",
    }
    differ_in(places: &[String]) {
        ko: "달라진 곳은 {places} 자리뿐이에요"; places = commas(places),
        en: "they differ only in the {places} {noun}"; noun = if places.len() == 1 { "place" } else { "places" };
            places = Lang::EN.all_of(places),
    }

    count_moved(before: usize, after: usize, kind: Kind) {
        ko: "{symbols} {changes} 바꿨더니 맞은 것이 {before}에서 {after}로 {verb}"; symbols = Lang::KO.kind(kind);
            changes = with_particle(Lang::KO.spelled(before.abs_diff(after)), "을", "를");
            verb = if before < after { "늘었어요" } else { "줄었어요" }; before = Lang::KO.spelled(before); after = Lang::KO.spelled(after),
        en: "changing just {changes} {symbols} took us from {before} of the secret's {all} {way} to {after}";
            changes = in_words(before.abs_diff(after)); symbols = symbol_noun(kind, before.abs_diff(after)); all = Lang::EN.kind(kind);
            way = if before < after { "up" } else { "down" }; before = in_words(before); after = in_words(after),
    }
    old_and_new(old: &[char], new: &[char], is_gain: bool, kind: Kind) {
        ko: "그러니 새로 넣은 {new} {is_new}고, 뺀 {old} {is_old}어요"; new = as_topic(Lang::KO.listed(new));
            old = as_topic(Lang::KO.listed(old)); is_new = if is_gain { "있" } else { "없" }; is_old = if is_gain { "없" } else { "있" },
        en: "so the new {symbols} ({new}) {are} {is_new}, and the old {symbols} ({old}) {are} {is_old}";
            symbols = symbol_noun(kind, new.len()); are = english::is_or_are(new.len());
            new = Lang::EN.listed(new); old = Lang::EN.listed(old);
            is_new = if is_gain { "in" } else { "out" }; is_old = if is_gain { "out" } else { "in" },
    }
    changes_did_it(count: usize, clue: &str, symbols: &str) {
        ko: "{clue}에서 더 나온 스트라이크 {count} 거기에 놓은 {symbols}일 수밖에 없어요"; count = as_topic(Lang::KO.spelled(count)),
        en: "{clue} has {symbols} there, so {extra}";
            extra = if count == 1 { "that must be its extra strike".into() } else { format!("those must be its {} extra strikes", in_words(count)) },
    }
    would_have_one_more(more: &str, fewer: &str) {
        ko: "{more}의 스트라이크가 {fewer}보다 하나 더 많아야 해요",
        en: "{more} should have one more strike than {fewer}",
    }
    but_they_have_as_many() { ko: "그런데 개수가 같아요", en: "but they have the same number" }
    would_be_one_more_strike(pair: &str) {
        ko: "{pair} 그 자리에 맞았다면 한쪽의 스트라이크가 더 많았을 거예요"; pair = as_subject(pair),
        en: "if {pair} belonged there, one guess would have more strikes than the other",
    }
    both_or_neither(pair: &str, kind: Kind) {
        ko: "{pair} 중 하나만 정답에 있다면 맞은 개수가 달라졌을 거예요. 그런데 개수가 같으니, 둘 다 있거나 둘 다 없어요",
        en: "if only one of {pair} were in, one guess would have more of the secret's {symbols} than the other. But they have the same number, so {pair} are both in or both out";
            symbols = Lang::EN.kind(kind),
    }
    is_in_so(symbol: &str, result: &str) {
        ko: "{symbol} 정답에 있는 것이니, {result}"; symbol = as_subject(symbol),
        en: "that means {symbol} is in, so {result}",
    }
    likewise(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::likewise(facts, Ending::Final),
        en: "{facts} too"; facts = english::statement(facts),
    }
}
