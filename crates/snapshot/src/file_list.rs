//! All the files of a snapshot, for a caller that goes through them itself.

use reins_model::{RelativePath, SnapshotId};

use crate::error::Result;
use crate::path::TreePath;
use crate::state::{Content, Node};
use crate::store::Store;

#[derive(Clone)]
pub struct ListedFile {
    path: TreePath,
    content: Content,
    pub mode: u32,
}

impl ListedFile {
    /// As a [`reins_model::Change`] spells it.
    pub fn path(&self) -> RelativePath {
        self.path.relative()
    }

    /// The same for files with the same bytes.
    pub fn id(&self) -> String {
        self.content.id.to_string()
    }

    pub fn size(&self) -> u64 {
        self.content.size
    }
}

impl Store {
    /// Without links and folders.
    pub fn files(&self, id: &SnapshotId) -> Result<Vec<ListedFile>> {
        let listed = self.state(id)?.nodes.into_iter().filter_map(|(path, node)| match node {
            Node::File(content, stamp) => Some(ListedFile { path, content, mode: stamp.mode }),
            _ => None,
        });
        Ok(listed.collect())
    }

    pub fn folders(&self, id: &SnapshotId) -> Result<Vec<RelativePath>> {
        let nodes = self.state(id)?.nodes.into_iter();
        let folders =
            nodes.filter(|(path, node)| path.is_in_folder() && matches!(node, Node::Folder(_)));
        Ok(folders.map(|(path, _)| path.relative()).collect())
    }

    pub fn bytes(&self, file: &ListedFile) -> Result<Vec<u8>> {
        self.objects.whole(&file.path, file.content)
    }
}
