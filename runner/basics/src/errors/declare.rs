//! Declares a kind of bad input, with each case's message beside it.

/// A case gives the id of its message, whose values are its fields. Or else it names a
/// function that makes a `Message` of those fields.
#[macro_export]
macro_rules! mistakes {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($(#[$doc:meta])* $case:ident $({ $($field:ident: $kind:ty),* })? => $wording:tt,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($(#[$doc])* $case $({ $($field: $kind),* })?,)*
        }

        impl $crate::errors::Mistake for $name {}

        impl $crate::words::Explain for $name {
            fn explain(&self, words: &$crate::words::Words) -> $crate::words::Explanation {
                let message = match self.clone() {
                    $(Self::$case $({ $($field),* })? => $crate::mistakes!(@word $wording $($(, $field)*)?),)*
                };
                $crate::words::Explain::explain(&message, words)
            }
        }
    };
    (@word $id:literal $(, $field:ident)*) => { $crate::message!($id $(, $field)*) };
    (@word $function:ident $(, $field:ident)*) => { $function($($field),*) };
}
