//! Declares an enum with each case's words beside it, so that no case can lack them.

/// Implements `Explain` or `Phrase`. After each case comes one of:
///
/// - the id of its message, whose values are its fields;
/// - the name of a function that makes a `Message` of those fields;
/// - a block that gives the words.
#[macro_export]
macro_rules! worded {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident: $trait:ident($words:ident) {$(
            $(#[$doc:meta])*
            $case:ident
            $(($inner:ident: $inner_kind:ty))?
            $({ $($(#[$field_meta:meta])* $field:ident: $kind:ty),* })?
            => $wording:tt,
        )*}
    ) => {
        $(#[$meta])*
        $vis enum $name {
            $($(#[$doc])* $case $(($inner_kind))? $({ $($(#[$field_meta])* $field: $kind),* })?,)*
        }

        $crate::worded!(@impl $trait $name $words this {
            match this {$(
                Self::$case $(($inner))? $({ $($field),* })? => {
                    $crate::worded!(@case $trait $words $wording $(, $inner)? $($(, $field)*)?)
                }
            )*}
        });
    };
    (@impl Explain $name:ident $words:ident $this:ident $body:block) => {
        impl $crate::Explain for $name {
            #[allow(unused_variables)]
            fn explain(&self, $words: &$crate::Words) -> $crate::Explanation {
                let $this = self;
                $body
            }
        }
    };
    (@impl Phrase $name:ident $words:ident $this:ident $body:block) => {
        impl $crate::Phrase for $name {
            #[allow(unused_variables)]
            fn phrase(&self, $words: &$crate::Words) -> String {
                let $this = self;
                $body
            }
        }
    };
    (@case $trait:ident $words:ident { $($block:tt)* } $(, $field:ident)*) => {{ $($block)* }};
    (@case Phrase $words:ident $id:literal $(, $field:ident)*) => {
        $crate::Phrase::phrase(&$crate::message!($id $(, $field = $field.clone())*), $words)
    };
    (@case Explain $words:ident $id:literal $(, $field:ident)*) => {{
        const _: () = assert!($crate::signatures::exists(concat!($id, ".hint")), "it has no hint");
        $crate::Explain::explain(&$crate::message!($id $(, $field = $field.clone())*), $words)
    }};
    (@case Explain $words:ident $function:ident $(, $field:ident)*) => {
        $crate::Explain::explain(&$function($($field.clone()),*), $words)
    };
}

/// The same, for a kind of bad input.
#[macro_export]
macro_rules! mistakes {
    ($(#[$meta:meta])* pub enum $name:ident $cases:tt) => {
        $crate::worded! {
            $(#[$meta])*
            #[derive(Clone, Debug, PartialEq)]
            pub enum $name: Explain(words) $cases
        }

        impl $crate::Mistake for $name {}
    };
}
