//! Pictures of worlds.

use anyhow::{Result, anyhow};
use hydrant::{Kind, Outline, Rect, Vector};
use std::fs;
use std::path::Path;

/// The longer side of what is shown, and the room round it, in pixels.
const SIZE: f64 = 1000.0;
const MARGIN: f64 = 30.0;

/// An SVG picture. It is drawn in its own pixels, because viewers lose precision far from the origin.
pub struct Picture {
    view: Rect,
    scale: f64,
    y_up: bool,
    elements: Vec<String>,
}

impl Picture {
    pub fn new(subject: Rect, y_up: bool, title: &str) -> Self {
        let longer = subject.width.max(subject.height);
        let scale = if longer > 0.0 { SIZE / longer } else { 1.0 };
        let background = r##"<rect width="100%" height="100%" fill="#fbfaf7"/>"##.to_owned();
        Self { view: subject.grown(MARGIN / scale), scale, y_up, elements: vec![tooltip(title), background] }
    }

    /// The part of the world that shows.
    pub fn view(&self) -> Rect {
        self.view
    }

    /// A piece of a body, coloured by what it does.
    pub fn outline(&mut self, outline: &Outline, name: &str) {
        let (fill, stroke) = match outline.part.kind {
            Kind::Actor => ("#f6c48a", "#9a5b13"),
            Kind::Sensor => ("#7dd3fc", "#0284c7"),
            Kind::Solid if outline.part.one_way.is_some() => ("#bbe3b0", "#3f8a2e"),
            Kind::Solid => ("#c3c8d0", "#5b6472"),
        };
        let opacity = if outline.part.kind == Kind::Sensor { 0.4 } else { 1.0 };
        let style = format!(r#"fill="{fill}" fill-opacity="{opacity}" stroke="{stroke}""#);
        self.shape("polygon", &outline.border(), &style, name);
    }

    /// Where a piece used to be.
    pub fn ghost(&mut self, outline: &Outline, name: &str) {
        self.shape("polygon", &outline.border(), r##"fill="none" stroke="#78716c" stroke-dasharray="4 3""##, name);
    }

    pub fn path(&mut self, points: &[Vector], colour: &str, name: &str) {
        self.shape("polyline", points, &format!(r#"fill="none" stroke="{colour}" stroke-width="2""#), name);
    }

    pub fn mark(&mut self, point: Vector, colour: &str) {
        let [x, y] = self.pixel(point);
        self.elements.push(format!(r#"<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>"#));
    }

    /// Text centred just above a point.
    pub fn label(&mut self, point: Vector, text: &str) {
        let [x, y] = self.pixel(point);
        self.elements.push(format!(r#"<text x="{x}" y="{y}" dy="-5">{}</text>"#, escape(text)));
    }

    pub fn save(&self, file: &Path) -> Result<()> {
        let [width, height] = [self.view.width, self.view.height].map(|length| (length * self.scale).round());
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let style = r#"font-family="sans-serif" font-size="13" text-anchor="middle" stroke-linejoin="round""#;
        let elements = self.elements.join("\n");
        let text = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {style}>\n{elements}\n</svg>\n");
        fs::write(file, text).map_err(|error| anyhow!("cannot write {}: {error}", file.display()))
    }

    fn shape(&mut self, tag: &str, points: &[Vector], style: &str, name: &str) {
        let points: Vec<String> =
            points.iter().map(|&point| self.pixel(point)).map(|[x, y]| format!("{x},{y}")).collect();
        self.elements.push(format!(r#"<{tag} points="{}" {style}>{}</{tag}>"#, points.join(" "), tooltip(name)));
    }

    fn pixel(&self, point: Vector) -> [f64; 2] {
        let down = if self.y_up { self.view.max().y - point.y } else { point.y - self.view.y };
        [point.x - self.view.x, down].map(|length| (length * self.scale * 100.0).round() / 100.0)
    }
}

fn tooltip(text: &str) -> String {
    format!("<title>{}</title>", escape(text))
}

/// For text between tags. XML cannot hold most control characters, even escaped.
fn escape(text: &str) -> String {
    let forbidden = |c: char| (c < ' ' && !matches!(c, '\t' | '\n' | '\r')) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(forbidden, "\u{fffd}")
}
