//! The words that the full-screen app and the page share.

labels! {
    SHARED;
    app_name { ko: "한판", en: "hanpan" }
    tagline { ko: "숫자 야구와 묵찌빠, 딱 한 판만", en: "Baseball and muk-jji-ppa. Just one round." }
    continue_game { ko: "이어 하기", en: "Continue" }
    baseball { ko: "야구", en: "Baseball" }
    number_baseball { ko: "숫자 야구", en: "Number baseball" }
    alphabet_baseball { ko: "알파벳 야구", en: "Alphabet baseball" }
    daily { ko: "오늘의 문제", en: "Daily puzzle" }
    challenge { ko: "도전장", en: "Challenge" }
    duel { ko: "야구 대결", en: "Duel" }
    mukjjippa { ko: "묵찌빠", en: "Muk-jji-ppa" }
    puzzle { ko: "추리 문제", en: "Logic puzzle" }
    records { ko: "전적", en: "Records" }
    daily_blurb { ko: "모두에게 같은 네 자리", en: "Four digits, the same for everyone" }
    versus { ko: "한 화면 대결", en: "One screen" }
    versus_blurb { ko: "둘이서, 또는 두 팀이 한 화면으로", en: "Two people or teams, one screen" }
    hide_and_guess { ko: "내고 맞히기", en: "Hide and guess" }
    hidden_blurb { ko: "한 사람이 숨기고, 모두가 맞히기", en: "One hides it, and the rest guess" }
    hide_it { ko: "숨기기", en: "Hide it" }
    show_near_words { ko: "비슷한 낱말 보기", en: "Show near words" }
    draw_secret { ko: "컴퓨터가 뽑기", en: "Draw one for me" }
    side_name { ko: "이름 (안 써도 돼요)", en: "Name (optional)" }
    give_a_name { ko: "이름", en: "Name" }
    name_done { ko: "확인", en: "OK" }
    full_screen { ko: "전체 화면", en: "Full screen" }
    why { ko: "왜?", en: "Why?" }
    certain_facts { ko: "확실한 것", en: "What is certain" }
    note_in_memo { ko: "메모에 적기", en: "Mark it" }
    secrets_left_by_turn { ko: "남은 후보 (막대 길이는 어림)", en: "Secrets left (bars not to scale)" }
    course { ko: "추리 교실", en: "Course" }
    course_blurb { ko: "15분이면 배우는 여덟 가지 요령", en: "Eight ideas in fifteen minutes" }
    drill_it { ko: "연습하기", en: "Drill it" }
    duel_blurb { ko: "혼자일 때, 컴퓨터와 먼저 맞히기", en: "By yourself: beat the computer to it" }
    puzzle_blurb { ko: "단서만 보고 정답 찾기", en: "Work it out from the clues" }
    records_blurb { ko: "던진 횟수, 실력의 추세, 버릇", en: "Your guesses, trend and habit" }

    how_to_play { ko: "도움말", en: "Help" }
    home { ko: "처음으로", en: "Home" }
    get_hint { ko: "힌트", en: "Hint" }
    next_hint { ko: "다음 힌트", en: "Next hint" }
    give_up { ko: "포기", en: "Give up" }
    review { ko: "복기", en: "Review" }
    retry { ko: "여기서 다시", en: "Try from here" }
    reasoning { ko: "풀이", en: "Reasoning" }
    again { ko: "한 판 더", en: "Play again" }
    next_game { ko: "다음 판", en: "Next game" }
    share_result { ko: "결과 공유", en: "Share" }

    you { ko: "나", en: "You" }
    computer { ko: "컴퓨터", en: "Computer" }
    scoreboard { ko: "전광판", en: "Scoreboard" }
    memo_pad { ko: "메모", en: "Memo" }
    your_guess { ko: "추측", en: "Your guess" }
    your_answer { ko: "답", en: "Your answer" }
    whole_secret { ko: "전체", en: "All" }
    your_secret { ko: "내 정답", en: "Your secret" }
    choose_secret { ko: "상대가 맞힐 정답을 정하세요.", en: "Choose a secret for the other side to find." }
    reply_legend { ko: "S 자리까지 맞음 · B 자리만 다름", en: "S right place · B wrong place" }
    thinking { ko: "생각하는 중…", en: "Thinking…" }
    you_won { ko: "이겼어요!", en: "You win!" }
    you_lost { ko: "졌어요!", en: "You lose!" }
    you_tied { ko: "비겼어요!", en: "A tie!" }
    recent_games { ko: "최근 게임", en: "Recent games" }
    older_games { ko: "지난 게임 더 보기", en: "Older games" }
    newer_games { ko: "더 최근 게임", en: "Newer games" }
    past_games { ko: "지난 게임", en: "Past games" }
    holds_turn { ko: "공격", en: "ATTACK" }

    together { ko: "같이 하기", en: "Together" }
    together_blurb { ko: "친구나 컴퓨터와", en: "Friends and duels" }
    practise { ko: "연습", en: "Practice" }
    practise_blurb { ko: "추리 문제, 계산기", en: "Puzzles and tools" }
    earlier_puzzle { ko: "지난 문제", en: "Earlier puzzle" }
    earlier_blurb { ko: "놓친 날의 문제 풀어 보기", en: "The dailies that you missed" }
    settings { ko: "설정", en: "Settings" }
    language_name { ko: "한국어", en: "English" }
    language_label { ko: "언어 (Language)", en: "Language (언어)" }
    nothing_label { ko: "하나도 안 맞으면", en: "A reply with no hits" }
    nothing_word { ko: "낫싱", en: "Nothing" }
    out_word { ko: "아웃", en: "Out" }
    change_rules { ko: "규칙", en: "Rules" }
    guessed_before { ko: "이미 판정이 나온 수예요. 한 번 더 누르면 그대로 던져요.", en: "That one has its reply already. Send it again to play it anyway." }
}
