//! What the keys mean.

use std::collections::HashSet;

use eframe::egui::{Event, InputState, Key};

use crate::{Buttons, Scene};

/// Something asked of the playground, by a key or a click.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Open(Scene),
    OpenFile,
    Pause,
    Step,
    Restart,
    Outlines,
    Contacts,
    FlipSwitch,
    ChangeShape,
    Zoom(f64),
    Save,
}

pub const SCENE_KEYS: [Key; Scene::ALL.len()] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

fn command(key: Key, switch_key: Option<Key>) -> Option<Command> {
    Some(match key {
        Key::Num0 => Command::OpenFile,
        Key::P => Command::Pause,
        Key::N => Command::Step,
        Key::R => Command::Restart,
        Key::O => Command::Outlines,
        Key::C => Command::Contacts,
        Key::F => Command::ChangeShape,
        Key::Plus | Key::Equals => Command::Zoom(1.25),
        Key::Minus => Command::Zoom(0.8),
        Key::F2 => Command::Save,
        _ if Some(key) == switch_key => Command::FlipSwitch,
        _ => Command::Open(Scene::ALL[SCENE_KEYS.iter().position(|&scene_key| scene_key == key)?]),
    })
}

#[derive(Default)]
pub struct Keys {
    held: HashSet<Key>,
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    tapped: HashSet<Key>,
}

impl Keys {
    pub fn read(&mut self, input: &InputState, switch_key: Option<Key>) -> Vec<Command> {
        self.held = input.keys_down.iter().copied().collect();
        let mut commands = Vec::new();
        for event in &input.events {
            if let Event::Key { key, pressed: true, repeat, .. } = *event {
                let repeats = |command: &Command| matches!(command, Command::Step | Command::Zoom(_));
                commands.extend(command(key, switch_key).filter(|command| !repeat || repeats(command)));
                self.tapped.extend((!repeat).then_some(key));
            }
        }
        commands
    }

    /// The buttons for one tick.
    pub fn buttons(&mut self) -> Buttons {
        let tapped = std::mem::take(&mut self.tapped);
        let down = |keys: &[Key]| keys.iter().any(|key| self.held.contains(key) || tapped.contains(key));
        let axis = |less: &[Key], more: &[Key]| f64::from(down(more)) - f64::from(down(less));
        Buttons {
            x: axis(&[Key::ArrowLeft, Key::A], &[Key::ArrowRight, Key::D]),
            y: axis(&[Key::ArrowUp, Key::W], &[Key::ArrowDown, Key::S]),
            jump: down(&[Key::Space]),
        }
    }
}
