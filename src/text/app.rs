//! The full-screen app.

sentences! {
    quit() { ko: "끝내기", en: "Quit" }
    dialogue_of(game: &str) { ko: "대화형 {game}", en: "{game} dialogue" }
    dialogue_blurb(command: &str) { ko: "앱을 나가 한 줄씩 (hanpan {command})", en: "Leave the app for hanpan {command}" }
    unsaved() { ko: "저장 안 됨", en: "Not saved" }
    window_too_small(columns: u16, rows: u16) {
        ko: "창이 너무 작아요. {columns}×{rows} 이상으로 키워 주세요. (q: 끝내기)",
        en: "The window is too small. It needs {columns}×{rows}. (q quits)",
    }
    confirm_giving_up() { ko: "정말 포기하려면 Enter를 한 번 더 누르세요.", en: "Press Enter once more to give up." }
    confirm_with_enter(question: &str) { ko: "{question} 괜찮으면 Enter를 누르세요.", en: "{question} Press Enter to go ahead." }
    more_above(count: usize) { ko: "↑ {count}개 더", en: "↑ {count} more" }
    more_below(count: usize) { ko: "↓ {count}개 더", en: "↓ {count} more" }
    more_sideways(count: usize) { ko: "→ {count}줄 더", en: "→ {count} more" }
    more_by_page(count: usize) { ko: "PgDn {count}줄 더", en: "PgDn: {count} more" }
    queued_guesses(guesses: &str) { ko: "이어서 던질 추측: {guesses}", en: "Your guess goes in next: {guesses}" }
    new_clue() { ko: "판정, 다른 추측, 또는 둘 다. 기록을 붙여 넣어도 돼요", en: "A reply, another guess, or both. Or paste a whole log" }
    new_reply() { ko: "판정을 고르거나 적으세요 (스트라이크, 볼 순서)", en: "Pick the reply, or type its strikes and balls" }
    correcting_clue(number: usize) { ko: "{number}회 고치기: 새 판정, 새 추측, 또는 둘 다", en: "Correcting clue {number}: a new reply, a new guess, or both" }
    shortcuts() { ko: "바로 가기: ? 힌트, ! 포기", en: "Shortcuts: ? for a hint, ! to give up" }
    enter_for_why(hint: &str) { ko: "{hint} Enter를 누르면 까닭을 볼 수 있어요.", en: "{hint} Press Enter to read why." }
    advice_heading() { ko: "계산 결과", en: "Advice" }
    select_to_copy() { ko: "아래 글을 끌어서 복사하세요.", en: "Select the text below to copy it." }

    // Keys and what they do, in turn, parted by bars.
    home_keys() { ko: "↑↓|고르기|Enter|열기|0-9|바로 열기|Tab|English|q|끝내기", en: "↑↓|choose|Enter|open|0-9|open at once|Tab|한국어|q|quit" }
    menu_keys() { ko: "↑↓|고르기|Enter|열기|Esc|뒤로", en: "↑↓|choose|Enter|open|Esc|back" }
    settings_keys() { ko: "↑↓|고르기|Enter|바꾸기|Esc|뒤로", en: "↑↓|choose|Enter|change|Esc|back" }
    figures_key() { ko: "n|숫자", en: "n|figures" }
    lesson_keys() { ko: "Enter|계속|Esc|뒤로", en: "Enter|go on|Esc|back" }
    drill_keys() { ko: "숫자, Space|표시|←↑↓→|이동|Enter|확인|?|풀이|Esc|뒤로", en: "digit, Space|mark|←↑↓→|move|Enter|check|?|show me|Esc|back" }
    choice_keys() { ko: "←→|고르기|Enter|확인|?|풀이|Esc|뒤로", en: "←→|choose|Enter|check|?|show me|Esc|back" }
    setup_keys() { ko: "↑↓|항목|←→|바꾸기|Enter|시작|Esc|뒤로", en: "↑↓|choose|←→|change|Enter|start|Esc|back" }
    usual_keys() { ko: "1-3|바로 시작", en: "1-3|start at once" }
    page_keys() { ko: "↑↓|스크롤|Enter Esc|뒤로", en: "↑↓|scroll|Enter Esc|back" }
    review_keys(turn: usize) {
        ko: "↑↓|스크롤|←→|회 고르기|r|{turn}회부터 다시|Esc|뒤로",
        en: "↑↓|scroll|←→|a turn|r|try again from turn {turn}|Esc|back",
    }
    waiting_keys() { ko: "Esc|뒤로", en: "Esc|back" }
    records_keys() { ko: "←→|전적 스크롤|↑↓|게임 고르기|Esc|뒤로", en: "←→|scroll records|↑↓|choose a game|Esc|back" }
    history_keys() { ko: "↑↓|게임 고르기|Esc|뒤로", en: "↑↓|choose a game|Esc|back" }
    guess_keys(submit: &str) {
        ko: "Enter|{submit}|Tab|메모와 버튼|↑↓|스크롤|Esc|뒤로",
        en: "Enter|{submit}|Tab|memo and buttons|↑↓|scroll|Esc|back"; submit = submit.to_lowercase(),
    }
    memo_keys() {
        ko: "←→|고르기|↑↓|자리|Enter|X/O 표시 (쳐도 돼요)|Tab|버튼|Esc|추측으로",
        en: "←→|symbol|↑↓|place|Enter|mark X/O (or type it)|Tab|buttons|Esc|back",
    }
    button_keys() { ko: "←→ Tab|고르기|Enter|누르기|↑↓|스크롤|Esc|뒤로", en: "←→ Tab|choose|Enter|press|↑↓|scroll|Esc|back" }
    calculator_keys() {
        ko: "←→|판정|Enter|넣기|↑↓|고칠 단서|PgDn|스크롤|Tab|버튼|Esc|뒤로",
        en: "←→|reply|Enter|add|↑↓|correct|PgDn|scroll|Tab|buttons|Esc|back",
    }
    correction_keys() { ko: "←→|판정|Enter|고치기|↑↓|다른 단서|Tab|버튼|Esc|취소", en: "←→|reply|Enter|correct|↑↓|another clue|Tab|buttons|Esc|cancel" }
    player_keys() { ko: "↑↓|고르기|Enter|읽기|Esc|취소", en: "↑↓|choose|Enter|read|Esc|cancel" }
    hand_keys() { ko: "1 2 3|내기|←→ Enter|골라서 내기|Tab|버튼|Esc|뒤로", en: "1 2 3|throw|←→ Enter|choose and throw|Tab|buttons|Esc|back" }
    chant_keys() { ko: "아무 키|건너뛰기", en: "Any key|skip" }
    next_game_keys() { ko: "Enter|계속|Tab|버튼|Esc|뒤로", en: "Enter|go on|Tab|buttons|Esc|back" }
}
