//! A dog fetches the bones in a Tiled level. The arrow keys run, Space jumps, and Down+Space drops through a plank.

use hydrant::{Body, BodyId, EventKind, Origin, Platformer, World};
use hydrant_controller::{Buttons, Controller, Settings};
use hydrant_levels::{Level, Rules};
use macroquad::prelude::*;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

// In pixels and seconds.
const TICK: f32 = 1.0 / 120.0;
const LIFT: f32 = 40.0;

struct Game {
    level: Level,
    world: World,
    dog: BodyId,
    lift: BodyId,
    bones: Vec<BodyId>,
    controller: Controller,
    ticks: u32,
}

impl Game {
    fn new() -> Result<Self> {
        let level = Level::load("park.tmx", |_| Ok(include_bytes!("../assets/park.tmx").to_vec()))?;
        let rules = Rules::new().solid("layer=Ground")?.solid("class=hydrant")?.one_way("class=plank")?;
        let mut world = World::new();
        let placed = level.insert_into(&mut world, &rules.one_way("class=lift")?.sensor("class=bone")?)?;
        let of_class = |class| {
            let objects = level.objects().iter().enumerate().filter(move |(_, object)| object.class == class);
            objects.flat_map(|(index, _)| placed.bodies_of(index))
        };
        let (lift, bones) = (of_class("lift").next().ok_or("the level has no lift")?, of_class("bone").collect());

        let start = level.objects().iter().find(|object| object.name == "Dog").ok_or("the level has no Dog")?;
        let dog = Body::actor(hydrant::Rect::new(0.0, 0.0, 16.0, 12.0)).platformer(Platformer::new());
        let dog = world.insert(dog.origin(Origin::Feet).at(start.position))?;
        // A jump is 57 high and takes 0.35 s to the top, and a run is 110 a second.
        let controller = Controller::new(Settings::new(57.0, 0.35, 110.0).ticks_per_second(1.0 / f64::from(TICK)));
        Ok(Self { level, world, dog, lift, bones, controller, ticks: 0 })
    }

    fn tick(&mut self, is_down: impl Fn(KeyCode) -> bool) -> Result<()> {
        let rises = (self.ticks / 330).is_multiple_of(2);
        // macroquad's vectors go straight in, and `to` brings them back.
        self.world.move_by(self.lift, vec2(0.0, if rises { -LIFT } else { LIFT }) * TICK)?;
        self.ticks += 1;

        let x = f64::from(is_down(KeyCode::Right)) - f64::from(is_down(KeyCode::Left));
        let buttons = Buttons { x, y: is_down(KeyCode::Down).into(), jump: is_down(KeyCode::Space), dash: false };
        self.controller.update(&mut self.world, self.dog, buttons)?;

        while let Some(event) = self.world.next_event() {
            if event.kind == EventKind::Enter && self.bones.contains(&event.sensor) {
                self.bones.retain(|&bone| bone != event.sensor);
                self.world.remove(event.sensor)?;
            }
        }
        Ok(())
    }

    fn draw(&self, tiles: &Texture2D) {
        let (bounds, screen) = (self.level.bounds(), vec2(screen_width(), screen_height()));
        let zoom = (screen / bounds.max().to::<Vec2>()).min_element() * 2.0 / screen;
        set_camera(&Camera2D { target: bounds.center().to(), zoom, ..Default::default() });
        clear_background(Color::from_hex(0xbfe3f2));
        for sprite in self.level.sprites(bounds) {
            let [from, _, to, _] = sprite.corners.map(|corner| corner.to::<Vec2>());
            let (corner, size) = (sprite.source.min().to::<Vec2>(), vec2(16.0, 16.0));
            let source = Some(Rect::new(corner.x, corner.y, size.x, size.y));
            let params = DrawTextureParams { source, dest_size: Some(to - from), ..Default::default() };
            draw_texture_ex(tiles, from.x, from.y, WHITE, params);
        }

        let facing = self.controller.facing() as f32;
        // Each box is a centre, measured from the body's, and a size.
        let paint = |body, color, boxes: &[[f32; 4]]| {
            let center: Vec2 = self.world.center(body).unwrap_or_default().to();
            for &[x, y, w, h] in boxes {
                draw_rectangle(center.x + x * facing - w / 2.0, center.y + y - h / 2.0, w, h, color);
            }
        };
        paint(self.lift, DARKGRAY, &[[0., 0., 40., 4.]]);
        self.bones
            .iter()
            .for_each(|&bone| paint(bone, WHITE, &[[0., 0., 9., 2.], [-5., 0., 3., 5.], [5., 0., 3., 5.]]));
        paint(self.dog, ORANGE, &[[-1., 0., 12., 6.], [5., -3., 6., 6.], [-5., 4., 2., 4.], [3., 4., 2., 4.]]);
        paint(self.dog, DARKBROWN, &[[2.5, -3.5, 2., 5.], [6., -4., 1., 1.], [7.5, -2., 1., 2.], [-7., -4., 2., 4.]]);

        set_default_camera();
        let score =
            if self.bones.is_empty() { "Good dog!".into() } else { format!("Bones left: {}", self.bones.len()) };
        draw_text(format!("{score}    Arrows run, Space jumps, Down+Space drops"), 48.0, 32.0, 24.0, BLACK);
    }
}

fn window() -> Conf {
    Conf { window_title: "Hydrant and macroquad".into(), window_width: 960, window_height: 544, ..Default::default() }
}

#[macroquad::main(window)]
async fn main() -> Result<()> {
    let tiles = Texture2D::from_file_with_format(include_bytes!("../assets/park.png"), None);
    tiles.set_filter(FilterMode::Nearest);
    let (mut game, mut owed) = (Game::new()?, 0.0);
    while !is_key_pressed(KeyCode::Escape) {
        owed += get_frame_time().min(0.25);
        while owed >= TICK {
            game.tick(|key| is_key_down(key) || is_key_pressed(key))?;
            owed -= TICK;
        }
        game.draw(&tiles);
        next_frame().await;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
