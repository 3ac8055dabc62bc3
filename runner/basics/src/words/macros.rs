//! The ways to ask for a message. The compiler checks each id, and the names of its
//! values, against the English catalogue.

/// The text of a message: `say!(words, "no-drop", file, line = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::check_message!(takes($id) $(, $name)*);
        $words.look_up($id, vec![$((stringify!($name), $crate::value_or_name!($name $(, $value)?).into())),*])
    }};
}

/// An `Explanation` from a message and its `.hint`. The hint's values follow a
/// semicolon: `explain!(words, "unknown-id", id; closest)`.
#[macro_export]
macro_rules! explain {
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(; $($of_hint:tt)*)?) => {
        $crate::Explanation::new(
            $crate::say!($words, $id $(, $name $(= $value)?)*),
            $crate::say!($words, concat!($id, ".hint") $(, $($of_hint)*)?),
        )
    };
}

/// A `Message`, for code that does not know who will read it: `message!("kind-fill")`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::check_message!(takes_with_hint($id, concat!($id, ".hint")) $(, $name)*);
        $crate::Message::new($id)$(.with(stringify!($name), $crate::value_or_name!($name $(, $value)?)))*
    }};
}

/// What was being done when the machine failed, as the context of an `anyhow::Error`.
/// That error gives the message its `$cause`.
#[macro_export]
macro_rules! operation {
    ($id:literal $(, $name:ident $(= $value:expr)?)*) => {
        $crate::message!($id, cause = String::new() $(, $name $(= $value)?)*)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! check_message {
    ($test:ident($id:expr $(, $hint:expr)?) $(, $name:ident)*) => {
        const _: () = assert!(
            $crate::signatures::$test($id, $($hint,)? &[$(stringify!($name)),*]),
            concat!("the English catalogue lacks `", $id, "`, or gives it other values"),
        );
    };
}

/// Lets `file` stand for `file = file`, as it does in a struct.
#[doc(hidden)]
#[macro_export]
macro_rules! value_or_name {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}
