//! A student whose machine is in Spanish meets no English sentence of ours.

use crate::support::tmux::Terminal;
use crate::support::{Desk, Ran, assert_has, commands_of};
use std::fs;

/// Words that hardly an English sentence lacks, and that neither Spanish nor C has.
const ENGLISH: [&str; 32] = [
    "the", "is", "are", "was", "not", "of", "to", "and", "or", "with", "it", "its", "your", "this",
    "that", "on", "at", "in", "be", "hint", "warning", "score", "mark", "move", "moves", "match",
    "points", "usage", "options", "default", "possible", "values",
];

/// The compiler's own lines are not ours, and flags and file names are the same in every language.
fn english_lines(text: &str) -> Vec<&str> {
    let is_the_compilers = |line: &str| {
        let after_place = line.split_once(".c:").map(|(_, rest)| rest);
        let severities = [" error: ", " warning: ", " note: "];
        line.ends_with(" generated.")
            || after_place.is_some_and(|rest| severities.iter().any(|word| rest.contains(word)))
    };
    let is_english = |word: &str| {
        let word = word.trim_matches(|c: char| ",.:;()[]".contains(c));
        ENGLISH.contains(&&*word.to_lowercase())
    };
    text.lines()
        .filter(|line| !is_the_compilers(line) && line.split_whitespace().any(is_english))
        .collect()
}

#[track_caller]
fn assert_spanish(text: &str) {
    assert_eq!(english_lines(text), [""; 0], "\n{text}");
}

impl Desk {
    /// Runs `script` as on a machine set to Spanish, and holds all that it prints to Spanish.
    #[track_caller]
    fn in_spanish(&self, script: &str) -> Ran {
        let ran = self.shell_with_locale("LANG=es_ES.UTF-8", script);
        assert_spanish(&format!("{}{}", ran.stdout, ran.stderr));
        ran
    }
}

/// What a browser shows of a page, with its labels for screen readers.
fn visible_text(page: &str) -> String {
    let mut text = String::new();
    for piece in page.split('<').skip(1) {
        let (tag, content) = piece.split_once('>').unwrap_or((piece, ""));
        if let Some((_, label)) = tag.split_once("aria-label=\"") {
            text += label.split('"').next().unwrap();
            text.push('\n');
        }
        if tag.starts_with("script") {
            break;
        } else if tag != "style" {
            text += content;
            text.push('\n');
        }
    }
    text
}

/// A strategy whose function has this body.
fn robot(body: &str) -> String {
    format!("#include <stdlib.h>\n#include \"sweepbox.h\"\ndir_t fdm(char **t) {{\n{body}\n}}\n")
}

/// Each with the Spanish that must explain it.
fn typical_mistakes() -> [(&'static str, String, &'static str); 12] {
    [
        ("semicolon", robot("int f = 1\nreturn f;"), "punto y coma"),
        ("brace", robot("if (t) {\nreturn 1;"), "no se cierra"),
        ("undeclared", robot("return fila;"), "no está declarado"),
        ("quotes", robot("return t[0][0] == ‘o’;"), "comillas"),
        ("undefined", robot("return buscar(t);"), "`buscar`"),
        ("only-main", "int main() { return 0; }".into(), "`main`"),
        (
            "misnamed",
            robot("return 1;").replace("fdm", "FDM"),
            "`FDM`",
        ),
        ("endless", robot("for (;;) {}"), "combustible"),
        ("zero", robot("return 9 / (t[0][0] - 'X');"), "por cero"),
        (
            "index",
            robot("return t[0][1 << 28];"),
            "fuera de su memoria",
        ),
        ("exit", robot("exit(1);"), "exit(1)"),
        ("wall", robot("return DIR_UP;"), "pared"),
    ]
}

#[test]
fn english_is_noticed() {
    let desk = Desk::new();
    for command in ["run nada.c", "run eager", "--help", "run --sed 1"] {
        let ran = desk.sweepbox(command);
        assert!(!english_lines(&(ran.stdout + &ran.stderr)).is_empty());
    }
    assert_eq!(
        english_lines(&visible_text("<p aria-label=\"the a\">b<b>it is</b>")),
        ["the a", "it is"]
    );
}

#[test]
fn every_command_of_the_guide_works_in_spanish() {
    let desk = Desk::new();
    desk.in_spanish(&commands_of("guia-del-estudiante.md"))
        .exits(0)
        .says(&["terminó la partida", "combustible", "Se aceptará."]);
    desk.in_spanish(&commands_of("juego-del-salto.md"))
        .exits(1)
        .says(&["YES", "casillas"]);
}

