//! Enrolling from a list. The forms of a list are tested beside its reader.

use crate::support::course::Course;
use crate::support::http::Body;
use serde_json::json;

#[test]
fn a_list_is_enrolled_as_typed_and_can_be_given_again() {
    let course = Course::new();
    let instructor = course.instructor();
    let send = |list: &[u8]| instructor.send("/api/roster", Body::plain(list));
    let first = send(b"Matr\xedcula;Nombre;Apellidos\r\nA00417;Luis;Mora\r\n")
        .is(200)
        .json();
    let token = first["students"][0]["token"].as_str().unwrap();

    send(b"id,name\n8,Bo\n9 9,Cy").is(400).says(&["line 3"]);
    let again = send(b"id,name,email\nA00417,Luis Mora,luis@u.es\n007,Sara,")
        .is(200)
        .json();
    assert_eq!(
        again["students"][0],
        json!({"id": "A00417", "name": "Luis Mora", "email": "luis@u.es"})
    );
    assert_eq!(again["students"][1]["id"], "007");
    course.holder_of(token).get("/editor").says(&["Luis Mora"]);
    assert!(!instructor.get("/students").text().contains("Bo<"));
}

#[test]
fn the_page_shows_what_it_understood_and_enrols_nobody() {
    let course = Course::new();
    let instructor = course.instructor();
    instructor.enrol("7", "Ana");
    let list = [(
        "text",
        "Group B\nid,name,email\n7,Eva,\nf1,Rita Sol,rita@u.es",
    )];
    let understood = [
        "New: 1",
        "Group B",
        "this id is already Ana",
        "f1",
        "Rita Sol",
        "rita@u.es",
    ];
    instructor
        .post("/students", &list)
        .is(200)
        .says(&understood);
    assert!(!instructor.get("/students").text().contains("Rita"));
}
