//! What a roster's columns are called, in English and Spanish. Each word is folded.

use sweepbox_basics::table::{Row, fold};

/// Of several such columns, the one that comes first here counts. A course system's own
/// come first, since marks go back by them.
const ID: &str = "identifier identificador id studentid idestudiante idalumno iddelestudiante \
    matricula nomatricula numerodematricula nia niu nip idnumber numerodeid studentnumber \
    studentno expediente numerodeexpediente legajo padron codigo code carne carnet boleta \
    numerodecontrol nocontrol numerodecuenta dni nif rut cedula documento \
    username nombredeusuario usuario user login netid numero number num no n nº";
const WHOLE_NAME: &str = "fullname nombrecompleto nombreyapellidos apellidosynombre \
    apellidosnombre nombresyapellidos apellidosynombres apellidoynombre studentname \
    nombredelalumno nombredelestudiante student estudiante alumno alumna alumnoa";
/// The whole name, unless the last name has a column.
const FIRST_NAME: &str = "firstname givenname forename first name nombre nombres";
const LAST_NAME: &str = "lastname surname familyname last apellidos apellido primerapellido \
    apellido1 apellidopaterno";
const SECOND_LAST_NAME: &str = "segundoapellido apellido2 apellidomaterno";
const EMAIL: &str = "email emailaddress mail correo correoelectronico direcciondecorreo \
    direcciondecorreoelectronico direccionemail direcciondeemail correoinstitucional";

const OWN_ID: &str = "idnumber numerodeid sisuserid";
const GROUP: &str = "team equipo pareja group grupo groupname";

pub struct Columns {
    pub id: usize,
    /// Joined in this order.
    pub name: Vec<usize>,
    pub email: Option<usize>,
    /// Canvas's, which is often an email.
    pub login: Option<usize>,
    /// The school's own id, beside a course system's.
    pub own_id: Option<usize>,
    pub group: Option<usize>,
}

fn find(header: &Row, words: &str) -> Option<usize> {
    words.split(' ').find_map(|word| header.column(&[word]))
}

impl Columns {
    /// `None` if `header` names neither an id nor an email, which can serve as one.
    pub fn of(header: &Row) -> Option<Self> {
        let email = find(header, EMAIL);
        let first = find(header, FIRST_NAME);
        let last = find(header, LAST_NAME);
        let name = match find(header, WHOLE_NAME).filter(|_| first.and(last).is_none()) {
            Some(whole) => vec![Some(whole)],
            None => vec![first, last, find(header, SECOND_LAST_NAME)],
        };
        Some(Self {
            id: find(header, ID).or(email)?,
            name: name.into_iter().flatten().collect(),
            email,
            login: header.column(&["sisloginid"]),
            own_id: find(header, OWN_ID),
            group: find(header, GROUP),
        })
    }
}

/// How many of `cells` are headings that we know.
pub fn count_headings<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let lists = [
        ID,
        WHOLE_NAME,
        FIRST_NAME,
        LAST_NAME,
        SECOND_LAST_NAME,
        EMAIL,
    ];
    let is_heading = |cell: &String| {
        lists
            .iter()
            .any(|list| list.split(' ').any(|word| word == cell))
    };
    cells.map(fold).filter(is_heading).count()
}
