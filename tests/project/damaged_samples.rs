//! Feeds every reader of a user's text with damaged samples. For a long run, raise `PROPTEST_CASES`.

use super::any_bytes;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, prelude::*};

const SAMPLES: &[&str] = &[
    "Week 3\n1,2 12,4 5,8 4,2 11,10\n# note\n0,0;14,14\t3, 3 4,4 5,5\n",
    "2\n10 3\n0001100011\n3 1\n0 1 0\n",
    "{\"format\":\"sweepbox replay\",\"version\":1}",
    "YES\nno\n",
    "name = { en = \"A\" }\nrows = 2\ncols = 3\nmoves = 9\nscale = [[0, 0], [\"a\", 5]]\n[cells]\n\"#\" = { colour = \"#abc\", emoji = \"é\" }\n",
    "[limits]\nfuel = 2e9\nsymbols = \"Xo·\"\n[marks]\nscale = [[0, 0], [9, 9.5]]\n",
    "id,override,reason,base\r\nana,\"7,5\",\"a \"\"b\"\"\",\r\n",
    "Identifier,Status,Group,Grade,Maximum Grade\n1,Reopened - 1 day late,Grupo 1,5,10\n",
    "Ana_1_assignsubmission_file_a.c\nbo_1_101_5001_fdm-1.c\nsubmission_1:\n  :submitters:\n  - :name: A\n",
];
const PIECES: &[&str] = &[
    "\n",
    "\r",
    " ",
    ",",
    ";",
    "#",
    "\"",
    "'",
    "\\",
    "-",
    "{",
    "}",
    "(",
    ")",
    "=",
    "[",
    "/*",
    "é",
    "\u{a0}",
    "\u{feff}",
    "٣",
    "\x1b",
    "15",
    "99999999999999999999",
];

fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let insertion = prop_oneof![4 => select(PIECES).prop_map(|piece| piece.as_bytes().to_vec()), 1 => vec(any::<u8>(), 0..3)];
    (
        select(SAMPLES),
        vec((any::<Index>(), 0..4_usize, insertion), 0..6),
    )
        .prop_map(|(sample, edits)| {
            let mut bytes = sample.as_bytes().to_vec();
            for (at, cut, insertion) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + cut), insertion);
            }
            bytes
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_reader_panics_and_no_error_can_steer_a_terminal(bytes in damaged()) {
        any_bytes::read_as_text(&bytes);
        any_bytes::read_as_replay(&bytes);
        any_bytes::read_as_worksheet(&bytes);
        any_bytes::read_as_download(&bytes);
    }
}
