//! A seeker as plain data, with the most useful part of what it has counted.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Seeker;
use crate::engine::board::{Position, Rules};
use crate::engine::count::Counters;
use crate::engine::search::Machine;

/// So many subtrees spare a later jump nearly all of its work, and are read in a millisecond.
const SUBTREES_KEPT: usize = 400;

#[derive(Serialize, Deserialize)]
struct SavedSeeker {
    rules: Rules,
    subtrees: Vec<(Position, Counters)>,
    end: Option<Machine>,
}

impl Serialize for Seeker {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let subtrees = self.memory.largest(SUBTREES_KEPT);
        SavedSeeker { rules: self.subtrees.rules, subtrees, end: self.end.get().cloned() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seeker {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedSeeker { rules, subtrees, end } = SavedSeeker::deserialize(deserializer)?;
        let seeker = Self { end: end.map(Into::into).unwrap_or_default(), ..Self::new(rules) };
        for (position, events) in subtrees {
            seeker.memory.insert(&position, events);
        }
        Ok(seeker)
    }
}
