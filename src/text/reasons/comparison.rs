//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::{all_in, all_out, as_guessed, symbols_of};
use super::korean::{self, Ending};
use super::narrator::Narrator;
use super::phrases::{amount, by_name, kind_of, symbol_noun};
use super::{english, weighing};
use crate::rules::baseball::{Code, Kind};
use crate::solver::{Comparison, Fact, Role, Step};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let changes = comparison.changed[0].len();
    let does_each_count = comparison.margin() == changes.cast_signed();
    let is_weighed = changes > 1 && !does_each_count;
    // A long comparison has to say what it is about, and so does one among the lines of a supposition.
    if is_weighed || narrator.is_supposing() {
        let [earlier, later] = comparison.earlier_first(comparison.clues).map(|cited| narrator.name(&cited));
        narrator.say(narrator.lang.let_us_compare(&earlier, &later));
    }
    if is_weighed {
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
    let clues = comparison.earlier_first(comparison.clues);
    if comparison.role == Role::Hit {
        return narrator.count_hits_of_each(&clues);
    }
    let [earlier, later] = clues.map(|cited| narrator.title(&cited));
    narrator.say(match comparison.earlier_first(comparison.counts()) {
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
    let [earlier, later] = comparison.earlier_first(comparison.clues);
    let guesses = [earlier.clue.guess, later.clue.guess];
    let name = narrator.name(&later);
    if comparison.changed_places().len() > comparison.changed[0].len() {
        narrator.say(lang.never_mind_the_order(guesses[0].kind()));
    }
    let [dropped, added] = comparison.earlier_first(comparison.changed.each_ref());
    narrator.say(lang.swapped(&lang.listed(&comparison.shared()), &name, guesses, dropped, added));
}

/// The difference is as great as the number of changes, so all of the first clue's own symbols count, and none of
/// the second's.
fn each_change_counts(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let Comparison { role, clues, changed: [right, wrong], .. } = comparison;
    let [before, after] = comparison.earlier_first(comparison.counts());
    let guess = clues[0].clue.guess;
    if *role == Role::Hit {
        let [more, fewer] = clues.each_ref().map(|cited| narrator.name(cited));
        narrator.say(lang.count_moved(&more, &fewer, before, after, guess.kind()));
        narrator.say(lang.old_and_new(right, wrong, [&more, &fewer], before < after));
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

    let pair = swapped_pair(comparison);
    let present = narrator.present(|_| true);
    let absent = narrator.absent(|_| true);
    narrator.say(lang.both_or_neither(&pair));
    let premises = if present.is_empty() { &absent } else { &present };
    let facts = if step.facts.is_empty() { all_in(&symbols_of(&absent)) } else { step.facts.clone() };
    narrator.so_by_count(premises, &lang.likewise(&facts));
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
        narrator.say(lang.would_have_one_more(&more, &fewer));
        return narrator.say(lang.but_they_have_as_many());
    }
    let pair = swapped_pair(comparison);
    let place = comparison.changed_places()[0];
    narrator.say(lang.would_be_one_more_strike(&lang.either(&pair)));
    narrator.so(&[], &lang.clause(&pair.map(|symbol| Fact::NotAt { place, symbol })));
}

/// The one symbol in which each guess differs from the other, the earlier first.
fn swapped_pair(comparison: &Comparison) -> [char; 2] {
    comparison.earlier_first(comparison.changed.each_ref()).map(|symbols| symbols[0])
}

/// "스트라이크가 하나 있", "스트라이크가 없", before an ending.
fn has_strikes_in_korean(count: usize) -> String {
    if count == 0 {
        "스트라이크가 없".into()
    } else {
        format!("스트라이크가 {} 있", Lang::KO.spelled(count))
    }
}

sentences! {
    let_us_compare(earlier: &str, later: &str) {
        ko: "{earlier}와 {later}를 비교해 봐요",
        en: "let's compare {earlier} with {later}",
    }
    same_strikes(earlier: &str, later: &str, count: usize) {
        ko: "{earlier}도 {later}도 {count}어요"; count = has_strikes_in_korean(count),
        en: "{earlier} and {later} each got {amount}"; amount = amount(count, Role::Strike),
    }
    different_strikes(earlier: &str, later: &str, before: usize, after: usize) {
        ko: "{earlier} {before}고, {later} {after}어요"; earlier = as_topic(earlier); later = as_topic(later);
            before = has_strikes_in_korean(before); after = has_strikes_in_korean(after),
        en: "{earlier} got {before}, and {later} got {after}"; before = amount(before, Role::Strike); after = in_words(after),
    }

    never_mind_the_order(kind: Kind) {
        ko: "자리는 생각하지 말고, 어떤 {symbols} 썼는지만 봐요"; symbols = with_particle(Lang::KO.kind(kind), "을", "를"),
        en: "places do not matter here",
    }
    swapped(shared: &str, later: &str, guesses: [Code; 2], dropped: &[char], added: &[char]) {
        ko: "{shared} 양쪽에 다 썼고, {later}에는 {dropped} 대신 {added} 넣었어요"; shared = as_topic(shared);
            dropped = Lang::KO.listed(dropped); added = with_particle(Lang::KO.listed(added), "을", "를"),
        en: "both guesses use {shared}. The only difference is that {one} has {dropped}, while {other} has {added}";
            one = guesses[0]; other = guesses[1]; dropped = by_name(dropped); added = by_name(added),
    }
    differ_in(places: &[String]) {
        ko: "달라진 곳은 {places} 자리뿐이에요"; places = commas(places),
        en: "they differ only in the {places} {noun}"; noun = if places.len() == 1 { "place" } else { "places" };
            places = Lang::EN.all_of(places),
    }

    count_moved(more: &str, fewer: &str, before: usize, after: usize, kind: Kind) {
        ko: "{symbols} {changes} 바꿨더니 맞은 것이 {before}에서 {after}로 {verb}"; symbols = Lang::KO.kind(kind);
            changes = with_particle(Lang::KO.spelled(before.abs_diff(after)), "을", "를");
            verb = if before < after { "늘었어요" } else { "줄었어요" }; before = Lang::KO.spelled(before); after = Lang::KO.spelled(after),
        en: "{more} has {margin} more secret {symbols} than {fewer}"; margin = in_words(before.abs_diff(after));
            symbols = symbol_noun(kind, before.abs_diff(after)),
    }
    old_and_new(right: &[char], wrong: &[char], names: [&str; 2], is_gain: bool) {
        ko: "그러니 {one} {right} 정답에 있어야 해요. {other} {either}도 정답에 있다면 {so_much}{verb}지 않았을 테니, {wrong} 없어야 해요";
            one = if is_gain { "새로 넣은" } else { "뺀" }; other = if is_gain { "뺀" } else { "새로 넣은" };
            so_much = if right.len() == 1 { "개수가 ".into() } else { Lang::KO.spelled(right.len()).to_string() + "나 " };
            verb = if is_gain { "늘" } else { "줄" };
            either = Lang::KO.either(wrong); right = as_topic(Lang::KO.listed(right)); wrong = as_topic(Lang::KO.listed(wrong)),
        en: "the extra {count} can only be {extra}, so {present}. If {either} were in too, {otherwise}. But {denial}, so {absent}";
            count = in_words(right.len()); extra = by_name(right); either = Lang::EN.either(wrong);
            otherwise = match right.len() {
                1 => format!("both guesses would have the same number of secret {}", Lang::EN.kind(kind_of(right))),
                count => format!("{} could not have {} more secret {} than {}", names[0], in_words(count), Lang::EN.kind(kind_of(right)), names[1]),
            };
            denial = if right.len() == 1 { "they do not" } else { "it does" };
            present = english::statement(&all_in(right)); absent = english::statement(&all_out(wrong)),
    }
    changes_did_it(count: usize, clue: &str, symbols: &str) {
        ko: "{clue}에서 더 나온 스트라이크 {count} 거기에 놓은 {symbols}일 수밖에 없어요"; count = as_topic(Lang::KO.spelled(count)),
        en: "{clue} has {symbols} there, so {extra}";
            extra = if count == 1 { "that must be its extra strike".into() } else { format!("those must be its {} extra strikes", in_words(count)) },
    }
    only_one_is_a_strike(more: &str, strike: &str, fewer: &str, miss: &str) {
        ko: "{more}의 {strike} 스트라이크이고 {fewer}의 {miss} 스트라이크가 아니에요"; strike = as_topic(strike); miss = as_topic(miss),
        en: "the {strike} in {more} is a strike, and the {miss} in {fewer} is not",
    }
    would_have_one_more(more: &str, fewer: &str) {
        ko: "나머지 자리는 똑같으니, {more}의 스트라이크가 {fewer}보다 하나 더 많아야 해요",
        en: "the other places are the same, so {more} should have one more strike than {fewer}",
    }
    but_they_have_as_many() { ko: "그런데 스트라이크 개수가 같아요", en: "but they got the same number of strikes" }
    would_be_one_more_strike(pair: &str) {
        ko: "{pair} 그 자리에 맞았다면 한쪽의 스트라이크가 더 많았을 거예요"; pair = as_subject(pair),
        en: "if {pair} belonged there, one guess would have more strikes than the other",
    }
    both_or_neither(pair: &[char]) {
        ko: "그래도 맞은 개수가 늘지도 줄지도 않았으니, {names} 둘 다 정답에 있거나 둘 다 없어요"; names = as_topic(Lang::KO.listed(pair)),
        en: "yet both guesses have the same number of secret {symbols}, so {names} are either both in or both out";
            symbols = Lang::EN.kind(kind_of(pair)); names = Lang::EN.listed(pair),
    }
    likewise(facts: &[Fact]) {
        ko: "{facts}"; facts = korean::likewise(facts, Ending::Final),
        en: "{facts} too"; facts = english::statement(facts),
    }
}
