//! The part of `clue` in which the balls are known, so that any other symbol is a strike or is out.

use super::english::is_or_are;
use super::grouping::{all_in, all_out, other_than, symbols_of};
use super::narrator::Narrator;
use super::phrases::{Subject, by_name, each_a, noun};
use super::strikes::{self, Hindrance, Obstacle, obstacles, symbols_behind};
use crate::rules::baseball::Score;
use crate::solver::{Cited, Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic};

/// `balls` are all that the reply has. With no `facts`, they are too many.
/// `strikes` are all of its strikes if the step has found those by elimination, and otherwise none.
pub fn tell(narrator: &mut Narrator<'_>, cited: &Cited, strikes: &[char], balls: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let (placed, absent): (Vec<_>, Vec<_>) = facts.iter().partition(|fact| fact.place().is_some());
    let misses = symbols_of(&absent);
    show_balls(narrator, cited, balls);

    if facts.is_empty() {
        narrator.say(lang.too_many(Role::Ball, balls, cited.clue.score));
    }
    if !placed.is_empty() {
        find_strikes(narrator, balls, &placed);
    }
    if misses.is_empty() {
        return;
    }
    if !strikes.is_empty() {
        return rule_out_the_rest(narrator, cited, strikes, balls);
    }
    strikes::rule_out(narrator, cited, &misses);
    narrator.say(lang.would_be_a_ball(&lang.either(&misses), !balls.is_empty()));
    narrator.say(lang.but(&lang.no_more(Role::Ball, balls, &lang.are_not_in_the_secret(&misses))));
}

/// Names every miss that is not yet said to be out, since to name only those that are needed would seem to spare the others.
fn rule_out_the_rest(narrator: &mut Narrator<'_>, cited: &Cited, strikes: &[char], balls: &[char]) {
    let lang = narrator.lang;
    let mut misses = other_than(&[strikes, balls].concat(), cited.clue.guess);
    misses.retain(|&symbol| !narrator.has_said(Fact::Out(symbol)));
    narrator.concluded.extend(all_out(&misses));
    let result = lang.are_not_in_the_secret(&misses);
    narrator.say(match balls {
        [] => lang.only_strikes_are_in(&result),
        _ => lang.all_are_found(cited.clue.score, strikes, balls, &result),
    });
}

/// Each of `balls` is in, and not where it was guessed.
fn show_balls(narrator: &mut Narrator<'_>, cited: &Cited, balls: &[char]) {
    let lang = narrator.lang;
    let is_elsewhere = |obstacle: &Obstacle| obstacle.hindrance() == Hindrance::Elsewhere;
    let mut moved = obstacles(narrator, cited.clue.guess, balls);
    moved.retain(is_elsewhere);
    let others: Vec<_> =
        balls.iter().copied().filter(|symbol| !symbols_behind(&moved).contains(symbol)).collect();

    strikes::rule_out(narrator, cited, &symbols_behind(&moved));
    if !others.is_empty() {
        strikes::rule_out(narrator, cited, &others);
        let present = narrator.unsaid(&narrator.premises(|fact| all_in(&others).contains(&fact)));
        narrator.recall(&present);
        narrator.say(if present.len() == others.len() {
            lang.must_be_balls(&others, matches!(narrator.subject(&present, &others), Subject::Named(_)))
        } else {
            lang.is_in_but_no_strike(&others)
        });
    }
}

/// A symbol that is in, and is none of the `balls`, is `placed` where it was guessed.
fn find_strikes(narrator: &mut Narrator<'_>, balls: &[char], placed: &[Fact]) {
    let lang = narrator.lang;
    let symbols = symbols_of(placed);
    let present = narrator.unsaid(&narrator.present(|symbol| symbols.contains(&symbol)));
    if !present.is_empty() {
        narrator.so(&present, &lang.is_strike_or_ball(Subject::Named(&symbols_of(&present))));
    } else if !balls.is_empty() {
        narrator.say(lang.is_in_too(&symbols));
    }
    narrator.say(lang.no_more(Role::Ball, balls, &lang.is_a(Subject::Named(&symbols), Role::Strike)));
    narrator.say(lang.that_means(&lang.clause(placed)));
}

sentences! {
    is_in_too(symbols: &[char]) {
        ko: "{names}도 정답에 있으니 {result}"; names = Lang::KO.listed(symbols);
            result = Lang::KO.is_strike_or_ball(Subject::Same(symbols.len())),
        en: "{names} {are} in too, so {result}"; names = by_name(symbols); are = is_or_are(symbols.len());
            result = Lang::EN.is_strike_or_ball(Subject::Same(symbols.len())),
    }
    is_strike_or_ball(subject: Subject<'_>) {
        ko: "{subject}스트라이크 아니면 볼이에요"; subject = subject.in_korean(),
        en: "{strikes} or {balls}"; strikes = Lang::EN.is_a(subject, Role::Strike); balls = each_a(Role::Ball, subject.count()),
    }
    must_be_balls(symbols: &[char], are_named: bool) {
        ko: "그런데 스트라이크는 아니니, {names} 볼이에요"; names = as_topic(Lang::KO.listed(symbols)),
        en: "{subject} {are} not {strikes}, so {they} must be {balls}"; they = Subject::Same(symbols.len()).in_english();
            subject = if are_named { by_name(symbols) } else { Subject::Same(symbols.len()).in_english() };
            are = is_or_are(symbols.len()); strikes = each_a(Role::Strike, symbols.len());
            balls = each_a(Role::Ball, symbols.len()),
    }
    is_in_but_no_strike(symbols: &[char]) {
        ko: "{names} 정답에 있는데 스트라이크가 아니니 볼이에요"; names = as_topic(Lang::KO.listed(symbols)),
        en: "since {names} {are} in but not {strikes}, {balls}"; names = Lang::EN.listed(symbols); are = is_or_are(symbols.len());
            strikes = each_a(Role::Strike, symbols.len()); balls = Lang::EN.is_a(Subject::Same(symbols.len()), Role::Ball),
    }
    would_be_a_ball(symbols: &str, is_another: bool) {
        ko: "{symbols} 정답에 있다면 볼이 {verb} 거예요"; symbols = as_subject(symbols);
            verb = if is_another { "하나 더 나왔을" } else { "됐을" },
        en: "if {symbols} were in, it would be {a} ball"; a = if is_another { "another" } else { "a" },
    }
    all_are_found(score: Score, strikes: &[char], balls: &[char], result: &str) {
        ko: "{strikes} 스트라이크이고 {balls} 볼이니, {reply}를 다 찾았어요. 그래서 {result}"; reply = Lang::KO.short_reply(score);
            strikes = as_subject(Lang::KO.listed(strikes)); balls = as_subject(Lang::KO.listed(balls)),
        en: "with {strikes} as the {strike} and {balls} as the {ball}, nothing else in this guess is in the secret. That means {result}";
            strike = noun(Role::Strike, strikes.len());
            ball = noun(Role::Ball, balls.len()); strikes = Lang::EN.listed(strikes); balls = Lang::EN.listed(balls),
    }
    only_strikes_are_in(result: &str) {
        ko: "볼이 없으니, 스트라이크가 아닌 {result}",
        en: "there are no balls, so nothing else in this guess is in the secret. That means {result}",
    }
}
