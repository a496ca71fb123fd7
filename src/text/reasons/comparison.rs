//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::{all_in, symbols_of};
use super::narrator::Narrator;
use super::phrases::{amount, korean_noun, noun};
use super::weighing::{self, Effect};
use crate::solver::{Comparison, Fact, Role, Step};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let Comparison { role, changed, .. } = comparison;
    narrator.say(counts(narrator, comparison));
    tell_change(narrator, comparison);
    if step.premises.is_empty() {
        each_change_counts(narrator, comparison, &step.facts);
    } else if *role == Role::Hit && comparison.margin() == 0 && changed[0].len() == 1 {
        go_together(narrator, &changed.concat(), &step.facts);
    } else {
        weighing::tell(narrator, comparison, &step.facts);
    }
}

/// The difference is as great as the number of changes.
fn each_change_counts(narrator: &mut Narrator<'_>, comparison: &Comparison, facts: &[Fact]) {
    let lang = narrator.lang;
    let effect = Effect::of(comparison, 0);
    let result = lang.clause(facts);
    match comparison.changed[0].len() {
        1 => narrator.say(lang.one_change_did_it(effect, comparison.role, &result)),
        count => {
            let [hits, misses] = comparison.changed.each_ref().map(|symbols| lang.listed(symbols));
            narrator.say(lang.it_takes_every_change(count, effect, comparison.role, &hits, &misses));
            narrator.so(&[], &result);
        }
    }
}

/// With one of a `pair` swapped for the other and as many hits, the two are in together or out together.
fn go_together(narrator: &mut Narrator<'_>, pair: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let present = narrator.present(|_| true);
    let absent = narrator.absent(|_| true);
    narrator.say(lang.both_or_neither(&lang.listed(pair)));
    if facts.is_empty() {
        narrator.so(&present, &lang.likewise(&all_in(&symbols_of(&absent))));
        narrator.but(&absent);
    } else {
        narrator.so(&[present, absent].concat(), &lang.likewise(facts));
    }
}

/// The hits or the strikes of each clue, the earlier first.
fn counts(narrator: &Narrator<'_>, comparison: &Comparison) -> String {
    let lang = narrator.lang;
    let role = comparison.role;
    let clues = comparison.in_order().map(|side| comparison.clues[side]);
    let [earlier, later] = clues.map(|cited| narrator.title(&cited));
    let [before, after] = clues.map(|cited| role.count_in(cited.clue.score));
    let counts = match before == after {
        true => lang.same_counts(&earlier, &later, role, before),
        false => lang.different_counts(&earlier, &later, role, before, after),
    };
    if role == Role::Hit { lang.counting_hits(&counts) } else { lang.counting_strikes(&counts) }
}

/// Where the guesses differ.
fn tell_change(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    let places = comparison.changed_places();
    if comparison.role == Role::Strike {
        return narrator.say(lang.differ_in(&lang.ordinals(&places)));
    }
    let [earlier, later] = comparison.in_order();
    let mut shared: Vec<_> = comparison.clues[earlier].clue.guess.symbols().collect();
    shared.retain(|symbol| !comparison.changed[earlier].contains(symbol));
    let has_moved = places.len() > comparison.changed[earlier].len();
    let shared = lang.listed(&shared);
    narrator.say(if has_moved { lang.both_have_somewhere(&shared) } else { lang.both_have(&shared) });
    let [dropped, added] = [earlier, later].map(|side| lang.listed(&comparison.changed[side]));
    narrator.say(lang.swapped(&narrator.name(&comparison.clues[later]), &dropped, &added));
}

sentences! {
    counting_hits(counts: &str) {
        ko: "스트라이크와 볼을 합치면 {counts} 맞았어요",
        en: "counting each strike or ball as a hit, {counts}",
    }
    counting_strikes(counts: &str) { ko: "스트라이크만 세면 {counts}예요", en: "{counts}" }
    same_counts(earlier: &str, later: &str, role: Role, count: usize) {
        ko: "{earlier}도 {later}도 {count}개",
        en: "{earlier} and {later} both have {amount}"; amount = amount(count, role),
    }
    different_counts(earlier: &str, later: &str, role: Role, before: usize, after: usize) {
        ko: "{earlier} {before}개, {later} {after}개"; earlier = as_topic(earlier); later = as_topic(later),
        en: "{earlier} has {before}, but {later} has {after}"; before = amount(before, role); after = in_words(after),
    }

    both_have(shared: &str) { ko: "{shared} 양쪽에 다 있어요"; shared = as_topic(shared), en: "both have {shared}" }
    both_have_somewhere(shared: &str) {
        ko: "{shared} 양쪽에 다 있고, 자리만 바뀌어서는 맞은 개수가 달라지지 않아요"; shared = as_topic(shared),
        en: "both have {shared}, and the order makes no difference to the hits",
    }
    swapped(clue: &str, dropped: &str, added: &str) {
        ko: "{clue}에는 {dropped} 대신 {added} 넣었어요"; added = with_particle(added, "을", "를"),
        en: "but {clue} has {added} instead of {dropped}",
    }
    differ_in(places: &[String]) {
        ko: "달라진 곳은 {places} 자리뿐이에요"; places = commas(places),
        en: "they differ only in the {places} {noun}"; noun = if places.len() == 1 { "place" } else { "places" };
            places = Lang::EN.all_of(places),
    }

    one_change_did_it(effect: Effect, role: Role, result: &str) {
        ko: "하나를 바꿨더니 {role} 하나 {verb}, {result}"; role = as_subject(korean_noun(role));
            verb = effect.pick("늘었으니", "줄었으니"),
        en: "that one change {verb} {amount}, so {result}"; verb = effect.pick("gained", "lost"); amount = amount(1, role),
    }
    it_takes_every_change(count: usize, effect: Effect, role: Role, hits: &str, misses: &str) {
        ko: "{count}개를 바꿔서 {count}개가 {verb}, {hits} 모두 {hit} {misses} 모두 {miss} 해요";
            verb = effect.pick("늘어나려면", "줄어들려면"); hits = as_topic(hits); misses = as_topic(misses);
            hit = if role == Role::Hit { "맞고" } else { "스트라이크이고" };
            miss = if role == Role::Hit { "틀려야" } else { "스트라이크가 아니어야" },
        en: "only {changes} changed, and the {role} went {way} by {changes}, so {hits} are {role} and {misses} are not";
            changes = in_words(count); way = effect.pick("up", "down");
            role = noun(role, count),
    }
    both_or_neither(pair: &str) {
        ko: "그중 하나만 정답에 있다면 개수가 달라졌을 테니, {pair} 둘 다 있거나 둘 다 없어요"; pair = as_topic(pair),
        en: "the number of hits stayed the same, so {pair} are either both in or both out",
    }
}
