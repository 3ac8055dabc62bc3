//! Lends items to a worker, which asks for the contents of those that it needs.

use super::failure::ReadFailure;
use super::item::{Item, Node};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::io;

/// Stands for an item that stays with its lender.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    name: String,
    number: usize,
    is_folder: bool,
    is_link: bool,
}

/// Each has the number of a ticket.
#[derive(Serialize, Deserialize)]
pub enum Question {
    Children(usize),
    Start { number: usize, limit: u64 },
    Checksum(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// An error is the system's number for it.
    Children(Result<Vec<Ticket>, i32>),
    Start(Result<ByteBuf, ReadFailure>),
    Checksum(u32),
}

/// How a worker reaches its lender.
pub type Ask = &'static (dyn Fn(Question) -> Answer + Sync);

#[derive(Default)]
pub struct Lender(Vec<Item>);

impl Lender {
    pub fn lend(&mut self, item: &Item) -> Ticket {
        self.0.push(item.clone());
        Ticket {
            name: item.name.clone(),
            number: self.0.len() - 1,
            is_folder: item.is_folder(),
            is_link: item.is_link(),
        }
    }

    pub fn lend_all(&mut self, items: &[Item]) -> Vec<Ticket> {
        items.iter().map(|item| self.lend(item)).collect()
    }

    pub fn answer(&mut self, question: Question) -> Answer {
        match question {
            Question::Children(number) => {
                Answer::Children(match self.0[number].children_and_litter() {
                    Ok(children) => Ok(self.lend_all(&children)),
                    Err(error) => Err(error.raw_os_error().unwrap_or_default()),
                })
            }
            Question::Start { number, limit } => {
                Answer::Start(self.0[number].read_start(limit).map(ByteBuf::from))
            }
            Question::Checksum(number) => Answer::Checksum(self.0[number].crc32()),
        }
    }
}

/// The worker's side of a ticket.
#[derive(Clone)]
pub(super) struct Borrowed {
    number: usize,
    pub is_folder: bool,
    ask: Ask,
}

const MISMATCH: &str = "each answer is of its question's kind";

impl Ticket {
    pub fn borrow(&self, ask: Ask) -> Item {
        let borrowed = Borrowed {
            number: self.number,
            is_folder: self.is_folder,
            ask,
        };
        let node = if self.is_link {
            Node::Link
        } else {
            Node::Borrowed(borrowed)
        };
        Item::new(&self.name, node)
    }
}

pub fn borrow_all(tickets: &[Ticket], ask: Ask) -> Vec<Item> {
    tickets.iter().map(|ticket| ticket.borrow(ask)).collect()
}

impl Borrowed {
    pub fn children(&self) -> io::Result<Vec<Item>> {
        let Answer::Children(children) = (self.ask)(Question::Children(self.number)) else {
            unreachable!("{MISMATCH}")
        };
        Ok(borrow_all(
            &children.map_err(io::Error::from_raw_os_error)?,
            self.ask,
        ))
    }

    pub fn read_start(&self, limit: u64) -> Result<Vec<u8>, ReadFailure> {
        let number = self.number;
        let Answer::Start(bytes) = (self.ask)(Question::Start { number, limit }) else {
            unreachable!("{MISMATCH}")
        };
        bytes.map(ByteBuf::into_vec)
    }

    pub fn crc32(&self) -> u32 {
        let Answer::Checksum(sum) = (self.ask)(Question::Checksum(self.number)) else {
            unreachable!("{MISMATCH}")
        };
        sum
    }
}
