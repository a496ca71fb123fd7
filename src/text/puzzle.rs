//! Puzzles.

use super::{Lang, grouped};
use crate::rules::baseball::{Code, Rules};
use crate::solver::MOST_SECRETS;

impl Lang {
    pub fn no_puzzle(self, rules: Rules) -> String {
        match rules.secret_count() {
            ..=1 => self.too_small_for_a_puzzle(),
            secrets => self.too_large_for_a_puzzle(&grouped(secrets), &grouped(MOST_SECRETS)),
        }
    }
}

sentences! {
    puzzle_starts(details: &str) { ko: "추리 문제입니다. ({details})", en: "A puzzle ({details})." }
    one_answer(clues: usize) {
        ko: "단서 {clues}개에 다 맞는 정답은 하나뿐이고, 답할 기회는 한 번이에요.",
        en: "Just one secret fits {clues}. You have one answer.";
            clues = if clues == 1 { "the clue".into() } else { format!("these {clues} clues") },
    }
    how_to_get_a_step() { ko: "?를 입력하면 풀이를 한 단계씩 볼 수 있습니다.", en: "Enter ? for the next step of the reasoning." }
    next_at(level: &str) { ko: "다음은 {level}", en: "Next: {level}" }
    right_answer() { ko: "정답입니다!", en: "Correct!" }
    wrong_answer() { ko: "틀렸습니다.", en: "That is wrong." }
    breaks_clue(number: usize, guess: &Code, answer: &Code, would_be: &str, given: &str) {
        ko: "{number}회와 어긋나요. 정답이 {answer}일 때 {guess}의 판정은 {would_be}인데, 단서에는 다르게 나와 있어요({given}).",
        en: "It breaks clue {number}: against {answer}, {guess} would get {would_be}, not {given}.",
    }
    puzzle_invitation(details: &str) {
        ko: "한판 추리 문제: 단서만 보고 정답을 찾아보세요. ({details})",
        en: "A hanpan puzzle: can you work out the secret from the clues? ({details})",
    }
    too_small_for_a_puzzle() {
        ko: "이 규칙에는 후보가 하나뿐이라 문제를 만들 수 없어요.",
        en: "These rules have only one secret, so they have no puzzle.",
    }
    too_large_for_a_puzzle(secrets: &str, limit: &str) {
        ko: "후보가 {secrets}가지여서 추리 문제의 한도인 {limit}가지를 넘어요.",
        en: "These rules have {secrets} secrets, and the limit for a puzzle is {limit}.",
    }

    about_puzzle() { ko: "추리 문제: 단서만 보고 하나뿐인 정답을 찾습니다", en: "A puzzle: work out the one secret that fits some clues" }
    help_puzzle_level() {
        ko: "easy, normal (기본값), hard: normal은 단서 비교가, hard는 가정이 필요합니다",
        en: "easy, normal (the default), which needs comparing, or hard, which needs supposing",
    }
    help_puzzle_json() { ko: "풀지 않고 문제와 정답을 JSON으로 출력합니다", en: "Print the puzzle and its secret as JSON, and play nothing" }
    example_puzzle() { ko: "세 자리 문제", en: "A puzzle with three digits" }
    example_hard_puzzle() { ko: "어려운 네 자리 문제", en: "A hard one with four" }
}
