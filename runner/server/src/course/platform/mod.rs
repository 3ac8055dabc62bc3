//! A course on a platform such as Moodle or Canvas: who comes in from it, and what goes back.

mod accepting;
mod admitting;
mod candidates;
mod columns;
mod delivering;
mod delivery;
mod errands;
mod forgetting;
mod gradebook;
mod groups;
mod joining;
mod newcomers;
mod registering;
mod roster;

pub use accepting::ContextState;
pub use admitting::{Admission, Verified};
pub use delivery::{Delivery, State as DeliveryState, Wanted};
pub use errands::run_errands;
pub use forgetting::forget_accounts_of;
pub use gradebook::{Gradebooks, Row as GradebookRow, Whereabouts};
pub use groups::{Group, Groups};
pub use joining::{Accounts, Answer};
pub use registering::TypedPlatform;
