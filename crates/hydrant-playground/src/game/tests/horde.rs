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
fn the_whole_horde_ends_in_one_pack_round_the_dog() {
    let mut horde = Horde::new().unwrap();
    hold(&mut horde, IDLE, 2000);
    // The pack is too big for the dog's pen, so its tail waits outside.
    let centers: Vec<_> = horde.cats.iter().map(|&cat| horde.world().center(cat).unwrap()).collect();
    let mut pack = vec![dog(&horde).center()];
    let mut next = 0;
    while let Some(&member) = pack.get(next) {
        let reach = if next == 0 { 20.0 } else { 12.0 };
        let joining = centers.iter().filter(|&&cat| (cat - member).length() < reach && !pack.contains(&cat));
        pack.extend(joining.copied().collect::<Vec<_>>());
        next += 1;
    }
    assert_eq!(pack.len(), 1 + centers.len());
}
