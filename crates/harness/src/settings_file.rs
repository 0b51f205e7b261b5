//! An agent's settings files, in JSON or TOML: reading one, and changing one table in it.

use std::path::Path;
use std::{fs, io};

use reins_model::{Access, Problem, Result, bad_input, cannot, text};
use serde_json::{Value, json};
use toml_edit::{DocumentMut, Item};

pub type Table = serde_json::Map<String, Value>;

pub fn table(value: &Value) -> Table {
    value.as_object().cloned().unwrap_or_default()
}

pub(crate) fn is_toml(file: &Path) -> bool {
    file.extension().is_some_and(|it| it == "toml")
}

/// JSON or TOML. A file that is not there, or is blank, holds no settings.
pub fn read_settings(file: &Path) -> Result<Value> {
    let bytes = match fs::read(file) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(json!({}));
        }
        read => read.map_err(cannot(Access::Read, file))?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let parsed = match is_toml(file) {
        _ if text.trim().is_empty() => Ok(Table::new()),
        true => toml::from_str::<Table>(&text).map_err(|error| error.message().to_owned()),
        false => serde_json::from_str(&text).map_err(|error| error.to_string()),
    };
    parsed.map(Value::Object).map_err(|report| unreadable(file, report))
}

pub(crate) fn unreadable(file: &Path, report: impl ToString) -> Problem {
    let cause = text!("settings-file-unreadable", file, report = report.to_string());
    bad_input(cause, text!("settings-file-unreadable-way-out"))
}

/// Changes one table in a settings file. A file that this empties is removed.
pub(crate) fn edit(file: &Path, key: &str, change: impl FnOnce(&mut Table)) -> Result<()> {
    replace(file, key, |earlier| {
        let mut inner = table(earlier);
        change(&mut inner);
        (!inner.is_empty()).then(|| inner.into())
    })
}

/// The same for a list.
pub(crate) fn edit_list(
    file: &Path,
    key: &str,
    change: impl FnOnce(&mut Vec<Value>),
) -> Result<()> {
    replace(file, key, |earlier| {
        let mut list = earlier.as_array().cloned().unwrap_or_default();
        change(&mut list);
        (!list.is_empty()).then(|| list.into())
    })
}

fn replace(file: &Path, key: &str, with: impl FnOnce(&Value) -> Option<Value>) -> Result<()> {
    let earlier = table(&read_settings(file)?);
    let mut all = earlier.clone();
    match with(earlier.get(key).unwrap_or(&Value::Null)) {
        Some(value) => all.insert(key.to_owned(), value),
        None => all.remove(key),
    };
    let text = match is_toml(file) {
        true => with_table_of(&all, &earlier, key, file)?,
        false => serde_json::to_string_pretty(&all).map_err(Problem::unexpected)?,
    };
    let written = match all {
        _ if all == earlier => Ok(()),
        // Writing back what was read would destroy the letters that could not be read.
        _ if fs::read(file).is_ok_and(|bytes| encoding_rs::UTF_8.decode(&bytes).2) => {
            let cause = text!("settings-file-not-utf8", file);
            return Err(bad_input(cause, text!("settings-file-not-utf8-way-out")));
        }
        _ if all.is_empty() => fs::remove_file(file),
        _ => fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(file, text)),
    };
    written.map_err(cannot(Access::Write, file))
}

/// Of the text of `file`, only what changed in the table at `key` is written anew, so the learner's comments stay.
fn with_table_of(all: &Table, earlier: &Table, key: &str, file: &Path) -> Result<String> {
    let parse = |text: &str| text.parse::<DocumentMut>().map_err(Problem::unexpected);
    let mut kept = parse(&encoding_rs::UTF_8.decode(&fs::read(file).unwrap_or_default()).0)?;
    let own = Table::from_iter(all.get(key).map(|it| (key.to_owned(), it.clone())));
    let own = toml::to_string(&own).map_err(Problem::unexpected)?;
    if let Some(there) = kept.get_mut(key).and_then(Item::as_table_like_mut)
        && let Some(wanted) = parse(&own)?.get(key).and_then(Item::as_table)
    {
        for name in table(&earlier[key]).keys().filter(|it| !wanted.contains_key(it)) {
            there.remove(name);
        }
        for (name, item) in wanted.iter().filter(|it| earlier[key][it.0] != all[key][it.0]) {
            there.insert(name, item.clone());
        }
        return Ok(kept.to_string());
    }
    kept.remove(key);
    let kept = kept.to_string();
    Ok(format!("{}\n\n{own}", kept.trim_end()).trim().to_owned() + "\n")
}

/// Nothing, unless it is a list.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_file_holds_no_settings_and_one_in_cp949_is_not_written_over() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("settings.json");
        let add = || edit(&file, "env", |it| drop(it.insert("A".into(), json!("b"))));
        for blank in ["", "\u{feff}\r\n"] {
            fs::write(&file, blank).unwrap();
            add().unwrap();
            assert_eq!(read_settings(&file).unwrap(), json!({ "env": { "A": "b" } }));
        }
        let own = encoding_rs::EUC_KR.encode(r#"{"permissions": {"deny": ["Edit(자료/**)"]}}"#).0;
        fs::write(&file, &own).unwrap();
        assert_eq!(add().unwrap_err().cause, text!("settings-file-not-utf8", file));
        assert_eq!(fs::read(&file).unwrap(), *own);
    }

    #[test]
    fn comments_outlast_the_adding_and_removing_of_a_server() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("config.toml");
        let start = "# 내 설정\nmodel = 'a' # for now\n\n[features]\n# Too slow.\napps = false\n";
        let mine = "\n# Mine.\n[servers.a]\ncommand = 'x' # slow\n\n[servers.a.env]\nA = '1'\n";
        let server = json!({ "command": "c", "env": { "B": "2" } });
        for own in [start.to_owned(), format!("{start}{mine}"), format!("{mine}{start}")] {
            fs::write(&file, &own).unwrap();
            let mut expected = read_settings(&file).unwrap();
            expected["servers"]["b"] = server.clone();
            edit(&file, "servers", |it| drop(it.insert("b".into(), server.clone()))).unwrap();
            assert_eq!(read_settings(&file).unwrap(), expected);
            edit(&file, "servers", |it| drop(it.remove("b"))).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), own);
        }
        fs::write(&file, "servers = { a = { command = 'x' } }\n").unwrap();
        edit(&file, "servers", |it| drop(it.insert("b".into(), server.clone()))).unwrap();
        let both = json!({ "a": { "command": "x" }, "b": server });
        assert_eq!(read_settings(&file).unwrap()["servers"], both);
    }
}
