//! The words of `clue`: which symbols of one guess are its strikes, its balls and its misses.

use super::english::is_or_are;
use super::grouping::{all_in, symbols_of};
use super::narrator::Narrator;
use super::phrases::{Subject, amount, each_a, korean_noun, noun};
use super::strikes::{self, Obstacle, is_a_strike, obstacles};
use crate::rules::baseball::Clue;
use crate::solver::{Cited, Fact, Reading, Role, RoleLimit};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas, copula};

pub fn tell(narrator: &mut Narrator<'_>, cited: &Cited, readings: &[Reading]) {
    let clue = cited.clue;
    if readings.iter().any(|reading| reading.limit.role() == Role::Hit) {
        open_with_hits(narrator, cited);
    } else {
        narrator.say(narrator.lang.reply_alone(&narrator.reply(cited)));
    }
    for Reading { limit, facts } in readings {
        match limit {
            RoleLimit::Filled(Role::Hit, hits) => hits_are_known(narrator, clue, hits, facts),
            RoleLimit::Needed(Role::Hit, left) => hits_are_left(narrator, clue, left, facts),
            RoleLimit::Filled(Role::Strike, strikes) => strikes_are_known(narrator, clue, strikes, facts),
            RoleLimit::Filled(Role::Ball, balls) => balls_are_known(narrator, clue, balls, facts),
            RoleLimit::Needed(role, left) => role_is_left(narrator, clue, *role, left, facts),
        }
    }
}

/// The reply, and how many of the guess's symbols are in.
fn open_with_hits(narrator: &mut Narrator<'_>, cited: &Cited) {
    let lang = narrator.lang;
    let reply = narrator.reply(cited);
    let symbols: Vec<_> = cited.clue.guess.symbols().collect();
    let hits = cited.clue.score.hits();
    if (1..symbols.len()).contains(&hits) {
        return narrator.say(lang.reply_so(&reply, &lang.exactly_in(hits, &symbols)));
    }
    let listed = lang.listed(&symbols);
    narrator.say(lang.reply_alone(&reply));
    narrator.say(if hits == 0 { lang.nothing_matched(&listed) } else { lang.all_matched(hits, &listed) });
}

/// `hits` are all that the reply has, so the other symbols are out.
fn hits_are_known(narrator: &mut Narrator<'_>, clue: Clue, hits: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let present = narrator.present(|symbol| hits.contains(&symbol));
    match (hits.len(), facts) {
        (0, _) => {}
        (_, []) if clue.score.hits() == 0 => narrator.but(&present),
        (count, []) => narrator.then(&present, &lang.too_many_hits(count)),
        _ => narrator.so(&present, &lang.clause(facts)),
    }
}

/// Only the symbols that are `left` can be hits, and the reply needs them all.
fn hits_are_left(narrator: &mut Narrator<'_>, clue: Clue, left: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let absent = narrator.absent(|symbol| clue.guess.has(symbol));
    match facts {
        _ if absent.is_empty() => {}
        [] if clue.score.hits() == clue.guess.bytes().len() => narrator.but(&absent),
        [] => narrator.too_few(&absent, left, clue.guess.kind()),
        _ => narrator.so(&absent, &lang.clause(&all_in(left))),
    }
}

/// `strikes` are all that the reply has, so no other symbol is where it was guessed.
fn strikes_are_known(narrator: &mut Narrator<'_>, clue: Clue, strikes: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    show_strikes(narrator, clue);
    match facts {
        [] => narrator.say(lang.but_the_reply_has(Role::Strike, strikes.len(), clue)),
        _ => narrator.say(lang.there_is_no(Role::Strike, strikes, &lang.clause(facts))),
    }
}

/// The symbols that the premises put where they were guessed.
fn show_strikes(narrator: &mut Narrator<'_>, clue: Clue) {
    let placed = narrator.premises(|fact| is_a_strike(fact, clue.guess));
    if !placed.is_empty() {
        narrator.so(&placed, &narrator.lang.is_here(Subject::Same(placed.len()), Role::Strike));
    }
}

/// `balls` are all that the reply has, so any other symbol is a strike or is out.
fn balls_are_known(narrator: &mut Narrator<'_>, clue: Clue, balls: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let (placed, absent): (Vec<_>, Vec<_>) = facts.iter().partition(|fact| fact.place().is_some());
    show_balls(narrator, clue, balls, &symbols_of(&absent));
    if facts.is_empty() {
        narrator.say(lang.but_the_reply_has(Role::Ball, balls.len(), clue));
    }

    if !placed.is_empty() {
        let symbols = symbols_of(&placed);
        let present = narrator.unsaid(&narrator.present(|symbol| symbols.contains(&symbol)));
        if !present.is_empty() {
            narrator.so(&present, &lang.is_strike_or_ball(Subject::Same(present.len())));
        }
        narrator.say(lang.there_is_no(Role::Ball, balls, &lang.are_strikes(&symbols, &lang.clause(&placed))));
    }
    if !absent.is_empty() {
        strikes::tell(narrator, &obstacles(narrator, clue.guess, &symbols_of(&absent)));
        narrator.say(lang.there_is_no(Role::Ball, balls, &lang.are_not_in_the_secret(&symbols_of(&absent))));
    }
}

