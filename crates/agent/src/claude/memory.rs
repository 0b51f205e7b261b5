//! Where Claude Code keeps what it remembers about a folder.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::own_settings::in_force;
use crate::driver::Memory;
use crate::event::composed;

const LONGEST_KEY: usize = 200;

pub(super) fn locate(folder: &Path, config: &Path, home: Option<&Path>) -> Memory {
    let chosen = in_force(folder, Some(config.to_owned())).find_map(|it| chosen_in(&it, home));
    if let Some(place) = chosen {
        return Memory { place, shared: true };
    }
    // Everything in one git repository shares a memory.
    let root = folder.ancestors().find(|above| above.join(".git").exists()).unwrap_or(folder);
    let key = key(root);
    // So do folders whose paths differ only in letters outside ASCII, such as two Korean ones.
    let below_home = home.and_then(|home| root.strip_prefix(home).ok()).unwrap_or(root);
    let is_ambiguous = key.len() <= LONGEST_KEY && !below_home.as_os_str().is_ascii();
    Memory {
        place: config.join("projects").join(key).join("memory"),
        shared: root != folder || is_ambiguous,
    }
}

fn chosen_in(settings: &Value, home: Option<&Path>) -> Option<PathBuf> {
    let chosen = settings["autoMemoryDirectory"].as_str()?;
    let place =
        chosen.strip_prefix("~/").map_or(Some(chosen.into()), |rest| Some(home?.join(rest)))?;
    // The agent can write the folder's settings, so they must not lead a snapshot to just any place.
    let is_memory = !place.exists() || place.join("MEMORY.md").exists();
    (place.is_absolute() && is_memory).then_some(place)
}

/// Its name for a folder: a dash for each UTF-16 unit that is not a letter or a digit, and a hash
/// in place of the end of a long one.
fn key(folder: &Path) -> String {
    let units: Vec<_> = composed(folder).encode_utf16().collect();
    let plain = |unit: &u16| {
        u8::try_from(*unit).ok().filter(u8::is_ascii_alphanumeric).map_or('-', char::from)
    };
    let key: String = units.iter().take(LONGEST_KEY).map(plain).collect();
    if units.len() <= LONGEST_KEY {
        return key;
    }
    let hash =
        units.iter().fold(0_i32, |hash, unit| hash.wrapping_mul(31).wrapping_add((*unit).into()));
    let rests = std::iter::successors(Some(hash.unsigned_abs()), |rest| {
        Some(rest / 36).filter(|it| *it > 0)
    });
    let digits: Vec<_> = rests.filter_map(|rest| char::from_digit(rest % 36, 36)).collect();
    format!("{key}-{}", digits.iter().rev().collect::<String>())
}

#[test]
fn a_chosen_place_is_heeded_in_settings_that_start_with_a_bom() {
    let home = tempfile::tempdir().unwrap();
    let (folder, config) = (home.path().join("work"), home.path().join(".claude"));
    let settings = "\u{feff}{\"autoMemoryDirectory\": \"~/notes\"}";
    std::fs::create_dir(&config).unwrap();
    std::fs::write(config.join("settings.json"), settings).unwrap();
    assert_eq!(locate(&folder, &config, Some(home.path())).place, home.path().join("notes"));
}
