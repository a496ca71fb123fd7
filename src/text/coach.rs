//! Hints, and what each turn of a review could have taught.

use super::Lang;
use super::facts::{Source, as_topic, capitalised, copula};
use crate::rules::baseball::{Clue, Code};
use crate::solver::{Count, Suggestion, Turn};

/// So many secrets can be taken in at a glance.
const FEW_SECRETS: usize = 10;
const EXAMPLES_IN_A_HINT: usize = 4;

impl Lang {
    pub fn best_guess(self, Suggestion { guess, proven_total }: Suggestion) -> String {
        if proven_total.is_some() { self.proven_best_guess(&guess) } else { self.good_guess(&guess) }
    }

    /// With `corrects`, those turns refute one of the player's marks.
    pub fn where_to_look(self, turns: &[usize], corrects: bool) -> String {
        let named = self.numbered(Source::Turns, turns);
        match turns {
            [] => self.look_at_the_memo(),
            _ if corrects => self.check_your_memo(&named),
            [_] => self.look_at_one(&named),
            _ => self.look_at_several(&named),
        }
    }

    /// What the reply of a turn, counted from 0, says by itself.
    pub fn meaning_of_turn(self, turn: usize, clue: &Clue) -> String {
        format!("{}: {}", capitalised(&self.numbered(Source::Turns, &[turn])), self.meaning(clue))
    }

    pub fn still_fitting(self, count: Count, examples: &[Code]) -> String {
        if let Some(all) = few(count, examples) {
            return self.only_these_fit(&spaced(all.iter()));
        }
        let some = examples.iter().step_by(examples.len().div_ceil(EXAMPLES_IN_A_HINT).max(1));
        match spaced(some).as_str() {
            "" => self.secrets_left(count),
            some => self.count_with_examples(&self.secrets_left(count), some),
        }
    }

    /// The secrets that a turn left, if they are few. Failing that, what its reply means, if it made nothing certain.
    pub fn turn_lesson(self, turn: &Turn) -> Option<String> {
        match few(turn.after, &turn.examples) {
            _ if turn.after == turn.before => None,
            Some(all) => Some(self.only_these_fit(&spaced(all.iter()))),
            None => turn.learned.is_empty().then(|| self.meaning(&turn.clue)),
        }
    }
}

/// The examples, if they are all the secrets and few.
fn few(count: Count, examples: &[Code]) -> Option<&[Code]> {
    (count.exact && count.secrets == examples.len() as u128 && examples.len() <= FEW_SECRETS)
        .then_some(examples)
}

fn spaced<'a>(codes: impl Iterator<Item = &'a Code>) -> String {
    codes.map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

sentences! {
    how_to_get_a_hint() {
        ko: "?를 입력하면 힌트가 한 단계씩 나옵니다.",
        en: "Enter ? for a hint, and again for more.",
    }
    hints_need_the_coach() { ko: "힌트(?)를 받으려면 --coach를 붙여 실행하세요.", en: "For hints on ?, run it with --coach." }
    hint_step(number: usize, steps: usize, words: &str) { ko: "힌트 {number}/{steps}: {words}", en: "Hint {number}/{steps}: {words}" }
    opening_advice() {
        ko: "아직 단서가 없으니 아무거나 던져도 좋아요.",
        en: "There is no clue yet, so any guess will do.",
    }
    look_at_one(turn: &str) { ko: "{turn}를 다시 보세요. 무엇을 알 수 있을까요?", en: "Look again at {turn}. What follows?" }
    look_at_the_memo() { ko: "메모를 보세요. 적어 둔 것만으로 더 알 수 있는 것이 있어요.", en: "Look at your memo. More follows from your marks alone." }
    look_for_a_guess_that_fits(meaning: &str) {
        ko: "바로 알아낼 수 있는 것은 더 없으니, 단서에 모두 맞는 수를 찾아보세요. {meaning}",
        en: "Nothing more follows easily, so look for a guess that fits every clue. {meaning}",
    }
    ruled_out_because(guess: &Code) { ko: "{guess} 정답일 수 없었어요."; guess = as_topic(guess), en: "{guess} could not have been the secret." }
    help_why() { ko: "확실한 것을 알아내는 과정을 한 단계씩 보여 줍니다", en: "Show the reasoning, step by step" }
    nothing_is_certain() { ko: "아직 확실하게 알 수 있는 것이 없어요.", en: "Nothing is certain yet." }
    press_for_why() { ko: "?를 누르면 까닭을 볼 수 있어요.", en: "Press ? to see why." }
    look_at_several(turns: &str) { ko: "{turns}를 함께 보세요. 무엇을 알 수 있을까요?", en: "Look at {turns} together. What follows?" }
    check_your_memo(turns: &str) { ko: "메모에 틀린 표시가 있어요. {turns}를 다시 보세요.", en: "One of your marks is wrong. Look again at {turns}." }
    count_your_marks() { ko: "메모에 틀린 표시가 있어요. 있음과 없음을 세어 보세요.", en: "One of your marks is wrong. Count the ins and the outs." }
    length_of_the_secret(length: usize) { ko: "정답의 길이는 {length}."; length = copula(length), en: "The secret has {length} places." }
    after_mending(hint: &str) { ko: "그 메모는 고쳤어요. {hint}", en: "That mark is fixed. {hint}" }
    against_a_mark(step: &str, symbol: char) {
        ko: "{step} {symbol}의 메모가 지금까지의 풀이와 어긋나요.",
        en: "{step} Your mark for {symbol} goes against the steps so far.",
    }
    marks_do_not_allow(fact: &str) { ko: "{fact} 메모대로라면 그럴 수 없어요.", en: "{fact} Your marks do not allow that." }
    only_these_fit(codes: &str) { ko: "이제 남은 후보: {codes}", en: "All that still fits: {codes}" }
    count_with_examples(count: &str, codes: &str) { ko: "{count} (예: {codes})", en: "{count}, such as {codes}" }
    proven_best_guess(guess: &Code) { ko: "최선의 수는 {guess}."; guess = copula(guess), en: "The best guess is {guess}." }
    good_guess(guess: &Code) { ko: "추천하는 수는 {guess}."; guess = copula(guess), en: "A good guess is {guess}." }
}
