// Generated from src/server/protocol.rs by its test.

export type Hello = { token: string, };

export type Request = { id: number, lang: string, command: Command, };

export type Command = { "type": "open", place: Place, } | { "type": "start", kind: string, rules: string, level: string, } | { "type": "again" } | { "type": "move", game: number, turn: number, play: Play, } | { "type": "makeRoom", kind: string, rules: string, nickname: string, } | { "type": "join", nickname: string, } | { "type": "rematch", game: number, } | { "type": "closeRoom" };

export type Play = { "type": "code", text: string, } | { "type": "hint" } | { "type": "giveUp" } | { "type": "throw", hand: string, };

export type Place = { "type": "home" } | { "type": "daily" } | { "type": "game", game: number, } | { "type": "review", game: number, } | { "type": "records" } | { "type": "calculator", rules: string, clues: Array<string>, } | { "type": "room", code: string, } | { "type": "elsewhere" };

export type Reply = { "type": "screen", id: number | null, place: Place, screen: Screen, } | { "type": "refused", id: number | null, message: string, } | { "type": "beat" };

export type Screen = { "type": "home" } & HomeScreen | { "type": "codes" } & CodesScreen | { "type": "hands" } & HandsScreen | { "type": "review", parts: Array<ReviewPart>, } | { "type": "records" } & RecordsScreen | { "type": "calculator" } & CalculatorScreen | { "type": "lobby", code: string, game: string, link: Link, } | { "type": "invitation", headline: string, game: string, rules: string, } | { "type": "elsewhere", link: Link, } | { "type": "notice", title: string, text: string, } | { "type": "waiting" };

export type HomeScreen = { hasRecords: boolean, unfinished: Shortcut | null, room: Shortcut | null, daily: string | null, };

export type Shortcut = { place: Place, text: string, };

export type Link = { url: string, reach: string, qr: Qr | null, };

export type Qr = { size: number, path: string, };

export type Seating = { game: number, turn: number, title: string, details: string, rules: string, names: [string, string], wins: [number, number] | null, myMove: boolean, over: boolean, status: string, room: RoomState | null, };

export type RoomState = { friendHere: boolean, rematch: [boolean, boolean], closed: boolean, };

export type Row = { guess: string, strikes: number, balls: number, verdict: string, };

export type Outcome = { headline: string, secret: string, won: boolean, };

export type CodesScreen = { seating: Seating, symbols: string, length: number, mine: Array<Row>, theirs: Array<Row> | null, mySecret: string | null, mustHide: boolean, outcome: Outcome | null, share: string | null, };

export type NamedHand = { hand: string, label: string, };

export type HandsScreen = { seating: Seating, leader: number | null, headline: string, advice: string, choices: [NamedHand, NamedHand, NamedHand], chosen: string | null, throws: number, last: [NamedHand, NamedHand] | null, chant: [string, string, string], habit: string | null, };

export type ReviewTurn = { row: Row, left: string, share: number, cost: string, luck: string, remark: string | null, };

export type ReviewPart = { name: string | null, conclusion: string, start: string, columns: [string, string, string, string, string], turns: Array<ReviewTurn>, notes: Array<string>, };

export type ChartBar = { label: string, count: string, unaided: number, helped: number, };

export type Chart = { title: string, bars: Array<ChartBar>, notes: Array<string>, };

export type PastGame = { game: string, outcome: string, place: Place | null, };

export type RecordsScreen = { totals: Array<[string, string]>, habit: string | null, charts: Array<Chart>, latest: Array<PastGame>, };

export type CalculatorAdvice = { suspects: Array<number>, guess: string | null, next: string | null, findings: Array<string>, };

export type CalculatorScreen = { details: string, symbols: string, length: number, clues: Array<Row>, advice: CalculatorAdvice | null, };

export type Label =
  | "app_name"
  | "tagline"
  | "other_language"
  | "continue_game"
  | "baseball"
  | "daily"
  | "duel"
  | "mukjjippa"
  | "calculator"
  | "records"
  | "baseball_blurb"
  | "daily_blurb"
  | "duel_blurb"
  | "mukjjippa_blurb"
  | "calculator_blurb"
  | "records_blurb"
  | "symbols_label"
  | "length_label"
  | "leading_zero_label"
  | "allowed"
  | "barred"
  | "level_label"
  | "start"
  | "how_to_play"
  | "home"
  | "get_hint"
  | "give_up"
  | "review"
  | "again"
  | "share_result"
  | "remove"
  | "undo"
  | "clear"
  | "you"
  | "computer"
  | "scoreboard"
  | "memo_pad"
  | "your_guess"
  | "your_secret"
  | "choose_secret"
  | "invitation"
  | "reply_legend"
  | "short_legend"
  | "thinking"
  | "you_won"
  | "you_lost"
  | "you_tied"
  | "secrets_chart"
  | "recent_games"
  | "holds_turn"
  | "clues"
  | "suspect_mark"
  | "baseball_rules"
  | "duel_rules"
  | "mukjjippa_rules"
  | "thrower_levels"
  | "calculator_rules"
  | "connecting"
  | "back"
  | "close"
  | "cancel"
  | "submit"
  | "submit_secret"
  | "add"
  | "correct"
  | "backspace"
  | "keypad"
  | "memo_advice"
  | "marked_in"
  | "marked_out"
  | "really_give_up"
  | "share"
  | "copy"
  | "copied"
  | "copy_by_hand"
  | "qr_code"
  | "strikes_label"
  | "balls_label"
  | "use_suggestion"
  | "at_the_start"
  | "game_label"
  | "friend"
  | "with_a_friend"
  | "friend_blurb"
  | "nickname"
  | "make_room"
  | "room_code"
  | "join_by_code"
  | "take_seat"
  | "back_to_room"
  | "waiting_for_friend"
  | "friend_away"
  | "friend_ready"
  | "rematch_asked"
  | "room_closed"
  | "close_room"
  | "really_forfeit"
  | "try_again"
  | "damaged_link"
  | "really_close"
  | "elsewhere"
  | "elsewhere_advice"
  | "adopt_question"
  | "adopt";
