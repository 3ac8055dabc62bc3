//! The two ways to ask for a message. The compiler checks each id, and the names
//! of its values, against the English catalogue.

/// The text of a message: `say!(words, "no-drop", file, line = 3)`.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $words.loader(), $id
            $(, $name = $crate::reports::language::value_or_name!($name $(, $value)?))*
        )
    };
}

/// An `Explanation` from a message and its `.hint`. The hint's values follow a
/// semicolon: `explain!(words, "unknown-id", id; closest)`.
macro_rules! explain {
    (
        $words:expr, $id:literal $(, $name:ident $(= $value:expr)?)*
        $(; $($hint_name:ident $(= $hint_value:expr)?),*)?
    ) => {
        $crate::reports::language::Explanation::new(
            $crate::reports::language::say!($words, $id $(, $name $(= $value)?)*),
            i18n_embed_fl::fl!(
                $words.loader(), $id, "hint"
                $($(, $hint_name = $crate::reports::language::value_or_name!($hint_name $(, $hint_value)?))*)?
            ),
        )
    };
}

/// Lets `file` stand for `file = file`, as it does in a struct.
macro_rules! value_or_name {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}

pub(crate) use {explain, say, value_or_name};
