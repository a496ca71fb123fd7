//! A comparison that goes through the symbols which both guesses share. The second clue limits how many of those can
//! count, and the first needs that many. The solver compares in this way only where that limit is some of them, and not all.

use super::english::is_or_are;
use super::grouping::{all_in, as_guessed};
use super::narrator::Narrator;
use super::phrases::{Subject, amount, each_a, korean_noun, symbol_noun};
use super::strikes::{self, is_a_strike};
use crate::rules::baseball::Kind;
use crate::solver::{Comparison, Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, copula, in_words};

pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, facts: &[Fact]) {
    let lang = narrator.lang;
    let shared = comparison.shared();
    narrator.say(match comparison.role {
        Role::Hit => lang.both_have(&shared),
        _ => lang.both_place(&as_guessed(comparison.clues[0].clue.guess, &shared)),
    });

    let is_denial = |fact: &&Fact| matches!(fact, Fact::Out(_) | Fact::NotAt { .. });
    let (denied, affirmed): (Vec<Fact>, Vec<Fact>) = facts.iter().partition(is_denial);
    if facts.is_empty() {
        limit_shared(narrator, comparison);
        fall_short(narrator, comparison);
    }
    if !affirmed.is_empty() {
        limit_shared(narrator, comparison);
        make_up_the_first(narrator, comparison);
    }
    if !denied.is_empty() {
        fill_the_second(narrator, comparison, &denied, !affirmed.is_empty());
    }
}

/// The most of the shared symbols that the second clue lets count.
fn limit(comparison: &Comparison) -> usize {
    comparison.counts()[1] - comparison.certain.len()
}

/// "One of 9 and 3", which is the limit.
fn share(lang: Lang, comparison: &Comparison) -> String {
    lang.so_many_of(limit(comparison), &lang.symbols(&comparison.shared()))
}

/// Tells why the second clue's `certain` symbols count.
fn show_certain(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let Comparison { role, clues: [_, second], certain, .. } = comparison;
    if *role == Role::Hit {
        return narrator.recall(&narrator.present(|symbol| certain.contains(&symbol)));
    }
    narrator.recall(&narrator.premises(|fact| is_a_strike(fact, second.clue.guess)));
}

/// Tells why the first clue's own symbols do not count, except those that are `possible`.
fn show_impossible(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let Comparison { role, clues: [first, _], changed: [own, _], possible, .. } = comparison;
    let impossible: Vec<_> = own.iter().copied().filter(|symbol| !possible.contains(symbol)).collect();
    if *role == Role::Hit {
        return narrator.recall(&narrator.absent(|symbol| impossible.contains(&symbol)));
    }
    strikes::rule_out(narrator, first, &impossible);
}

fn limit_shared(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    let Comparison { role, clues: [_, second], certain, .. } = comparison;
    let shared = comparison.shared();
    let limit = match shared.len() {
        2 => lang.not_both(&shared, *role),
        _ => lang.at_most(&share(lang, comparison), limit(comparison), *role),
    };
    let name = narrator.name(second);
    show_certain(narrator, comparison);
    narrator.say(match certain[..] {
        [] => lang.clue_tells(&name, &limit),
        _ => lang.with_that_clue_tells(&name, &limit),
    });
}

/// The first clue cannot have its count.
fn fall_short(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, _], possible, .. } = comparison;
    show_impossible(narrator, comparison);
    let most = limit(comparison) + possible.len();
    let shortfall = lang.could_have_at_most(
        &narrator.name(first),
        *role,
        first.clue.guess.kind(),
        most,
        comparison.counts()[0],
    );
    narrator.say(if possible.is_empty() {
        lang.and_so(&shortfall)
    } else {
        lang.even_with(possible, &shortfall)
    });
}

/// The first clue needs all of its own symbols that are `possible`.
fn make_up_the_first(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, _], changed: [own, _], possible, .. } = comparison;
    let needed = if possible == own {
        lang.listed(own)
    } else {
        lang.at_least(possible.len(), own, first.clue.guess.kind())
    };
    let need = lang.must_count(&needed, possible.len(), *role);
    narrator.say(lang.to_reach(&narrator.name(first), *role, comparison.counts()[0], &need));
    if *role == Role::Strike {
        show_impossible(narrator, comparison);
        narrator.so(&[], &lang.clause(&as_guessed(first.clue.guess, possible)));
    } else if possible.len() < own.len() {
        narrator.so(&narrator.absent(|symbol| own.contains(&symbol)), &lang.clause(&all_in(possible)));
    }
}

/// The first clue needs as many of the shared symbols as the second allows, which leaves the second no room for more.
/// With `is_made_up`, the step has shown that the first's own symbols count.
fn fill_the_second(narrator: &mut Narrator<'_>, comparison: &Comparison, denied: &[Fact], is_made_up: bool) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, second], possible, certain, .. } = comparison;
    let name = narrator.name(first);
    let need = lang.must_count(&share(lang, comparison), limit(comparison), *role);
    let shortfall = lang.needs_more_still(&name, limit(comparison), &need);
    show_impossible(narrator, comparison);
    narrator.say(match possible[..] {
        [] => lang.nothing_else_in(&name, &need),
        _ if is_made_up => lang.besides(possible, &shortfall),
        _ => lang.even_with(possible, &shortfall),
    });

    show_certain(narrator, comparison);
    let name = narrator.title(second);
    let has_only = lang.has_only(&name, *role, second.clue.guess.kind(), comparison.counts()[1]);
    narrator.say(lang.so_they_are(&has_only, certain, &share(lang, comparison)));
    let mut rest = comparison.changed[1].clone();
    rest.retain(|symbol| !certain.contains(symbol));
    if *role == Role::Hit {
        return narrator.so(&[], &lang.the_rest_are_out(&rest));
    }
    narrator.so(&[], &lang.is_no_strike_in(&narrator.name(second), Subject::Named(&rest)));
    narrator.say(lang.that_means(&lang.clause(denied)));
}

