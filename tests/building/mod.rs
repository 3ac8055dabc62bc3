//! From source to a module, with each toolchain.

mod build;
mod built_ins;
mod cache;
mod confined;
mod like_gcc;
mod ordinary_code;
mod pinned;
mod sdk;
mod sdk_rules;
mod starters;
mod system_compilers;
