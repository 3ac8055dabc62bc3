//! The games that a worker can play.

use super::{leap, robot};
use crate::games::leap::Puzzle;
use crate::games::robot::{Fill, Symbols};
use crate::hosts::wasm::{Instance, Sandbox, checks::Probe};
use crate::hosts::{Abi, Host, Stop};
use crate::matches::referee::{self, Event};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    #[default]
    Robot,
    Leap,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Robot, Self::Leap];

    pub fn name(self) -> &'static str {
        match self {
            Self::Robot => "robot",
            Self::Leap => "leap",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Robot => Self::Leap,
            Self::Leap => Self::Robot,
        }
    }

    pub fn abi(self) -> &'static Abi {
        match self {
            Self::Robot => &robot::ABI,
            Self::Leap => &leap::ABI,
        }
    }
}

/// One match to play.
#[derive(Clone, Serialize, Deserialize)]
pub enum Job {
    Robot(robot::Setup),
    Leap(leap::Setup),
}

impl Job {
    pub fn robot(fill: &Fill, symbols: Symbols) -> Self {
        Self::Robot(robot::Setup::new(fill, symbols))
    }

    pub fn leap(puzzle: Puzzle<'_>) -> Self {
        Self::Leap(leap::Setup::new(puzzle))
    }

    /// The fuel after which the match is cut short, if it is.
    fn stop_after(&self) -> Option<u64> {
        match self {
            Self::Robot(setup) => setup.stop_after,
            Self::Leap(setup) => setup.stop_after,
        }
    }

    pub fn stopping_after(mut self, fuel: u64) -> Self {
        match &mut self {
            Self::Robot(setup) => setup.stop_after = Some(fuel),
            Self::Leap(setup) => setup.stop_after = Some(fuel),
        }
        self
    }

    pub fn runs_main(&self) -> bool {
        matches!(self, Self::Robot(setup) if setup.runs_main)
    }

    /// A new instance to play this match in. `probe` is given for code that has checks.
    pub fn instance<'a>(&self, sandbox: &'a Sandbox, probe: Option<Probe>) -> Instance<'a> {
        let mut instance = Instance::new(sandbox);
        instance.stop_after = self.stop_after().unwrap_or(u64::MAX);
        instance.probe = probe;
        instance
    }

    pub fn play(&self, host: &mut impl Host, emit: impl FnMut(Event<'_>)) -> Result<(), Stop> {
        match self {
            Self::Robot(setup) => referee::play(host, &mut robot::RobotReferee::new(setup), emit),
            Self::Leap(setup) => referee::play(host, &mut setup.walk(), emit),
        }
    }
}
