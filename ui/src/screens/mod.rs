mod agents;
mod folders;
mod lesson;
mod settings;

pub use folders::{FolderScreen, MyFolders};
pub use lesson::LessonScreen;
pub use settings::Settings;
