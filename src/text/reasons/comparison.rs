//! The words of `compare`: the difference between two replies is made where their guesses differ.

use super::grouping::{all_in, symbols_of};
use super::narrator::Narrator;
use super::phrases::{amount, noun};
use super::weighing::weigh;
use crate::solver::{Comparison, Fact, Role, Step};
use crate::text::Lang;
use crate::text::facts::{as_topic, commas, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, step: &Step) {
    let lang = narrator.lang;
    let change = change(lang, comparison);
    narrator.say(difference(narrator, comparison));
    let changes = comparison.changed[0].len();
    let result = lang.clause(&step.facts);
    if step.premises.is_empty() && changes == 1 {
        return narrator.say(lang.reply_so(&change, &result));
    }
    narrator.say(lang.change_alone(&change));
    if step.premises.is_empty() {
        narrator.say(lang.each_change_counts(changes, &result));
    } else if comparison.role == Role::Hit && comparison.lead() == 0 && changes == 1 {
        go_together(narrator, &step.facts);
    } else {
        weigh(narrator, comparison, &step.facts);
    }
}

/// With one symbol swapped for another and as many hits, the two are in together or out together.
fn go_together(narrator: &mut Narrator<'_>, facts: &[Fact]) {
    let lang = narrator.lang;
    let present = narrator.present(|_| true);
    let absent = narrator.absent(|_| true);
    if facts.is_empty() {
        narrator.so(&present, &lang.likewise(&all_in(&symbols_of(&absent))));
        narrator.but(&absent);
    } else {
        narrator.so(&[present, absent].concat(), &lang.likewise(facts));
    }
}

/// How the later clue's count stands to the earlier one's.
fn difference(narrator: &Narrator<'_>, comparison: &Comparison) -> String {
    let lang = narrator.lang;
    let [earlier, later] = comparison.in_order();
    let [other, subject] = [earlier, later].map(|side| narrator.title(&comparison.clues[side]));
    let difference = if later == 0 { comparison.lead() } else { -comparison.lead() };
    let count = difference.unsigned_abs();
    // "둘 덜" would be misread as "둘 다".
    let gap =
        if count > 1 { format!("{}개", Lang::KO.korean_count(count)) } else { Lang::KO.spelled(count) };
    match (comparison.role, difference) {
        (Role::Hit, 0) => lang.as_many_hits(&subject, &other),
        (Role::Hit, 1..) => lang.more_hits(&subject, &other, count, &gap),
        (Role::Hit, _) => lang.fewer_hits(&subject, &other, count, &gap),
        (_, 0) => lang.as_many_strikes(&subject, &other),
        (_, 1..) => lang.more_strikes(&subject, &other, count, &gap),
        _ => lang.fewer_strikes(&subject, &other, count, &gap),
    }
}

/// Where the guesses differ. In Korean it stops before the copula.
fn change(lang: Lang, comparison: &Comparison) -> String {
    let [earlier, later] = comparison.in_order().map(|side| lang.listed(&comparison.changed[side]));
    match comparison.role {
        Role::Hit if comparison.is_reordered() => lang.swapped_and_moved(&earlier, &later),
        Role::Hit => lang.swapped(&earlier, &later),
        _ => lang.differ_in(&lang.ordinals(&comparison.changed_places())),
    }
}

sentences! {
    as_many_hits(subject: &str, other: &str) {
        ko: "스트라이크와 볼을 합치면, {subject} {other} 맞은 개수가 같아요"; subject = as_topic(subject);
            other = with_particle(other, "과", "와"),
        en: "counting strikes and balls together, {subject} has as many hits as {other}",
    }
    more_hits(subject: &str, other: &str, count: usize, gap: &str) {
        ko: "스트라이크와 볼을 합치면, {subject} {other}보다 {gap} 더 맞았어요"; subject = as_topic(subject),
        en: "counting strikes and balls together, {subject} has {count} more {hits} than {other}";
            count = in_words(count); hits = noun(Role::Hit, count),
    }
    fewer_hits(subject: &str, other: &str, count: usize, gap: &str) {
        ko: "스트라이크와 볼을 합치면, {subject} {other}보다 {gap} 덜 맞았어요"; subject = as_topic(subject),
        en: "counting strikes and balls together, {subject} has {hits} fewer than {other}";
            hits = amount(count, Role::Hit),
    }
    as_many_strikes(subject: &str, other: &str) {
        ko: "{subject} {other} 스트라이크 개수가 같아요"; subject = as_topic(subject); other = with_particle(other, "과", "와"),
        en: "{subject} has as many strikes as {other}",
    }
    more_strikes(subject: &str, other: &str, count: usize, gap: &str) {
        ko: "{subject} {other}보다 스트라이크가 {gap} 많아요"; subject = as_topic(subject),
        en: "{subject} has {count} more {strikes} than {other}"; count = in_words(count); strikes = noun(Role::Strike, count),
    }
    fewer_strikes(subject: &str, other: &str, count: usize, gap: &str) {
        ko: "{subject} {other}보다 스트라이크가 {gap} 적어요"; subject = as_topic(subject),
        en: "{subject} has {strikes} fewer than {other}"; strikes = amount(count, Role::Strike),
    }

    swapped(earlier: &str, later: &str) {
        ko: "{earlier} 대신 {later} 넣었을 뿐"; later = with_particle(later, "을", "를"),
        en: "the only change is {later} instead of {earlier}",
    }
    swapped_and_moved(earlier: &str, later: &str) {
        ko: "순서를 따지지 않으면 {earlier} 대신 {later} 넣었을 뿐"; later = with_particle(later, "을", "를"),
        en: "apart from the order, the only change is {later} instead of {earlier}",
    }
    differ_in(places: &[String]) {
        ko: "달라진 곳은 {places} 자리뿐"; places = commas(places),
        en: "they differ only in the {places} {noun}"; noun = if places.len() == 1 { "place" } else { "places" };
            places = Lang::EN.all_of(places),
    }
    each_change_counts(count: usize, result: &str) {
        ko: "{count} 바꿨는데 차이도 {gap}이니, {result}"; gap = Lang::KO.spelled(count);
            count = with_particle(Lang::KO.spelled(count), "을", "를"),
        en: "{count} changes make a difference of {count} only if each one counts, so {result}"; count = in_words(count),
    }
    change_alone(change: &str) { ko: "{change}이에요", en: "{change}" }
}