#[test]
fn each_typical_mistake_is_explained_in_spanish() {
    let desk = Desk::new();
    for (name, source, explanation) in typical_mistakes() {
        desk.write(&format!("{name}/robot.c"), source);
        desk.in_spanish(&format!("cd {name}; sweepbox run robot.c --seed a"));
        desk.in_spanish(&format!("cd {name}; sweepbox check robot.c"))
            .says(&[explanation]);
    }
}

#[test]
fn mistakes_in_a_command_or_a_file_are_explained_in_spanish() {
    let desk = Desk::new();
    desk.write("llenado.txt", "1,2 3,4 5,6 7,8 15,0\n");
    desk.write("data.txt", "2\n3 1\n0 0 0\n");
    desk.write("rubric.toml", "[limits]\nfeul = 3\n");
    for (arguments, explanation) in [
        ("chek eager", "`check`"),
        ("run", "ESTRATEGIA"),
        ("run robo.c", "robo.c"),
        ("run eager --sed 1", "`--seed`"),
        ("run eager --fuel mucho", "`mucho`"),
        ("run eager --seed", "valor"),
        ("run eager --json --frames", "`--frames`"),
        ("run eager llenado.txt", "línea 1"),
        ("new robot --lang es", "--language es"),
        ("leap", "línea 1"),
        ("check eager --rubric rubric.toml", "`fuel`"),
        ("replay fill.txt", "fill.txt"),
    ] {
        desk.in_spanish(&format!("sweepbox {arguments}"))
            .exits(2)
            .says(&["pista:", explanation]);
    }
}

#[test]
fn each_feedback_page_is_in_spanish() {
    let desk = Desk::new();
    for (name, source, _) in typical_mistakes() {
        desk.write(&format!("clase/{name}/robot.c"), source);
    }
    desk.write("clase/vacio.wasm", "");
    desk.write("clase/informe/informe.pdf", "%PDF");
    desk.in_spanish("sweepbox grade clase --out out --build --count 3 --seed secreta")
        .exits(0);

    let mut pages = vec![desk.read("out/handout/leaderboard.html")];
    for page in fs::read_dir(desk.path("out/handout/feedback")).unwrap() {
        pages.push(fs::read_to_string(page.unwrap().path()).unwrap());
    }
    assert_eq!(pages.len(), 15);
    for page in pages {
        assert_has(&page, &["lang=\"es\""]);
        assert_spanish(&visible_text(&page));
    }
    assert_has(&desk.feedback("semicolon"), &["punto y coma"]);
    assert_spanish(&visible_text(&desk.read("out/report.html")));
}

#[test]
fn the_help_of_every_command_is_in_spanish() {
    let desk = Desk::new();
    for command in desk.commands() {
        desk.in_spanish(&format!("sweepbox {command} --help"))
            .exits(0)
            .says(&["Uso:", "Ejemplo:"]);
    }
}

#[test]
fn starters_have_spanish_comments_and_the_same_code() {
    let desk = Desk::new();
    for (flags, file) in [
        ("--lang c", "robot.c"),
        ("--lang c", "sweepbox.h"),
        ("--lang cpp", "robot.cpp"),
        ("--lang rust", "src/lib.rs"),
        ("--lang zig", "robot.zig"),
        ("--lang c --game leap", "leap.c"),
    ] {
        desk.in_spanish(&format!("rm -rf es; sweepbox new es {flags}"))
            .exits(0);
        desk.shell(&format!("rm -rf en; sweepbox new en {flags}"))
            .exits(0);
        let spanish = desk.read(&format!("es/{file}"));
        let english = desk.read(&format!("en/{file}"));
        assert_spanish(&spanish);
        assert_eq!(code_of(&spanish), code_of(&english), "{file}");
    }
}

fn code_of(source: &str) -> Vec<&str> {
    let before_comments = source.lines().map(|line| {
        let line = line.split("//").next().unwrap();
        line.split("/*").next().unwrap().trim()
    });
    before_comments
        .filter(|line| !line.is_empty() && !line.starts_with('*'))
        .collect()
}

#[test]
fn both_viewers_speak_spanish() {
    let desk = Desk::new();
    desk.in_spanish(
        "sweepbox run eager fill.txt --replay partida.json
         sweepbox replay partida.json --html partida.html",
    )
    .exits(0);
    assert_spanish(&visible_text(&desk.read("partida.html")));

    let terminal = Terminal::run(&desk, "sweepbox replay partida.json --language es");
    terminal.shows(&["jugada"]);
    // The last key of each line of keys shows that the line fits 80 columns.
    let screen = terminal
        .press("End")
        .shows(&["jugada 1000/1000", "q salir", "rastro"]);
    assert_spanish(&screen);
    assert_spanish(
        &terminal
            .press("q")
            .ends_restored(0)
            .replace("restored, exit", ""),
    );
}