/// Each of `balls` is in, and not where it was guessed. One that is known to be elsewhere may oust one of the `misses`.
fn show_balls(narrator: &mut Narrator<'_>, clue: Clue, balls: &[char], misses: &[char]) {
    let (barred, mut placed): (Vec<_>, Vec<Obstacle>) =
        obstacles(narrator, clue.guess, balls).into_iter().partition(|obstacle| obstacle.premise.is_slight());
    let mut ousted = obstacles(narrator, clue.guess, misses);
    ousted.retain(|miss| placed.iter().any(|ball| ball.premise == miss.premise));
    placed.extend(ousted);
    strikes::tell(narrator, &placed);

    let mut premises = narrator.premises(|fact| matches!(fact, Fact::In(symbol) if balls.contains(&symbol)));
    let count = premises.len();
    premises.extend(barred.iter().map(|obstacle| obstacle.premise));
    if count > 0 {
        narrator.so(&premises, &narrator.lang.is_here(Subject::Same(count), Role::Ball));
    }
}

/// Only the symbols that are `left` can be the strikes, or the balls, and the reply needs them all.
fn role_is_left(narrator: &mut Narrator<'_>, clue: Clue, role: Role, left: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let others: Vec<_> = clue.guess.symbols().filter(|symbol| !left.contains(symbol)).collect();
    if others.is_empty() {
        return narrator.say(lang.all_are(role, &lang.clause(facts)));
    }
    if role == Role::Strike {
        strikes::tell(narrator, &obstacles(narrator, clue.guess, &others));
    } else {
        show_strikes(narrator, clue);
    }
    let absent = narrator.absent(|symbol| others.contains(&symbol));
    let remark = match (facts, left) {
        ([], []) => lang.nothing_left_to_be(role),
        ([], _) => lang.only_left_to_be(role, left),
        _ => lang.left_to_be(role, left, &lang.what_comes_of(left, facts)),
    };
    narrator.then(&narrator.unsaid(&absent), &remark);
    if facts.is_empty() {
        narrator.say(lang.but_it_has(role, role.count_in(clue.score)));
    }
}

impl Lang {
    /// The facts that come of knowing the role of `symbols`. Of several balls, it is said at once that they are in.
    fn what_comes_of(self, symbols: &[char], facts: &[Fact]) -> String {
        let (barred, others): (Vec<_>, Vec<_>) = facts.iter().partition(|fact| fact.is_slight());
        match (&barred[..], &others[..]) {
            _ if symbols.len() == 1 => self.clause(facts),
            ([], [Fact::In(_), ..]) => self.all_are_in(symbols),
            (_, [Fact::In(_), ..]) => self.in_but_not_there(&self.all_are_in(symbols), &self.clause(&barred)),
            _ => self.clause(facts),
        }
    }

    fn but_the_reply_has(self, role: Role, found: usize, clue: Clue) -> String {
        match role.count_in(clue.score) {
            0 => self.but_it_has_no(role),
            count => self.but_it_has_only(role, found, count),
        }
    }

    /// `found` are all that the reply has of that role.
    fn there_is_no(self, role: Role, found: &[char], result: &str) -> String {
        match found {
            [] => self.there_is_none(role, result),
            _ => self.there_is_no_other(role, found, result),
        }
    }
}

