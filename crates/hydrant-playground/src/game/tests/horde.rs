use hydrant::Vector;

use super::*;
use crate::game::horde::Horde;

#[test]
fn a_click_sends_each_shape_there_and_a_key_calls_it_off() {
    for changes in 0..3 {
        let mut horde = Horde::new().unwrap();
        (0..changes).for_each(|_| drop(horde.change_shape().unwrap()));
        horde.click(Vector::new(670.0, 240.0)).unwrap();
        hold(&mut horde, IDLE, 250);
        assert_eq!(dog(&horde).center(), Vector::new(670.0, 240.0), "shape {changes}");

        horde.click(Vector::new(670.0, 400.0)).unwrap();
        hold(&mut horde, UP, 1);
        hold(&mut horde, IDLE, 5);
        assert_eq!(dog(&horde).center(), Vector::new(670.0, 237.6));
        assert_replays(&horde, &[dog(&horde)]);
    }
}

#[test]
fn the_whole_horde_finds_the_dog() {
    let mut horde = Horde::new().unwrap();
    let has_arrived = |_| {
        hold(&mut horde, IDLE, 100);
        horde.cats.iter().all(|&cat| (horde.world().center(cat).unwrap() - dog(&horde).center()).length() < 180.0)
    };
    assert!((0..20).any(has_arrived));
}
