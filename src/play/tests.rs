use proptest::prelude::*;

use super::baseball::{self, Baseball, GUESSER, KEEPER, Keeper};
use super::duel::{Duel, Ending, Rival};
use super::mukjjippa::{self, Mukjjippa};
use super::*;
use crate::baseball::Outcome;
use crate::mukjjippa::{Hand, Phase};
use crate::testing::{code, random, rules, seeded};

/// Tries every action, legal or not. A refusal must change nothing; `check` sees each accepted one.
fn play_at_random<G>(mut game: G, actions: Vec<(Seat, G::Action)>, check: impl Fn(&G, Seat, G::Action, &G))
where
    G: Game<Action: Copy> + Clone + PartialEq + Debug,
{
    for (seat, action) in actions {
        let before = game.clone();
        match game.act(seat, action) {
            Ok(()) => check(&before, seat, action, &game),
            Err(_) => assert_eq!(game, before),
        }
    }
}

fn by_any_seat<A: Clone + Debug + 'static>(actions: Vec<A>) -> impl Strategy<Value = Vec<(Seat, A)>> {
    prop::collection::vec((prop::sample::select(&Seat::BOTH[..]), prop::sample::select(actions)), 0..80)
}

fn baseball_actions() -> Vec<baseball::Action> {
    let codes = ["12", "13", "21", "23", "31", "32", "14", "123"].map(code);
    let (hide, guess) = (codes.map(baseball::Action::Hide), codes.map(baseball::Action::Guess));
    [&hide[..], &guess, &[baseball::Action::GiveUp]].concat()
}

fn mukjjippa_actions() -> Vec<mukjjippa::Action> {
    let throws = Hand::ALL.map(mukjjippa::Action::Throw);
    [&throws[..], &[mukjjippa::Action::Fumble, mukjjippa::Action::NextGame]].concat()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn baseball_takes_turns_and_hides_the_secret(actions in by_any_seat(baseball_actions())) {
        play_at_random(Baseball::new(rules("1-3", 2)), actions, |before, seat, action, after| {
            assert!(before.view(seat).my_move && !before.view(seat.other()).my_move);
            let (view, secret) = (after.view(GUESSER), after.view(KEEPER).secret.unwrap());
            assert_eq!(view.secret, view.outcome.map(|_| secret));
            let found = action == baseball::Action::Guess(secret);
            assert_eq!(view.outcome == Some(Outcome::Found), found);
            let guessed = usize::from(matches!(action, baseball::Action::Guess(_)));
            assert_eq!(view.clues.len(), before.view(seat).clues.len() + guessed);
        });
    }

    #[test]
    fn a_duel_gives_equal_turns_and_hides_both_secrets(actions in by_any_seat(baseball_actions())) {
        play_at_random(Duel::new(rules("1-3", 2)), actions, |before, seat, action, after| {
            assert!(before.view(seat).my_move || action == baseball::Action::GiveUp);
            let (first, second) = (after.view(Seat::First), after.view(Seat::Second));
            assert_eq!(first.their_secret, first.ending.and(second.my_secret));
            assert_eq!(second.their_secret, first.ending.and(first.my_secret));
            let ahead = first.my_clues.len() - second.my_clues.len();
            assert!(ahead == 0 || ahead == 1 && matches!(first.ending, None | Some(Ending::GaveUp(_))));
            let found = |view: &duel::View<'_>| view.my_clues.last().is_some_and(|clue| clue.score.strikes == 2);
            assert_eq!(first.ending == Some(Ending::Tied), found(&first) && found(&second));
        });
    }

    #[test]
    fn mukjjippa_takes_turns_and_hides_the_pending_hand(actions in by_any_seat(mukjjippa_actions())) {
        play_at_random(Mukjjippa::default(), actions, |before, seat, action, after| {
            let (was, now) = (before.view(seat), after.view(seat));
            match action {
                mukjjippa::Action::Throw(_) if before.view(seat.other()).my_move => {
                    assert_eq!(after.view(seat.other()), before.view(seat.other()));
                }
                mukjjippa::Action::Throw(hand) => {
                    let shown = now.last.unwrap();
                    assert_eq!((shown.mine, shown.phase), (hand, was.phase));
                    let won = hand == shown.theirs && was.phase == Phase::Turn(Side::Me);
                    assert_eq!(now.phase == Phase::Won(Side::Me), won);
                    assert_eq!(now.my_wins, was.my_wins + u32::from(won));
                    assert_eq!(now.phase == Phase::Turn(Side::Me), hand.beats(shown.theirs));
                }
                mukjjippa::Action::Fumble => assert_eq!(now.phase, was.phase.map(|_| Side::Other)),
                mukjjippa::Action::NextGame => {
                    assert_eq!((now.phase, now.my_wins), (Phase::Opening, was.my_wins));
                }
            }
            assert_eq!(now.my_wins, after.view(seat.other()).their_wins);
        });
    }
}

#[test]
fn a_computer_can_guess_a_persons_secret() {
    struct InOrder;
    impl Computer<Baseball> for InOrder {
        fn respond(&mut self, view: &baseball::View<'_>) -> Option<baseball::Action> {
            let next = || baseball::Action::Guess(code(["12", "13", "21"][view.clues.len()]));
            view.my_move.then(next)
        }
    }
    let players = PerSeat([Player::Computer(Box::new(InOrder)), Player::Person]);
    let mut table = Table::new(Baseball::new(rules("1-3", 2)), players);
    table.act(KEEPER, baseball::Action::Hide(code("21"))).unwrap();
    let view = table.view(KEEPER);
    assert_eq!((view.outcome, view.clues.len()), (Some(Outcome::Found), 3));
}

#[test]
fn a_computer_keeper_is_ready_at_once() {
    let table = Table::against(Baseball::new(rules("1-9", 3)), Keeper(code("713")));
    assert!(table.view(GUESSER).my_move);
}

#[test]
fn each_duel_level_beats_the_one_below() {
    let rules = rules("1-9", 3);
    for levels in [[Level::Hard, Level::Normal], [Level::Normal, Level::Easy]] {
        let mut random = random(1);
        let mut rival = |level| {
            let (secret, seed) = (rules.draw(&mut random), random.below(1 << 30) as u64);
            Player::Computer(Box::new(Rival { level, secret, random: crate::testing::random(seed) }))
        };
        let endings: Vec<_> = (0..150)
            .map(|_| Table::new(Duel::new(rules), PerSeat(levels.map(&mut rival))).view(Seat::First).ending)
            .collect();
        let wins = |side| endings.iter().filter(|&&ending| ending == Some(Ending::Won(side))).count();
        assert!(
            wins(Side::Me) > wins(Side::Other) * 3 / 2,
            "{levels:?}: {} to {}",
            wins(Side::Me),
            wins(Side::Other)
        );
    }
}
