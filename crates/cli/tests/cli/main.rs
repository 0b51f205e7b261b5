//! The `reins` program as a script or a person uses it, with the real agent in rehearsal.

#![cfg(target_os = "linux")]

mod agents;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod course_experiments;
mod documents;
mod formats;
mod instruments;
mod kills;
mod lab;
mod languages;
mod ledger;
mod loadout;
mod materials;
mod meetings;
mod mishaps;
mod moves;
mod own_lessons;
mod own_work;
mod reading;
mod runs;
mod self_check;
mod snapshots;

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use xtask::fingerprint::fingerprint;
use xtask::pinned::{self, NEWEST_CLAUDE, NEWEST_CODEX, OLDEST_CLAUDE, OLDEST_CODEX};
use xtask::sandbox::Sandbox;

use self::common::*;

/// One trial of each condition, on the English materials.
fn rehearse_clean_up(sandbox: &Sandbox) {
    let command = "experiment run clean-up --rehearse --trials 1 --materials en";
    sandbox.json(&command.split(' ').collect::<Vec<_>>());
}
