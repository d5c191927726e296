//! Cuts a concave polygon into convex pieces between points that lie exactly on its outline, so nothing is rounded.

use super::bounds_tree::BoundsTree;
use super::hull::edges;
use super::polygon::{turn, without};
use super::rings;
use super::strips::Strips;
use crate::lattice::{Bounds, Point};
use crate::order::sort_by_key;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Merging stops here, since a sweep costs as much as a piece has corners.
const MOST_CORNERS: usize = 8;
/// A flat back gets a point of its own for this many points of the outline.
const POINTS_TO_A_POST: i64 = 32;

/// As `decompose`, for the rings of a `Figure`.
pub fn decompose_rings(rings: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let mut strips = Strips::default();
    // They were checked when the figure was made.
    _ = rings::sweep(rings, Some(&mut strips));
    strips.finished.iter().flat_map(|strip| decompose(&without(strip, |a, b, c| turn(a, b, c) == 0))).collect()
}

/// `outline` is simple and counter-clockwise. The pieces come in its order, so that neighbours lie near each other.
pub fn decompose(outline: &[Point]) -> Vec<Vec<Point>> {
    let (outline, mut pieces) = (&with_posts(outline)[..], Vec::<Vec<usize>>::new());
    // The piece that lies beyond each edge of what is left to cut, by the point where that edge starts.
    let mut beyond = alloc::vec![None::<usize>; outline.len()];
    for [a, b, c] in ears(outline) {
        let mut piece = alloc::vec![a];
        for (from, to, next) in [(a, b, c), (b, c, a)] {
            if let Some(neighbour) = beyond[from] {
                let inner = &pieces[neighbour][1..pieces[neighbour].len() - 1];
                let before = piece.len().checked_sub(2).map_or(c, |i| piece[i]);
                let bends_left = |i: usize, j: usize, k: usize| turn(outline[i], outline[j], outline[k]) >= 0;
                if piece.len() + inner.len() + 2 <= MOST_CORNERS
                    && bends_left(before, from, inner[0])
                    && bends_left(inner[inner.len() - 1], to, next)
                {
                    piece.extend(inner);
                    pieces[neighbour].clear();
                }
            }
            piece.push(to);
        }
        beyond[a] = Some(pieces.len());
        pieces.push(piece);
    }
    pieces.retain(|piece| !piece.is_empty());
    sort_by_key(&mut pieces, |piece| piece[1]);
    let corners = |piece: &Vec<usize>| piece.iter().map(|&i| outline[i]).collect::<Vec<_>>();
    pieces.iter().map(|piece| without(&corners(piece), |a, b, c| turn(a, b, c) == 0)).collect()
}

/// Adds points along the edges that lie on the outline's bounds, such as the bottom of terrain or the back of a comb.
/// Otherwise all cuts would have to go to those edges' far ends, in a fan of slivers.
fn with_posts(outline: &[Point]) -> Vec<Point> {
    let (bounds, mut points) = (Bounds::around(outline), Vec::with_capacity(outline.len()));
    let spacing = bounds.larger_side() / (outline.len() as i64 / POINTS_TO_A_POST).max(1) + 1;
    for (from, to) in edges(outline) {
        let (edge, outward) = (to - from, (to - from).right());
        let is_back = edge.is_axial() && (bounds.corner(outward) - from).dot(outward) == 0;
        let count = if is_back { (edge.longest() / spacing).max(1) } else { 1 };
        points.extend((0..count).map(|index| from + edge.signum() * (index * spacing)));
    }
    points
}

/// Clips triangles off the outline, the shortest cut first, which keeps pieces compact.
fn ears(outline: &[Point]) -> Vec<[usize; 3]> {
    let count = outline.len();
    let tree = BoundsTree::of_edges(outline);
    let mut around: Vec<_> = (0..count).map(|i| Some(((i + count - 1) % count, (i + 1) % count))).collect();
    let offer = |around: &[Option<(usize, usize)>], b: usize| {
        let (a, c) = around[b]?;
        let cut = |from: usize, to: usize| (outline[to] - outline[from]).dot(outline[to] - outline[from]);
        // A long tooth takes two ears, and is judged by the short cut that it leaves.
        Some(Reverse((cut(a, c).min(cut(around[a]?.0, c)).min(cut(a, around[c]?.1)), [a, b, c])))
    };
    let mut queue: BinaryHeap<_> = (0..count).filter_map(|i| offer(&around, i)).collect();
    let mut ears = Vec::with_capacity(count - 2);
    while let Some(Reverse((_, ear @ [a, b, c]))) = queue.pop() {
        let corners @ [p, q, r] = ear.map(|i| outline[i]);
        let covers = |i: usize| {
            let point = outline[i];
            around[i].is_some()
                && !ear.contains(&i)
                && turn(p, q, point) >= 0
                && turn(q, r, point) >= 0
                && turn(r, p, point) >= 0
        };
        if around[b] != Some((a, c)) || turn(p, q, r) <= 0 || tree.any(|near| near.meets_hull(&corners), covers) {
            continue;
        }
        let (Some((before, _)), Some((_, after))) = (around[a], around[c]) else { continue };
        (around[a], around[b], around[c]) = (Some((before, c)), None, Some((a, after)));
        queue.extend([a, c].into_iter().filter_map(|i| offer(&around, i)));
        ears.push(ear);
    }
    ears
}