sentences! {
    exactly_in(count: usize, symbols: &[char]) {
        ko: "{symbols} 중 딱 {count} 있어요"; symbols = commas(symbols); count = as_subject(Lang::KO.spelled(count)),
        en: "exactly {share} {are} in"; share = Lang::EN.so_many_of(count, &Lang::EN.symbols(symbols)); are = is_or_are(count),
    }
    nothing_matched(symbols: &str) {
        ko: "맞은 것이 하나도 없으니 {symbols} 정답에 없어요"; symbols = as_topic(symbols),
        en: "nothing matched, so {symbols} are out",
    }
    all_matched(hits: usize, symbols: &str) {
        ko: "스트라이크와 볼을 합치면 {hits}이니 {symbols} 모두 있어요"; hits = Lang::KO.spelled(hits);
            symbols = as_subject(symbols),
        en: "strikes and balls add up to {hits}, so {symbols} are in"; hits = Lang::EN.spelled(hits),
    }
    too_many_hits(count: usize) {
        ko: "{count} 되어 너무 많아요"; count = as_subject(Lang::KO.spelled(count)),
        en: "that makes {count}, which is too many"; count = Lang::EN.spelled(count),
    }

    is_here(subject: Subject<'_>, role: Role) {
        ko: "여기서는 {subject}{role}"; subject = subject.in_korean(); role = copula(korean_noun(role)),
        en: "{subject} {role} here"; subject = subject.in_english(); role = each_a(role, subject.count()),
    }
    is_strike_or_ball(subject: Subject<'_>) {
        ko: "{subject}스트라이크 아니면 볼이에요"; subject = subject.in_korean(),
        en: "{subject} {strikes} or {balls}"; subject = subject.in_english();
            strikes = each_a(Role::Strike, subject.count()); balls = each_a(Role::Ball, subject.count()),
    }
    are_strikes(symbols: &[char], places: &str) {
        ko: "{symbols}스트라이크예요. 그래서 {places}"; symbols = Subject::Named(symbols).in_korean(),
        en: "{symbols} {strikes}: {places}"; symbols = Subject::Named(symbols).in_english();
            strikes = each_a(Role::Strike, symbols.len()),
    }
    are_not_in_the_secret(symbols: &[char]) {
        ko: "스트라이크가 아닌 {symbols}정답에 없어요"; symbols = Subject::Named(symbols).in_korean(),
        en: "{symbols} neither {strikes} nor {balls}: {they} out"; they = Subject::Same(symbols.len()).in_english();
            strikes = each_a(Role::Strike, symbols.len()); balls = each_a(Role::Ball, symbols.len());
            symbols = Subject::Named(symbols).in_english(),
    }
    there_is_none(role: Role, result: &str) {
        ko: "{role} 없으니 {result}"; role = as_subject(korean_noun(role)),
        en: "there is no {role}, so {result}"; role = noun(role, 1),
    }
    there_is_no_other(role: Role, found: &[char], result: &str) {
        ko: "{names} 말고 다른 {role} 없으니 {result}"; names = Lang::KO.listed(found); role = as_topic(korean_noun(role)),
        en: "the only {role} {are} {names}, so {result}"; names = Lang::EN.listed(found);
            role = noun(role, found.len()); are = is_or_are(found.len()),
    }
    but_it_has_no(role: Role) {
        ko: "그런데 이 판정에는 {role} 없어요"; role = as_subject(korean_noun(role)),
        en: "but the reply has no {role}"; role = noun(role, 1),
    }
    but_it_has(role: Role, count: usize) {
        ko: "그런데 {role} {count} 있어야 해요"; role = as_subject(korean_noun(role)); count = Lang::KO.spelled(count),
        en: "but the reply has {amount}"; amount = amount(count, role),
    }
    but_it_has_only(role: Role, found: usize, count: usize) {
        ko: "그러면 {role} {found}인데, 판정에는 {count}뿐이에요"; role = as_subject(korean_noun(role));
            found = Lang::KO.spelled(found); count = Lang::KO.spelled(count),
        en: "that makes {found}, but the reply has only {count}"; found = amount(found, role); count = Lang::EN.spelled(count),
    }

    all_are(role: Role, result: &str) {
        ko: "모두 {role}이니 {result}"; role = korean_noun(role),
        en: "every one is a {role}, so {result}"; role = noun(role, 1),
    }
    in_but_not_there(present: &str, barred: &str) { ko: "{present}. 볼은 자리가 틀린 것이니 {barred}", en: "{present}. A ball is in the wrong place, so {barred}" }
    nothing_left_to_be(role: Role) {
        ko: "{role} 될 수 있는 것이 하나도 없어요"; role = as_subject(korean_noun(role)),
        en: "that leaves nothing to be a {role}"; role = noun(role, 1),
    }
    only_left_to_be(role: Role, left: &[char]) {
        ko: "{role} 될 수 있는 것이 {left}뿐이에요"; role = as_subject(korean_noun(role)); left = Lang::KO.listed(left),
        en: "that leaves only {left} to be {role}"; left = Lang::EN.listed(left);
            role = each_a(role, left.len()),
    }
    left_to_be(role: Role, left: &[char], result: &str) {
        ko: "남은 {left} {role}이니, {result}"; left = as_subject(Lang::KO.listed(left)); role = korean_noun(role),
        en: "that leaves {left} as the {role}, so {result}"; left = Lang::EN.listed(left); role = noun(role, left.len()),
    }
}
