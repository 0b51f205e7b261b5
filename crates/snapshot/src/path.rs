use std::fmt;

use reins_model::RelativePath;

/// The area of a snapshot that holds the practice folder itself.
pub(crate) const FILES: &str = "files";

/// No name can hold this byte, and it sorts first, so a folder's contents directly follow it.
const SEPARATOR: u8 = 0;

/// A place in a snapshot: the name of an area, then raw file names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TreePath(Vec<u8>);

impl TreePath {
    pub fn area_root(area: impl AsRef<[u8]>) -> Self {
        Self(area.as_ref().to_vec())
    }

    pub fn child(&self, name: &[u8]) -> Self {
        Self([&self.0, &[SEPARATOR][..], name].concat())
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    fn parts(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.0.split(|byte| *byte == SEPARATOR)
    }

    pub fn area(&self) -> &[u8] {
        self.parts().next().unwrap_or_default()
    }

    pub fn is_in_folder(&self) -> bool {
        self.area() == FILES.as_bytes()
    }

    /// The names below the area's root.
    pub fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.parts().skip(1)
    }

    pub fn name(&self) -> &[u8] {
        self.parts().next_back().unwrap_or_default()
    }

    pub fn parent(&self) -> Option<Self> {
        self.ancestors().next_back()
    }

    /// From the area's root down to the parent.
    pub fn ancestors(&self) -> impl DoubleEndedIterator<Item = Self> {
        let separators = self.0.iter().enumerate().filter(|(_, byte)| **byte == SEPARATOR);
        separators.map(|(end, _)| Self(self.0[..end].to_vec()))
    }

    /// Whether `other` is this place or lies below it.
    pub fn contains(&self, other: &Self) -> bool {
        let rest = other.0.strip_prefix(self.0.as_slice());
        rest.is_some_and(|rest| matches!(rest.first(), None | Some(&SEPARATOR)))
    }

    pub fn relative(&self) -> RelativePath {
        self.to_string().into()
    }
}

/// The path as the model spells it. A byte that is not UTF-8 shows as `\xNN`.
impl fmt::Display for TreePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == FILES.as_bytes() {
            return f.write_str(".");
        }
        let in_folder = self.is_in_folder();
        for (position, name) in self.parts().skip(in_folder.into()).enumerate() {
            if position > 0 || !in_folder {
                f.write_str("/")?;
            }
            for chunk in name.utf8_chunks() {
                write!(f, "{}{}", chunk.valid(), chunk.invalid().escape_ascii())?;
            }
        }
        Ok(())
    }
}
