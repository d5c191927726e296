//! The game under ggrs, against the same game played straight through.

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use hydrant_ggrs::{Conditions, Game, INPUT_DELAY, Input, Netplay, Result, Rollback, Tally, play_on_loopback};
use std::time::Duration;

fn played_straight(frames: i32, input_delay: i32) -> Result<Game> {
    let mut game = Game::new()?;
    for pressed_at in -input_delay..frames - input_delay {
        let input = |player| if pressed_at < 0 { Input::default() } else { Input::of_bot(player, pressed_at) };
        game.advance(&[input(0), input(1)])?;
    }
    Ok(game)
}

/// Each frame, ggrs goes back seven, plays them again and compares the checksums.
fn sync_test(frames: i32, obeys: impl Fn(&GgrsRequest<Netplay>) -> bool) -> Result<Rollback> {
    let mut session = SessionBuilder::<Netplay>::new().with_check_distance(7).start_synctest_session()?;
    let mut rollback = Rollback::new()?;
    for frame in 0..frames {
        (0..2).try_for_each(|player| session.add_local_input(player, Input::of_bot(player, frame)))?;
        session.advance_frame()?.into_iter().filter(&obeys).try_for_each(|request| rollback.handle(request))?;
    }
    Ok(rollback)
}

#[test]
fn passes_the_sync_test_for_ten_thousand_frames() -> Result<()> {
    let Rollback { game, rollbacks } = sync_test(10_000, |_| true)?;
    assert_eq!(game.frame(), 10_000);
    assert!(rollbacks > 9_990, "{rollbacks} rollbacks");
    assert_eq!(game.checksum(), played_straight(10_000, 0)?.checksum());

    let tally @ Tally { bones, lifted, pushed, crushed } = game.tally();
    assert!(bones.iter().all(|&bones| bones > 0) && lifted > 100 && pushed > 100 && crushed > 0, "{tally:?}");
    Ok(())
}

#[test]
fn the_sync_test_fails_a_game_that_is_not_restored() {
    let error = sync_test(100, |request| !matches!(request, GgrsRequest::LoadGameState { .. })).unwrap_err();
    assert!(matches!(error.downcast_ref(), Some(GgrsError::MismatchedChecksum { .. })), "{error}");
}

#[test]
fn two_peers_agree_through_delay_and_loss() -> Result<()> {
    let conditions = Conditions { delay: Duration::from_millis(60), jitter: Duration::from_millis(40), loss: 0.15 };
    let outcomes = play_on_loopback(600, conditions, Duration::from_secs(120))?;
    let expected = played_straight(600, INPUT_DELAY)?;
    for outcome in outcomes {
        assert_eq!(outcome.game.checksum(), expected.checksum());
        assert!(outcome.rollbacks > 20 && outcome.lost_packets > 20, "{} {}", outcome.rollbacks, outcome.lost_packets);
    }
    let tally = expected.tally();
    assert!(tally.bones != [0, 0] && tally.lifted > 0 && tally.pushed > 0, "{tally:?}");
    Ok(())
}

#[test]
fn a_dead_connection_ends_at_the_time_limit() {
    let conditions = Conditions { delay: Duration::ZERO, jitter: Duration::ZERO, loss: 1.0 };
    let error = play_on_loopback(60, conditions, Duration::from_millis(200)).unwrap_err();
    assert_eq!(error.to_string(), "after 200ms the peers were at frames 0 and 0 of 60");
}
