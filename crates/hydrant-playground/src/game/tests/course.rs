use super::*;
use crate::game::course::{COURSE, Course, SIGNS};

const JUMP: Buttons = Buttons { jump: true, ..IDLE };
const LEAP: Buttons = Buttons { jump: true, ..RIGHT };

struct Run {
    course: Course,
    path: Vec<Rect>,
}

impl Run {
    fn from_sign(text: &str) -> Self {
        let mut course = Course::new().unwrap();
        course.return_to(SIGNS.iter().position(|sign| sign.1 == text).unwrap()).unwrap();
        Self { course, path: Vec::new() }
    }

    #[track_caller]
    fn until(&mut self, buttons: Buttons, done: impl Fn(&Course) -> bool) {
        for _ in 0..900 {
            self.course.tick(buttons).unwrap();
            self.path.push(dog(&self.course));
            if done(&self.course) {
                return;
            }
        }
        panic!("stuck at {:?}, after {} mishaps", dog(&self.course), self.course.mishaps);
    }

    #[track_caller]
    fn to(&mut self, buttons: Buttons, x: f64) {
        self.until(buttons, |course| dog(course).center().x >= x);
    }

    /// One whole jump, with the button held.
    #[track_caller]
    fn leap(&mut self) {
        self.until(LEAP, |course| !on_floor(course));
        self.until(LEAP, on_floor);
        self.until(RIGHT, |_| true);
    }

    fn ride_the_mule(&mut self) {
        self.until(JUMP, |course| dog(course).max().y < 240.0);
        self.to(LEAP, 2588.0);
        self.until(IDLE, |course| course.harbour.mule_is_ridden);
        let seat = |course: &Course| dog(course).min() - bounds(course, course.harbour.mule).min();
        self.until(IDLE, |course| bounds(course, course.harbour.mule).x > 2600.0);
        let first = seat(&self.course);
        self.until(IDLE, |course| {
            assert!((seat(course) - first).length() < 1e-9);
            bounds(course, course.harbour.mule).x > 2823.0
        });
    }

    fn sail(&mut self) {
        let stern = |course: &Course| bounds(course, course.harbour.ship.body).x;
        self.until(IDLE, |course| stern(course) > 2944.0);
        self.until(IDLE, |course| stern(course) == 2944.0);
        self.until(RIGHT, on_wall);
        self.until(IDLE, |course| stern(course) == 3152.0);
        assert_eq!(dog(&self.course).max().x, 3152.0 + 40.0);
        self.leap();
    }

    fn take_the_cage(&mut self) {
        let height = |course: &Course| bounds(course, course.harbour.cage.body).y;
        self.until(IDLE, |course| height(course) < 240.0);
        self.until(IDLE, |course| height(course) == 240.0);
        self.to(RIGHT, 3410.0);
        self.until(IDLE, |course| height(course) < 240.0);
        // Jumping at the roof on the way up does no harm.
        self.until(JUMP, |course| height(course) == 112.0);
    }
}

fn on_floor(course: &Course) -> bool {
    course.world().floor(course.dog().unwrap().body).is_some()
}

fn on_wall(course: &Course) -> bool {
    course.world().touching(course.dog().unwrap().body).unwrap().wall
}

fn bounds(course: &Course, body: hydrant::BodyId) -> Rect {
    course.world().bounds(body).unwrap()
}

