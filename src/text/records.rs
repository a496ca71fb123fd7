//! Past games, and what they add up to.

use super::{Lang, counted, grouped};
use crate::play::records::{Bar, Chart, WinCount};
use crate::rules::baseball::{Kind, Limit, Rules, Symbols};

impl Lang {
    pub fn range_name(self, symbols: Symbols) -> String {
        symbols.to_string().replace('-', self.pick("~", "-"))
    }

    /// The rules as a player says them, such as 1~9 세 자리.
    pub fn rules_in_words(self, rules: Rules) -> String {
        let range = self.range_name(rules.symbols());
        let length = rules.length();
        let kind = rules.symbols().kind();
        let count = self.korean_count(length);
        if rules.word_list().is_some() {
            return self.pick(format!("{count}글자 낱말"), format!("{length}-letter words"));
        }
        let unit = if kind == Kind::Digits { "자리" } else { "글자" };
        let words =
            self.pick(format!("{range} {count}{unit}"), format!("{length} {}, {range}", self.kind(kind)));
        if rules.allows_leading_zero() {
            words
        } else {
            format!("{words}, {}", self.pick("맨 앞 0 없이", "no leading zero"))
        }
    }

    /// A count as it stands before a Korean counter such as 자리 or 개, with any space between them.
    pub(super) fn korean_count(self, count: usize) -> String {
        let counts = ["0", "한 ", "두 ", "세 ", "네 ", "다섯 ", "여섯 ", "일곱 ", "여덟 ", "아홉 ", "열 "];
        counts.get(count).map_or(count.to_string(), |&word| word.into())
    }

    pub fn rules_with_limit(self, rules: Rules, limit: Option<Limit>) -> String {
        match limit {
            None => self.rules_in_words(rules),
            Some(limit) => format!("{}, {}", self.rules_in_words(rules), self.within(limit)),
        }
    }

    pub fn chart_title(self, chart: &Chart) -> String {
        format!("{}: {}", self.spec_details(chart.conditions), self.games(chart.played))
    }

    /// The words before a bar and after it.
    pub fn bar_labels(self, bar: Bar) -> (String, String) {
        let range =
            if bar.from == bar.to { bar.from.to_string() } else { format!("{}-{}", bar.from, bar.to) };
        let helped = if bar.helped > 0 {
            format!(" (+{} {})", grouped(bar.helped), self.with_help())
        } else {
            String::new()
        };
        (format!("{range}{}", self.pick("번", "")), format!("{}{helped}", grouped(bar.unaided)))
    }
}

sentences! {
    games(count: u64) { ko: "{count}판"; count = grouped(count), en: "{games}"; games = counted(grouped(count), "game") }
    within(limit: Limit) { ko: "{limit}회까지", en: "limit {limit}" }
    finds_of(count: WinCount) {
        ko: "{played}판 중 {won}판 맞힘"; played = grouped(count.played); won = grouped(count.won),
        en: "found {won} of {played}"; played = grouped(count.played); won = grouped(count.won),
    }
    wins_of(count: WinCount) {
        ko: "{played}판 {won}승"; played = grouped(count.played); won = grouped(count.won),
        en: "won {won} of {played}"; played = grouped(count.played); won = grouped(count.won),
    }
    no_habit() { ko: "묵찌빠에서 눈에 띄는 버릇은 아직 없어요.", en: "No muk-jji-ppa habit stands out yet." }
    first_game_invitation() { ko: "한 판을 끝내면 여기에 전적이 쌓여요.", en: "Finish a game, and your records begin here." }
    nothing_counts_yet() {
        ko: "연습이거나 끝내지 않은 게임은 전적에 세지 않아요.",
        en: "Practice and unfinished games are listed, but not counted.",
    }
    no_games_yet() { ko: "저장된 게임이 없어요.", en: "There are no saved games." }
    nothing_to_resume() { ko: "이어서 할 게임이 없어요.", en: "There is no unfinished game." }
    resuming(game: &str) { ko: "하던 게임을 이어서 해요: {game}", en: "Resuming: {game}" }
    nothing_to_review() {
        ko: "복기할 야구 게임이 없어요. 한 판을 끝내거나 단서를 적어 주세요.",
        en: "There is no finished baseball game. Play one, or give the clues of one.",
    }
    no_such_game() { ko: "그런 게임이 없어요. 번호는 hanpan history로 볼 수 있어요.", en: "There is no such game. hanpan history lists the ids." }
    game_is_finished() { ko: "이미 끝난 게임이에요.", en: "That game is already over." }
    mukjjippa_is_not_resumed() { ko: "묵찌빠는 이어서 할 수 없어요.", en: "Muk-jji-ppa cannot be resumed." }
    review_after_the_end() { ko: "아직 끝나지 않은 게임이에요.", en: "That game is not over yet." }
    only_baseball_is_reviewed() { ko: "묵찌빠와 추리 문제는 복기할 수 없어요.", en: "Muk-jji-ppa and puzzles have no review." }

    about_resume() { ko: "끝내지 않은 마지막 야구, 오늘의 문제, 대결을 이어서 합니다", en: "Continue the last unfinished baseball game, daily or duel" }
    example_resume() { ko: "하던 게임 이어서 하기", en: "Go on where you left off" }
    help_resumed_game() { ko: "이어서 할 게임의 번호 (hanpan history)", en: "The game to continue, by its id in hanpan history" }
    about_history() { ko: "지난 게임을 번호와 함께 보여 줍니다", en: "List past games with their ids" }
    example_history() { ko: "최근 열 판", en: "The last ten games" }
    about_stats() { ko: "전적: 던진 횟수의 분포, 실력의 추세, 버릇", en: "Your records: guesses against par, their trend, and your habit" }
    example_stats() { ko: "내 전적 보기", en: "See your records" }
    help_game() { ko: "복기할 게임의 번호 (hanpan history)", en: "The saved game to review, by its id in hanpan history" }
    example_last_review() { ko: "방금 끝낸 게임 복기", en: "Review the game that you last finished" }
}