/// "Two digits of the secret", "two strikes".
fn count_of(count: usize, role: Role, kind: Kind) -> String {
    match role {
        Role::Hit => format!("{} {} of the secret", in_words(count), symbol_noun(kind, count)),
        _ => amount(count, role),
    }
}

fn korean_count_of(count: usize, role: Role) -> String {
    format!("{} {}", as_subject(korean_noun(role)), Lang::KO.spelled(count))
}

sentences! {
    both_have(shared: &[char]) {
        ko: "{shared} 양쪽에 다 썼어요"; shared = as_topic(Lang::KO.listed(shared)),
        en: "both guesses have {shared}"; shared = Lang::EN.listed(shared),
    }
    both_place(shared: &[Fact]) {
        ko: "양쪽 모두 {shared} 놓았어요"; shared = Lang::KO.placements(shared),
        en: "both guesses have {shared}"; shared = Lang::EN.placements(shared),
    }
    at_least(count: usize, symbols: &[char], kind: Kind) {
        ko: "나머지 {names} 중 적어도 {count}"; names = commas(symbols); count = Lang::KO.spelled(count),
        en: "at least {count} of its other {symbols}, {names},"; symbols = Lang::EN.kind(kind);
            names = Lang::EN.listed(symbols); count = in_words(count),
    }
    not_both(pair: &[char], role: Role) {
        ko: "{pair} 둘 다 {verb} 수는 없어요"; pair = as_subject(Lang::KO.listed(pair));
            verb = if role == Role::Hit { "정답에 있을" } else { "스트라이크일" },
        en: "{pair} cannot both be {role}"; pair = Lang::EN.listed(pair); role = if role == Role::Hit { "in" } else { "strikes" },
    }
    at_most(share: &str, count: usize, role: Role) {
        ko: "많아야 {share} {verb}"; share = as_subject(share); verb = if role == Role::Hit { "정답에 있어요" } else { "스트라이크예요" },
        en: "at most {share} {are} {role}"; are = is_or_are(count);
            role = if role == Role::Hit { "in".into() } else { each_a(role, count) },
    }
    clue_tells(clue: &str, limit: &str) { ko: "{clue}를 보면, {limit}", en: "{clue} tells us that {limit}" }
    with_that_clue_tells(clue: &str, limit: &str) {
        ko: "그것까지 세면 {clue}에서는 {limit}",
        en: "with that, {clue} tells us that {limit}",
    }
    could_have_at_most(clue: &str, role: Role, kind: Kind, most: usize, count: usize) {
        ko: "{clue}에서 {most}밖에 될 수 없는데, 실제로는 {count}예요"; most = korean_count_of(most, role);
            count = Lang::KO.spelled(count),
        en: "{clue} could have at most {most}, but it has {count}"; most = count_of(most, role, kind); count = in_words(count),
    }
    even_with(symbols: &[char], result: &str) {
        ko: "{names}까지 세어도 {result}"; names = Lang::KO.listed(symbols),
        en: "even with {names}, {result}"; names = Lang::EN.listed(symbols),
    }
    besides(symbols: &[char], result: &str) {
        ko: "{names} 말고도 {result}"; names = Lang::KO.listed(symbols),
        en: "besides {names}, {result}"; names = Lang::EN.listed(symbols),
    }
    must_count(share: &str, count: usize, role: Role) {
        ko: "{share} {verb} 해요"; share = as_subject(share); verb = if role == Role::Hit { "정답에 있어야" } else { "스트라이크여야" },
        en: "{share} must be {role}"; role = if role == Role::Hit { "in".into() } else { each_a(role, count) },
    }
    to_reach(clue: &str, role: Role, count: usize, need: &str) {
        ko: "그런데 {clue}는 {count}이니, {need}"; count = korean_count_of(count, role),
        en: "{clue} has {count} {matches}, so {need}"; count = in_words(count);
            matches = if role == Role::Hit { "matches" } else { "strikes" },
    }
    nothing_else_in(clue: &str, need: &str) {
        ko: "{clue}에는 다른 것이 남지 않으니, {need}",
        en: "so for {clue}, {need}",
    }
    needs_more_still(clue: &str, count: usize, need: &str) {
        ko: "{clue}에는 {count} 더 필요하니, {need}"; count = as_subject(Lang::KO.spelled(count)),
        en: "{clue} needs {count} more, so {need}"; count = in_words(count),
    }
    has_only(clue: &str, role: Role, kind: Kind, count: usize) {
        ko: "{clue}에서는 {amount}뿐이니"; amount = korean_count_of(count, role),
        en: "{clue} has only {amount}"; amount = count_of(count, role, kind),
    }
    so_they_are(has_only: &str, certain: &[char], share: &str) {
        ko: "{has_only}, {they} {share}"; share = copula(share);
            they = if certain.is_empty() { "그것은".into() } else { Lang::KO.listed(certain) + " 말고 남은 것은" },
        en: "{has_only}, {which} must be {share}";
            which = if certain.is_empty() { "which".into() } else { format!("so besides {}, the rest", Lang::EN.listed(certain)) },
    }
}
