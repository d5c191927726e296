//! An edited grid is the grid that it could have been built as, across the edges of its chunks too.

use crate::figures::for_seeds;
use hydrant::*;

const SIDE: u32 = 70;

fn world_of(cells: &[u16]) -> (World, BodyId) {
    let slope = Tile::shapes([Shape::polygon([[0.0, 8.0], [8.0, 8.0], [8.0, 0.0]])]);
    let palette = [Tile::empty(), Tile::full(), Tile::full().tag(2), slope];
    let mut world = World::new();
    let grid = world.insert(Body::solid(TileGrid::from_cells(SIDE, [8.0, 8.0], cells.to_vec()).palette(palette)));
    (world, grid.unwrap())
}

#[test]
fn edits_show_in_the_edited_copy_alone() {
    for_seeds(60, |dice| {
        let before: Vec<u16> = (0..SIDE * SIDE).map(|_| dice.pick(&[0, 1, 1, 1, 2, 3])).collect();
        let ((original, grid), mut after) = (world_of(&before), before.clone());
        let mut edited = original.clone();
        for _ in 0..300 {
            let [column, row] = [0, 1].map(|_| dice.pick(&[0, 30, 62]) + dice.rng.u32(..4));
            after[(row * SIDE + column) as usize] = dice.pick(&[0, 1, 1, 2, 3]);
            edited.set_tile(grid, [column, row], after[(row * SIDE + column) as usize]).unwrap();
        }
        for (world, cells) in [(original, before), (edited, after)] {
            let found = world.in_shape(Rect::new(-1.0, -1.0, 600.0, 600.0), Filter::new()).unwrap();
            let mut found: Vec<_> = found.iter().map(|part| (part.cell.unwrap(), part.tag)).collect();
            found.sort_by_key(|(cell, _)| (cell.row, cell.column));
            let filled = (0..).zip(&cells).filter(|(_, value)| **value != 0);
            let tagged = filled.map(|(at, &value)| (Cell::new(at % SIDE, at / SIDE), if value == 2 { 2 } else { 0 }));
            assert_eq!(found, tagged.collect::<Vec<_>>());
            assert_eq!(world.checksum(), world_of(&cells).0.checksum());
        }
    });
}
