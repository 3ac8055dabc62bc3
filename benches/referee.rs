//! The least that a course could write to referee a match. Every rival host plays through it.

/// Fifteen rows, each with its NUL.
pub type Rows = [u8; 240];

/// The places of a fill's pieces in [`Rows`], from its text.
pub fn pieces(fill: &str) -> Vec<usize> {
    let place = |(row, col): (&str, &str)| {
        16 * row.parse::<usize>().unwrap() + col.parse::<usize>().unwrap()
    };
    fill.split_whitespace()
        .map(|pair| place(pair.split_once(',').unwrap()))
        .collect()
}

/// The row pointers that go before the rows, for a board at address 512 of a module's memory.
pub fn pointers() -> Vec<u8> {
    (0..15_u32)
        .flat_map(|row| (572 + 16 * row).to_le_bytes())
        .collect()
}

pub fn play(pieces: &[usize], mut fdm: impl FnMut(&Rows) -> i32) -> u64 {
    let mut rows: Rows = std::array::from_fn(|at| if at % 16 == 15 { 0 } else { 0xB7 });
    let (mut robot, mut score) = (0_usize, 0);
    for drop in pieces.chunks(5) {
        drop.iter().for_each(|&piece| {
            if piece == robot {
                score += 10
            } else {
                rows[piece] = b'o'
            }
        });
        for _ in 0..10 {
            rows[robot] = b'X';
            let next = robot.wrapping_add_signed([-16, 1, 16, -1][fdm(&rows) as usize % 4]);
            if rows.get(next).is_some_and(|&cell| cell != 0) {
                score += 10 * u64::from(rows[next] == b'o');
                (rows[robot], robot) = (0xB7, next);
            }
        }
    }
    score
}
