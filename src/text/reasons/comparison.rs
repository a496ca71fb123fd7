//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::as_guessed;
use super::narrator::Narrator;
use super::phrases::{amount, kind_of, symbol_noun};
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
    // A supposition's lines run on, so a new one has to say what it is about.
    if narrator.is_supposing() {
        let [earlier, later] = comparison.in_order().map(|side| narrator.name(&comparison.clues[side]));
        narrator.say(narrator.lang.let_us_compare(&earlier, &later));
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
        return clues.iter().for_each(|cited| narrator.count_hits(cited));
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
    if comparison.role == Role::Strike {
        return neither_is_a_strike(narrator, comparison, step);
    }

    // The clue whose own symbol is known shows how many of the shared symbols are in. That settles the other's.
    let present = narrator.present(|_| true);
    let absent = narrator.absent(|_| true);
    let [first, second] = comparison.clues.each_ref().map(|cited| narrator.name(cited));
    let [own, rival] = comparison.changed.each_ref().map(|symbols| lang.listed(symbols));
    let (count, shared) = (comparison.counts()[0], comparison.shared());
    let kind = kind_of(&shared);
    if present.is_empty() {
        narrator.so_by_count(&absent, &lang.are_among(&first, count, false, &shared));
        narrator.say(lang.are_in_too(&second, count, &shared));
        return narrator.say(lang.has_no_more(&second, count, &rival, kind));
    }
    narrator.so_by_count(&present, &lang.are_among(&second, count - 1, true, &shared));
    narrator.say(lang.are_in_too(&first, count - 1, &shared));
    narrator.say(lang.needs_one_more(&first, count, &own, kind));
    if step.facts.is_empty() {
        narrator.but(&absent);
    }
}

/// The guesses differ in one place, and their strikes are the same.
fn neither_is_a_strike(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    if step.facts.is_empty() {
        let [fewer, more] = comparison.clues.each_ref().map(|cited| narrator.name(cited));
        let [miss, strike] = comparison.changed.each_ref().map(|symbols| lang.listed(symbols));
        narrator.so(&step.premises, &lang.only_one_is_a_strike(&more, &strike, &fewer, &miss));
        narrator.then(&[], &lang.would_have_one_more(&more, &fewer));
        return narrator.say(lang.but_they_have_as_many());
    }
    let pair = comparison.in_order().map(|side| comparison.changed[side][0]);
    let place = comparison.changed_places()[0];
    narrator.say(lang.would_be_one_more_strike(&lang.either(&pair)));
    narrator.so(&[], &lang.clause(&pair.map(|symbol| Fact::NotAt { place, symbol })));
}

sentences! {
    let_us_compare(earlier: &str, later: &str) {
        ko: "{earlier}와 {later}를 비교해 봐요",
        en: "let's compare {earlier} with {later}",
    }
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
        en: "we replaced just {changes} {swapped}, and the guess went from {before} secret {symbols} to {after}";
            changes = in_words(before.abs_diff(after)); swapped = symbol_noun(kind, before.abs_diff(after));
            symbols = symbol_noun(kind, before);
            before = if before == 0 { "no".into() } else { in_words(before) }; after = in_words(after),
    }
    old_and_new(old: &[char], new: &[char], is_gain: bool, kind: Kind) {
        ko: "그러려면 새로 넣은 {new} 정답에 {is_new}고, 뺀 {old} 정답에 {is_old}어야 해요"; new = as_topic(Lang::KO.listed(new));
            old = as_topic(Lang::KO.listed(old)); is_new = if is_gain { "있" } else { "없" }; is_old = if is_gain { "없" } else { "있" },
        en: "that can only happen if the new {symbols} ({new}) {are} {is_new} and the old {symbols} ({old}) {are} {is_old}";
            symbols = symbol_noun(kind, new.len()); are = english::is_or_are(new.len());
            new = Lang::EN.listed(new); old = Lang::EN.listed(old);
            is_new = if is_gain { "in" } else { "out" }; is_old = if is_gain { "out" } else { "in" },
    }
    changes_did_it(count: usize, clue: &str, symbols: &str) {
        ko: "{clue}에서 더 나온 스트라이크 {count} 거기에 놓은 {symbols}일 수밖에 없어요"; count = as_topic(Lang::KO.spelled(count)),
        en: "{clue} has {symbols} there, so {extra}";
            extra = if count == 1 { "that must be its extra strike".into() } else { format!("those must be its {} extra strikes", in_words(count)) },
    }
    only_one_is_a_strike(more: &str, strike: &str, fewer: &str, miss: &str) {
        ko: "{more}의 {strike} 스트라이크이고 {fewer}의 {miss} 아니에요"; strike = as_topic(strike); miss = as_topic(miss),
        en: "the {strike} in {more} is a strike, and the {miss} in {fewer} is not",
    }
    would_have_one_more(more: &str, fewer: &str) {
        ko: "{more}의 스트라이크가 {fewer}보다 하나 더 많아야 해요",
        en: "then {more} should have one more strike than {fewer}",
    }
    but_they_have_as_many() { ko: "그런데 개수가 같아요", en: "but they have the same number" }
    would_be_one_more_strike(pair: &str) {
        ko: "{pair} 그 자리에 맞았다면 한쪽의 스트라이크가 더 많았을 거예요"; pair = as_subject(pair),
        en: "if {pair} belonged there, one guess would have more strikes than the other",
    }
    are_among(clue: &str, count: usize, are_the_rest: bool, shared: &[char]) {
        ko: "{clue}에서 맞은 {what} {count} {names} 중에 있어요"; what = if are_the_rest { "나머지" } else { "것" };
            count = as_topic(Lang::KO.spelled(count)); names = Lang::KO.listed(shared),
        en: "the {which} secret {symbols} in {clue} must come from {names}";
            which = if are_the_rest { "other".into() } else { in_words(count) };
            symbols = symbol_noun(kind_of(shared), count); names = Lang::EN.listed(shared),
    }
    are_in_too(clue: &str, count: usize, shared: &[char]) {
        ko: "{names} {clue}에도 썼어요"; names = as_topic(Lang::KO.listed(shared)),
        en: "{those} {symbols} {are} in {clue} too"; those = if count == 1 { "that" } else { "those" };
            symbols = symbol_noun(kind_of(shared), count); are = english::is_or_are(count),
    }
    has_no_more(clue: &str, count: usize, symbol: &str, kind: Kind) {
        ko: "{symbol}까지 정답에 있으면 {clue}에서 맞은 것이 {more} 되니, {name} 정답에 없어요"; name = as_topic(symbol);
            more = as_subject(Lang::KO.spelled(count + 1)),
        en: "{clue} has only {amount} secret {symbols}, so there is no room for another. That means {symbol} is out";
            amount = in_words(count); symbols = symbol_noun(kind, count),
    }
    needs_one_more(clue: &str, count: usize, symbol: &str, kind: Kind) {
        ko: "{clue}에서 맞은 것이 {count} 되려면, 남은 {symbol}도 정답에 있어야 해요"; count = as_subject(Lang::KO.spelled(count)),
        en: "but {clue} has {count} secret {symbols}, so it needs one more. That can only be {symbol}, so {symbol} is in";
            count = in_words(count); symbols = Lang::EN.kind(kind),
    }
}
