//! What is said alike of strikes and of balls.

use super::english::is_or_are;
use super::phrases::{Subject, amount, each_a, korean_noun, noun};
use crate::rules::baseball::Score;
use crate::solver::Role;
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula};

impl Lang {
    /// The symbols that are `found` are more than the reply has of that role.
    pub(super) fn too_many(self, role: Role, found: &[char], score: Score) -> String {
        match role.count_in(score) {
            0 => self.but_the_reply_has_no(role, score),
            // The strikes are named together, but the balls one by one.
            _ if role == Role::Strike => self.but_the_reply_has_only(role, score),
            _ => self.that_makes_balls(found, &self.but_the_reply_has_only(role, score)),
        }
    }

    /// `found` are all that the reply has of that role.
    pub(super) fn no_more(self, role: Role, found: &[char], result: &str) -> String {
        match found {
            [] => self.there_is_none(role, result),
            _ => self.there_is_no_other(role, found, result),
        }
    }
}

sentences! {
    is_a(subject: Subject<'_>, role: Role) {
        ko: "{subject}{role}"; subject = subject.in_korean(); role = copula(korean_noun(role)),
        en: "{subject} {are} {role}"; are = is_or_are(subject.count()); role = each_a(role, subject.count());
            subject = subject.in_english(),
    }
    is_a_in(guess: &str, subject: Subject<'_>, role: Role) {
        ko: "{subject}{guess}에서 {role}"; subject = subject.in_korean(); role = copula(korean_noun(role)),
        en: "{result} in {guess}"; result = Lang::EN.is_a(subject, role),
    }
    that_means(result: &str) { ko: "그래서 {result}", en: "that means {result}" }

    there_is_none(role: Role, result: &str) {
        ko: "{role} 없으니, {result}"; role = as_subject(korean_noun(role)),
        en: "there are no {role}, so {result}"; role = noun(role, 0),
    }
    there_is_no_other(role: Role, found: &[char], result: &str) {
        ko: "{role} {count}뿐이고 그게 {names}이니, {result}"; count = Lang::KO.spelled(found.len());
            names = Lang::KO.listed(found); role = as_topic(korean_noun(role)),
        en: "there {are} only {count}, and {they} {names}. So {result}"; count = amount(found.len(), role);
            are = is_or_are(found.len());
            they = if found.len() == 1 { "that is the" } else { "those are" }; names = Lang::EN.listed(found),
    }

    but_the_reply_has_no(role: Role, score: Score) {
        ko: "그런데 {reply}에는 {role} 없어요"; reply = Lang::KO.short_reply(score); role = as_subject(korean_noun(role)),
        en: "that cannot be, because {reply} means {none}"; reply = Lang::EN.short_reply(score); none = amount(0, role),
    }
    but_the_reply_has(role: Role, score: Score) {
        ko: "그런데 {reply}이니 {role} {count} 있어야 해요"; reply = Lang::KO.short_reply(score);
            count = Lang::KO.spelled(role.count_in(score)); role = as_subject(korean_noun(role)),
        en: "but {reply} means that there must be {count}"; reply = Lang::EN.short_reply(score);
            count = amount(role.count_in(score), role),
    }
    that_makes_balls(balls: &[char], objection: &str) {
        ko: "그러면 볼이 {count}({names})예요. {objection}"; count = Lang::KO.spelled(balls.len()); names = Lang::KO.listed(balls),
        en: "that makes {count} ({names}), {objection}"; count = amount(balls.len(), Role::Ball); names = Lang::EN.listed(balls),
    }
    but_the_reply_has_only(role: Role, score: Score) {
        ko: "그런데 {reply}에는 {role} {count}뿐이에요"; reply = Lang::KO.short_reply(score);
            count = Lang::KO.spelled(role.count_in(score)); role = as_subject(korean_noun(role)),
        en: "but {reply} means only {count}"; reply = Lang::EN.short_reply(score); count = amount(role.count_in(score), role),
    }
}
