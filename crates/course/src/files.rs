//! A folder's files, held in memory: embedded in the program, or read from the disk at one moment.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use include_dir::{Dir, DirEntry};
use reins_documents::text;
use reins_model::{Access, Code, Problem, RelativePath, Result, bad_input, cannot, text, wording};
use walkdir::WalkDir;

const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 20_000_000;

#[derive(Clone, Default)]
pub struct Files(BTreeMap<RelativePath, Cow<'static, [u8]>>);

impl Files {
    pub(crate) fn embedded(dir: &'static Dir) -> Self {
        let files = dir.entries().iter().flat_map(|entry| match entry {
            DirEntry::Dir(inner) => Self::embedded(inner).0,
            DirEntry::File(file) => {
                [(tidy(&file.path().to_string_lossy()), file.contents().into())].into()
            }
        });
        Self(files.collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), &**bytes))
    }

    /// Those that are UTF-8.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.iter().filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)))
    }

    pub(crate) fn put(&mut self, path: &str, text: String) {
        self.0.insert(tidy(path), text.into_bytes().into());
    }

    pub(crate) fn lay_over(&mut self, others: &Self) {
        self.0.extend(others.0.clone());
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|path, _| is_kept(path.as_str()));
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.0.get(&tidy(path)).map(|it| &**it)
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.bytes(path)?).ok()
    }

    /// None if there is no such folder.
    pub fn below(&self, folder: &str) -> Option<Self> {
        let start = format!("{}/", tidy(folder));
        let inside = self
            .0
            .iter()
            .filter_map(|(path, bytes)| Some((path.strip_prefix(&start)?.into(), bytes.clone())));
        Some(Self(inside.collect())).filter(|it| !it.0.is_empty())
    }

    /// The files directly in `folder` that have this ending, each by its name without it.
    pub fn named_in<'a>(
        &'a self,
        folder: &'a str,
        ending: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a [u8])> {
        self.iter().filter_map(move |(path, bytes)| {
            let name = path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(ending)?;
            (!name.contains('/')).then_some((name, bytes))
        })
    }

    pub fn read(root: &Path) -> Result<Self> {
        let is_wanted =
            |it: &walkdir::DirEntry| !matches!(it.file_name().to_str(), Some(".git" | ".DS_Store"));
        let (mut files, mut bytes) = (BTreeMap::new(), 0);
        for entry in WalkDir::new(root).min_depth(1).into_iter().filter_entry(is_wanted) {
            let entry = entry.map_err(|error| cannot(Access::Read, root)(error.into()))?;
            let path = RelativePath::between(root, entry.path()).unwrap_or_default();
            if entry.file_type().is_dir() {
                continue;
            } else if !entry.file_type().is_file() {
                return Err(bad_input(
                    text!("lesson-has-link", path),
                    text!("lesson-has-link-way-out"),
                ));
            }
            bytes += entry.metadata().map_or(0, |it| it.len());
            if files.len() >= MOST_FILES || bytes > MOST_BYTES {
                let size = wording::size(MOST_BYTES);
                let cause = text!("lesson-too-large", folder = root, files = MOST_FILES, size);
                return Err(Problem::new(
                    Code::FolderRefused,
                    cause,
                    text!("lesson-too-large-way-out"),
                ));
            }
            files.insert(
                path,
                fs::read(entry.path()).map_err(cannot(Access::Read, entry.path()))?.into(),
            );
        }
        Ok(Self(files))
    }

    /// Makes what Reins itself reads UTF-8 with plain line ends. Practice material keeps its bytes.
    pub fn in_plain_text(mut self) -> Self {
        let is_ours = |path: &str| {
            !path.starts_with("templates/")
                && [".toml", ".md", ".svg", ".sh", ".ps1"].iter().any(|it| path.ends_with(it))
        };
        for (_, bytes) in self.0.iter_mut().filter(|(path, _)| is_ours(path)) {
            if let Some(text) = text::decode(bytes) {
                *bytes = text.with_plain_line_ends().into_bytes().into();
            }
        }
        self
    }
}

pub(crate) fn tidy(path: &str) -> RelativePath {
    path.split(['/', '\\'])
        .filter(|it| !["", "."].contains(it))
        .collect::<Vec<_>>()
        .join("/")
        .into()
}
