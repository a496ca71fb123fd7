//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::{all_in, symbols_of};
use super::narrator::Narrator;
use super::phrases::{amount, korean_noun};
use super::weighing::{self, Effect};
use crate::solver::{Comparison, Fact, Role, Step};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let Comparison { role, changed, .. } = comparison;
    narrator.say(counts(narrator, comparison));
    narrator.say(change(narrator, comparison));
    if step.premises.is_empty() {
        let effect = Effect::of(comparison, 0);
        if changed[0].len() > 1 {
            narrator.say(lang.one_change_at_most(effect, *role));
        }
        narrator.say(lang.each_change_counts(changed[0].len(), effect, *role, &lang.clause(&step.facts)));
    } else if *role == Role::Hit && comparison.margin() == 0 && changed[0].len() == 1 {
        go_together(narrator, &changed.concat(), &step.facts);
    } else {
        weighing::tell(narrator, comparison, &step.facts);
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
fn change(narrator: &Narrator<'_>, comparison: &Comparison) -> String {
    let lang = narrator.lang;
    if comparison.role == Role::Strike {
        return lang.differ_in(&lang.ordinals(&comparison.changed_places()));
    }
    let [earlier, later] = comparison.in_order();
    let mut shared: Vec<_> = comparison.clues[earlier].clue.guess.symbols().collect();
    shared.retain(|symbol| !comparison.changed[earlier].contains(symbol));
    let [dropped, added] = [earlier, later].map(|side| lang.listed(&comparison.changed[side]));
    lang.swapped(&lang.listed(&shared), &dropped, &added, &narrator.name(&comparison.clues[later]))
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

    swapped(shared: &str, dropped: &str, added: &str, later: &str) {
        ko: "{shared} 양쪽에 다 있고, {later}에는 {dropped} 대신 {added} 넣었을 뿐이에요"; shared = as_topic(shared);
            added = with_particle(added, "을", "를"),
        en: "they share {shared}, but {later} has {added} instead of {dropped}",
    }
    differ_in(places: &[String]) {
        ko: "달라진 곳은 {places} 자리뿐이에요"; places = commas(places),
        en: "they differ only in the {places} {noun}"; noun = if places.len() == 1 { "place" } else { "places" };
            places = Lang::EN.all_of(places),
    }

    one_change_at_most(effect: Effect, role: Role) {
        ko: "하나를 바꾸면 개수는 하나까지만 {verb} 수 있어요"; verb = effect.pick("늘", "줄"),
        en: "each change can {verb} {amount} at most"; verb = effect.pick("gain", "lose"); amount = amount(1, role),
    }
    each_change_counts(count: usize, effect: Effect, role: Role, result: &str) {
        ko: "{changed} 바꿨더니 {role} {gained} {verb}, {result}"; role = as_subject(korean_noun(role));
            changed = with_particle(Lang::KO.spelled(count), "을", "를");
            gained = Lang::KO.spelled(count); verb = effect.pick("늘었으니", "줄었으니"),
        en: "{changes} {verb} {amount}, so {result}"; amount = amount(count, role);
            changes = if count == 1 { "that one change".into() } else { format!("those {} changes", in_words(count)) };
            verb = effect.pick("gained", "lost"),
    }
    both_or_neither(pair: &str) {
        ko: "그중 하나만 정답에 있다면 개수가 달라졌을 테니, {pair} 둘 다 있거나 둘 다 없어요"; pair = as_topic(pair),
        en: "the number of hits stayed the same, so {pair} are either both in or both out",
    }
}
