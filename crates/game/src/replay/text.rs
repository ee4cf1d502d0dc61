//! Prints and parses a replay: its `body` inside an `envelope`.

use std::fmt;
use std::str::FromStr;

use super::error::ReplayError;
use super::{Recording, Replay, body, envelope, recording_body};

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&envelope::seal(&body::write(self)))
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        body::read(&envelope::open(text)?)
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&envelope::seal(&recording_body::write(self)))
    }
}

impl FromStr for Recording {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        recording_body::read(&envelope::open(text)?)
    }
}
