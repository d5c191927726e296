//! Cuts a concave polygon into convex pieces along its own diagonals, so that no point is rounded.

use super::bounds_tree::BoundsTree;
use super::polygon::{turn, without};
use crate::lattice::{Bounds, Point};
use crate::sort::Arrange;
use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Merging stops here, since a sweep costs as much as a piece has corners.
const MOST_CORNERS: usize = 8;

/// `outline` is simple and counter-clockwise. The pieces come in its order, so that neighbours lie near each other.
pub fn decompose(outline: &[Point]) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<usize>> = Vec::new();
    // The piece that lies beyond each edge of what is left to cut.
    let mut beyond = BTreeMap::<(usize, usize), usize>::new();
    for [a, b, c] in ears(outline) {
        let mut piece = alloc::vec![a];
        for (from, to, next) in [(a, b, c), (b, c, a)] {
            if let Some(neighbour) = beyond.remove(&(from, to)) {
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
        beyond.insert((a, c), pieces.len());
        pieces.push(piece);
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces.arrange_by_key(|piece| piece[1]);
    let corners = |piece: &Vec<usize>| piece.iter().map(|&i| outline[i]).collect::<Vec<_>>();
    pieces.iter().map(|piece| without(&corners(piece), |a, b, c| turn(a, b, c) == 0)).collect()
}

/// Clips triangles off the outline, the shortest cut first, which keeps pieces compact.
fn ears(outline: &[Point]) -> Vec<[usize; 3]> {
    let count = outline.len();
    let tree = BoundsTree::new(outline.iter().map(|&point| Bounds::point(point)).collect());
    let mut around: Vec<_> = (0..count).map(|i| Some(((i + count - 1) % count, (i + 1) % count))).collect();
    let offer =
        |a: usize, b: usize, c: usize| Reverse(((outline[c] - outline[a]).dot(outline[c] - outline[a]), [a, b, c]));
    let mut queue: BinaryHeap<_> = (0..count).map(|i| offer((i + count - 1) % count, i, (i + 1) % count)).collect();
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
        if around[b] != Some((a, c)) || turn(p, q, r) <= 0 || tree.any(&Bounds::around(&corners).into(), covers) {
            continue;
        }
        let (Some((before, _)), Some((_, after))) = (around[a], around[c]) else { continue };
        (around[a], around[b], around[c]) = (Some((before, c)), None, Some((a, after)));
        queue.extend([offer(before, a, c), offer(a, c, after)]);
        ears.push(ear);
    }
    ears
}
