//! The course server, through its port.

mod access;
mod browser;
mod durability;
mod judging;
mod limits;
mod marks;
mod requests;
mod starting;
