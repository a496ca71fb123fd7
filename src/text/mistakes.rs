//! Why a guess was a mistake, and what to do instead.

use super::facts::{Source, as_subject, as_topic, in_words, with_particle};
use super::{Lang, grouped};
use crate::rules::baseball::Code;
use crate::solver::{Contrast, Flaw, Mistake, Partition, Turn};

impl Lang {
    pub(super) fn cause(self, turn: &Turn, Mistake { flaw, partitions }: &Mistake) -> String {
        let guesses = [turn.clue.guess, turn.best];
        let [guess, best] = &guesses;
        let secrets = grouped(turn.before.secrets);
        match (flaw, partitions) {
            (Flaw::Repeats(earlier), _) => self.repeats(&self.numbered(Source::Turns, &[*earlier]), best),
            (Flaw::SecretWasKnown, _) => self.secret_was_known(best),
            (Flaw::TellsNothing, _) => self.tells_nothing(guess, best, &secrets),
            (Flaw::CannotWin, _) => self.cannot_win(guess, best),
            (Flaw::LeavesMore(_), Some(both)) => {
                match both.each_ref().map(|partition| partition.mean_left().round() as u64) {
                    [after_guess, after_best] if after_guess == after_best => {
                        self.leaves_a_little_more(guess, best)
                    }
                    left => self.leaves_more(guesses, &secrets, left),
                }
            }
            (Flaw::HasFewerReplies(_), Some(both)) => {
                self.has_fewer_replies(guesses, &secrets, both.each_ref().map(Partition::replies))
            }
            (Flaw::LeavesHarderGroups, _) => self.leaves_harder_groups(guess, best),
            _ => self.seems_better(best),
        }
    }

    pub(super) fn remedy_for(self, turn: &Turn, flaw: &Flaw) -> String {
        let best = &turn.best;
        match flaw {
            Flaw::Repeats(_) => self.never_repeat(),
            Flaw::SecretWasKnown => self.check_for_the_last_one(),
            Flaw::CannotWin => self.guess_one_that_fits(),
            Flaw::LeavesMore(contrast) | Flaw::HasFewerReplies(contrast) => match contrast {
                Contrast::AvoidsAbsent(symbols) => self.leave_out_the_absent(&self.all_of(symbols)),
                Contrast::KeepsMore { tried } => self.keep_more(best, *tried),
                Contrast::TriesMore { untried } => self.try_more(best, *untried),
                Contrast::ArrangesOtherwise => self.tell_them_apart(),
            },
            Flaw::TellsNothing | Flaw::LeavesHarderGroups | Flaw::Unexplained => self.tell_them_apart(),
        }
    }
}

sentences! {
    repeats(turn: &str, best: &Code) {
        ko: "{turn}와 같은 추측이라 새로 알게 되는 것이 없어요. 더 나은 수: {best}",
        en: "It repeats {turn}, so it teaches nothing. Better: {best}",
    }
    secret_was_known(secret: &Code) {
        ko: "단서에 맞는 후보는 이미 {secret} 하나뿐이었어요.",
        en: "The clues already left only {secret}.",
    }
    tells_nothing(guess: &Code, best: &Code, secrets: &str) {
        ko: "{guess}에는 남은 후보 {secrets}개가 모두 같은 판정을 내서, 알게 되는 것이 없어요. 더 나은 수: {best}",
        en: "All {secrets} secrets left give {guess} the same reply, so it teaches nothing. Better: {best}",
    }
    cannot_win(guess: &Code, best: &Code) {
        ko: "{best} 후보를 비슷하게 가르면서, {guess} 달리 정답일 수도 있었어요.";
            guess = with_particle(guess, "과", "와"); best = as_topic(best),
        en: "{best} tells about as much, and unlike {guess} it might have been the secret.",
    }
    leaves_more(guesses: [Code; 2], secrets: &str, left: [u64; 2]) {
        ko: "후보 {secrets}개 중 {guess} 보통 {after_guess}개쯤, {best} {after_best}개쯤만 남겨요.";
            guess = as_topic(guesses[0]); best = as_topic(guesses[1]); after_guess = left[0]; after_best = left[1],
        en: "Of the {secrets} secrets, {guess} usually leaves about {after_guess}, and {best} only about {after_best}.";
            guess = guesses[0]; best = guesses[1]; after_guess = left[0]; after_best = left[1],
    }
    leaves_a_little_more(guess: &Code, best: &Code) {
        ko: "{guess} 보통 {best}보다 후보를 조금 더 많이 남겨요."; guess = as_topic(guess),
        en: "{guess} usually leaves a few more secrets than {best}.",
    }
    has_fewer_replies(guesses: [Code; 2], secrets: &str, groups: [usize; 2]) {
        ko: "후보 {secrets}개를 {guess} {of_guess}갈래로, {best} {of_best}갈래로 나눠요.";
            guess = as_topic(guesses[0]); best = as_topic(guesses[1]); of_guess = groups[0]; of_best = groups[1],
        en: "{guess} sorts the {secrets} secrets into {of_guess} groups, and {best} into {of_best}.";
            guess = guesses[0]; best = guesses[1]; of_guess = groups[0]; of_best = groups[1],
    }
    leaves_harder_groups(guess: &Code, best: &Code) {
        ko: "{guess}도 후보를 잘 가르지만, {best} 뒤에 남는 후보들이 더 가려내기 쉬워요.",
        en: "{guess} splits the secrets well, but those that {best} leaves are easier to tell apart.",
    }
    seems_better(best: &Code) {
        ko: "표본으로 보면 {best} 후보를 더 고르게 갈라요."; best = as_subject(best),
        en: "On a sample of the secrets, {best} splits them more evenly.",
    }

    never_repeat() { ko: "이미 던진 추측은 다시 던지지 마세요.", en: "never play a guess twice." }
    check_for_the_last_one() {
        ko: "던지기 전에 단서에 모두 맞는 후보를 적어 보세요. 하나뿐이면 그것이 정답이에요.",
        en: "before a guess, write down what fits every clue. If only one does, play it.",
    }
    guess_one_that_fits() {
        ko: "후보가 몇 개 안 남으면, 앞의 단서에 모두 맞는 수를 던지세요.",
        en: "when few secrets are left, check your guess against each earlier clue, and play one that fits them all.",
    }
    leave_out_the_absent(symbols: &str) {
        ko: "없다고 밝혀진 것({symbols})은 빼고, 아직 모르는 것을 넣어 보세요.",
        en: "leave out what the clues have ruled out (here {symbols}), and test a symbol that is still in doubt.",
    }
    keep_more(best: &Code, tried: usize) {
        ko: "던져 본 것을 더 남겨서 그중 무엇이 어디에 있는지 가리세요. {best} {tried}개를 다시 써요.";
            best = as_topic(best),
        en: "keep more of the symbols that you have tried, to learn which are in and where. {best} keeps {tried}.";
            tried = in_words(tried),
    }
    try_more(best: &Code, untried: usize) {
        ko: "아직 안 던져 본 것을 더 넣으세요. {best} {untried}개를 새로 써요."; best = as_topic(best),
        en: "bring in more symbols that you have not tried. {best} brings in {untried}."; untried = in_words(untried),
    }
    tell_them_apart() {
        ko: "단서에 맞는 후보를 몇 개 적어 보고, 후보마다 판정이 달라지는 수를 고르세요.",
        en: "write down a few secrets that still fit, and pick a guess to which each would give a different reply.",
    }
}
