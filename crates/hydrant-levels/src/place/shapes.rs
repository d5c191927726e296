use hydrant::{Capsule, Circle, Shape, Vector};

use crate::model::{Figure, Form, bounds_of};

/// The simplest shape that is exactly the figure, or a close polygon. `warn` is told what is wrong with a faulty one.
pub(super) fn convert(figure: &Figure, warn: &mut dyn FnMut(&str)) -> Option<Shape> {
    let mut points = figure.points();
    points.dedup();
    let shape = match figure.form {
        Form::Rectangle(size) | Form::Ellipse(size) | Form::Capsule(size) if size.x == 0.0 || size.y == 0.0 => None,
        Form::Polyline(_) => (points.len() >= 2).then(|| Shape::polyline(points.iter().copied())),
        _ => round(figure).or_else(|| area(&mut points)),
    };
    let Some(shape) = shape else {
        warn("has no size, and is left out");
        return None;
    };
    let Err(error) = shape.validate() else { return Some(shape) };

    // A polygon that crosses itself has no inside, but its edges still make the wall that was meant.
    if matches!(figure.form, Form::Polygon(_)) {
        let outline = Shape::polyline(points.iter().chain(points.first()).copied());
        if outline.validate().is_ok() {
            warn(&format!("cannot be filled, so only its outline is used: {error}"));
            return Some(outline);
        }
    }
    warn(&format!("is left out: {error}"));
    None
}

/// A circle or a capsule, if the figure's transform has left it one.
fn round(figure: &Figure) -> Option<Shape> {
    let (Form::Ellipse(size) | Form::Capsule(size)) = figure.form else { return None };
    let transform = figure.transform;
    let center = transform.point(size * 0.5);
    let (across, down) = (transform.x * size.x, transform.y * size.y);
    if matches!(figure.form, Form::Ellipse(_)) || size.x == size.y {
        let diameter = crate::model::Affine { x: across, y: down, ..transform }.uniform_scale()?;
        return Some(Circle::new(center.x, center.y, diameter / 2.0).into());
    }
    transform.uniform_scale()?;
    if across.x == 0.0 || across.y == 0.0 {
        let diagonal = across + down;
        return Some(Capsule::new(center.x, center.y, diagonal.x.abs(), diagonal.y.abs()).into());
    }
    let capsule = Shape::from(Capsule::new(center.x, center.y, across.length(), down.length()));
    Some(capsule.rotated(libm::atan2(across.y, across.x).to_degrees()))
}

/// A rectangle if the points make an upright one, as those take the fast path, and otherwise a polygon.
fn area(points: &mut Vec<Vector>) -> Option<Shape> {
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    if let &[a, b, c, d] = &points[..] {
        let is_upright =
            |a: Vector, b: Vector, c: Vector, d: Vector| a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x;
        if is_upright(a, b, c, d) || is_upright(b, c, d, a) {
            return bounds_of([a, c]).map(Shape::from);
        }
    }
    (points.len() >= 2).then(|| Shape::polygon(points.iter().copied()))
}
