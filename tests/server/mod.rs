//! The course server, through its port.

mod access;
mod assignments;
mod browser;
mod clocks;
mod costly;
mod damage;
mod drafts;
mod durability;
mod erasing;
mod gradings;
mod judging;
mod limits;
mod marking;
mod marks;
mod mixed;
mod receipts;
mod requests;
mod roles;
mod roster;
mod staff;
mod starting;
mod teams;
