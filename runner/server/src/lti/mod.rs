//! LTI 1.3, as a tool speaks it to a platform such as Moodle or Canvas.
//! It knows nothing of a course or its database.

mod address;
mod calls;
mod claims;
pub mod deep_link;
mod fault;
mod key;
mod key_sets;
pub mod launch;
mod platform;
mod refusal;
pub mod registration;
pub mod services;
mod tool;

pub use address::path_of;
pub use claims::{DeepLinking, Identity, Launch, Standing};
pub use fault::Fault;
pub use key::ToolKey;
pub use key_sets::KeySets;
pub use platform::{Platform, PlatformNumber};
pub use refusal::LtiRefusal;
pub use tool::Tool;