#[test]
fn the_level_can_be_completed_with_no_mishap_and_its_recording_replays() {
    let mut run = Run { course: Course::new().unwrap(), path: Vec::new() };
    // Hills and stairs need no jump, and the dog never leaves the ground.
    run.until(RIGHT, |course| {
        assert!(on_floor(course));
        dog(course).max().x == 640.0
    });
    run.to(Buttons { y: 1.0, ..RIGHT }, 660.0);
    run.to(RIGHT, 720.0);
    run.until(RIGHT, |course| bounds(course, course.crates[1]).max().x == 880.0);
    run.leap();
    run.leap();
    run.to(RIGHT, 1070.0);

    run.until(IDLE, |course| bounds(course, course.crusher.body).y > 170.0);
    run.until(IDLE, |course| bounds(course, course.crusher.body).y < 140.0);
    run.to(RIGHT, 1160.0);
    run.until(IDLE, |course| bounds(course, course.ferry.body).x > 1168.0);
    run.until(IDLE, |course| bounds(course, course.ferry.body).x == 1168.0);
    run.to(RIGHT, 1190.0);
    run.until(IDLE, |course| bounds(course, course.ferry.body).max().x == 1360.0);
    run.to(RIGHT, 1540.0);
    run.leap();
    run.to(RIGHT, 1650.0);
    run.until(UP, |course| dog(course).max().y <= 112.0);
    run.to(RIGHT, 1780.0);
    run.until(Buttons { jump: true, ..DOWN }, |course| dog(course).max().y == 272.0);

    run.until(RIGHT, |course| dog(course).y == 176.0 && on_wall(course));
    run.leap();
    run.to(RIGHT, 2190.0);
    run.until(IDLE, |course| dog(course).max().y == 176.0);
    run.to(RIGHT, 2330.0);
    for x in [1.0, -1.0, 1.0] {
        run.until(Buttons { x, ..JUMP }, |course| !on_wall(course));
        run.until(Buttons { x, ..JUMP }, |course| on_wall(course) || on_floor(course));
        run.until(Buttons { x, ..IDLE }, |_| true);
    }
    run.to(RIGHT, 2545.0);
    run.until(IDLE, on_floor);
    run.ride_the_mule();
    run.to(RIGHT, 2920.0);
    run.sail();
    run.to(RIGHT, 3365.0);
    run.take_the_cage();
    run.until(RIGHT, |course| course.won_at.is_some());

    assert_eq!(run.course.mishaps, 0);
    assert_replays(&run.course, &run.path);
}

#[test]
fn the_crusher_sends_the_dog_back_to_its_sign() {
    let mut run = Run::from_sign("Crusher");
    run.to(RIGHT, 1120.0);
    run.until(IDLE, |course| course.mishaps == 1);
    assert_eq!(dog(&run.course).center().x, 1074.0);
    run.until(IDLE, |_| true);
    assert_replays(&run.course, &run.path);
}

#[test]
fn spikes_hurt_the_hurt_box_and_not_the_nose() {
    const SPIKES: f64 = 98.0 * 16.0;
    let mut run = Run::from_sign("Ice");
    run.until(RIGHT, |course| dog(course).max().x > SPIKES + 2.0);
    assert_eq!(run.course.mishaps, 0);
    run.until(RIGHT, |course| course.mishaps == 1);
}

#[test]
fn the_water_sends_the_dog_back_to_the_quay() {
    let mut run = Run::from_sign("Ship");
    run.until(IDLE, |course| bounds(course, course.harbour.ship.body).x > 3100.0);
    run.until(RIGHT, |course| course.mishaps == 1);
    assert_eq!(dog(&run.course).center().x, 2916.0);
}

#[test]
fn the_dog_cannot_stand_up_in_the_tunnel() {
    let mut run = Run::from_sign("Down to crawl");
    run.to(Buttons { y: 1.0, ..RIGHT }, 660.0);
    hold(&mut run.course, IDLE, 10);
    assert_eq!((dog(&run.course).height, dog(&run.course).max().y), (10.0, 240.0));
    run.to(RIGHT, 710.0);
    assert_eq!(dog(&run.course).height, 16.0);
}

#[test]
fn random_play_from_each_sign_stays_in_the_level_and_replays() {
    for (seed, (_, text)) in (0..).zip(SIGNS) {
        let mut course = Run::from_sign(text).course;
        let path = mash(&mut course, seed, 1000);
        assert!(path.iter().all(|dog| dog.x >= 16.0 && dog.y >= 0.0 && dog.max().y <= 288.0 && dog.x < COURSE.width));
        assert_replays(&course, &path);
    }
}
