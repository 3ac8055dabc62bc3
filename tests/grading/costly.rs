//! A submission that is costly to read costs only its own row.

use crate::support::class::like;
use crate::support::{Desk, assert_has, costly};

#[test]
fn what_takes_long_to_unpack_is_held_and_the_rest_are_marked() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    for one in costly::all() {
        desk.write(&format!("class/{}", one.name), one.bytes);
    }
    desk.grade("--build").exits(0);
    for id in ["empty-blocks.zip", "empty-streams.tar.bz2"] {
        let row = desk.submission(id);
        assert!(row["mark"].is_null(), "{row}");
        assert_eq!(row["kind"], "slow-to-read");
        assert_has(row["reason"].as_str().unwrap(), &["more than 10 s"]);
    }
    for id in ["ana.wasm", "many-warnings.c", "zeros.tar.gz"] {
        assert_eq!(desk.submission(id)["status"], "completed", "{id}");
    }
}

#[test]
fn alone_in_its_folder_it_is_not_unpacked_as_if_it_were_the_class() {
    let desk = Desk::new();
    desk.write("class/all.tar.bz2", costly::empty_streams().bytes);
    desk.grade("").exits(0);
    assert_eq!(desk.submission("all.tar.bz2")["kind"], "slow-to-read");
}
