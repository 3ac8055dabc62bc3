//! Arguments that are each well formed, but cannot be what the user meant.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum UsageMistake {
    UnknownStrategy {
        name: String,
        closest: Option<String>,
        built_in: Vec<String>,
    },
    SeveralSources,
    SourceAsOutput {
        file: String,
    },
    SourceAsFill {
        file: String,
    },
    SourceAsGames {
        file: String,
    },
    ReplayWouldOverwrite {
        file: String,
    },
    PageWouldOverwrite {
        file: String,
    },
    NothingToWatch,
    StarterWouldOverwrite {
        file: String,
    },
    TwoFromStandardInput,
    NoDefaultGames,
    ShardWithoutFills,
    FillsWithoutFolder,
    ParOfLeap,
}
