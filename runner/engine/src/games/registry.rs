//! Makes the list of games, and the types that hold what any one of them has to say.

/// Each folder offers its `KIND`, and its own `Finding` and `Situation`. Custom games are
/// opened while the program runs, and share one `Situation`.
macro_rules! register {
    ($($game:ident in $folder:ident,)*) => {
        impl GameKind {
            /// Every game that ships with sweepbox.
            pub const ALL: &[Self] = &[$($folder::KIND),*];
        }
        registry::register!(@any GameFinding, Finding, OwnFinding, $($game $folder)*);
        registry::register!(@any GameSituation, Situation, OwnSituation, $($game $folder)* Custom custom);
    };
    (@any $any:ident, $own:ident, $own_trait:ident, $($game:ident $folder:ident)*) => {
        /// It is stored with no word of its game, so no two games may name a case alike.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(untagged)]
        pub enum $any {
            $($game($folder::$own),)*
        }

        impl std::ops::Deref for $any {
            type Target = dyn $own_trait;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$game(own) => own,)*
                }
            }
        }

        $(impl From<$folder::$own> for crate::checks::$own {
            fn from(own: $folder::$own) -> Self {
                Self::OfGame($any::$game(own))
            }
        })*
    };
}
pub(super) use register;
