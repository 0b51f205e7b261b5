mod agents;
mod course;
mod experiments;
mod folders;
mod glossary;
mod lesson;
mod own_lessons;
mod settings;
mod spending;

pub use course::Course;
pub use experiments::MyExperiments;
pub use folders::{FolderScreen, MyFolders};
pub use glossary::Glossary;
pub use lesson::{BreakIt, LessonScreen, Tab, ask_for_lesson_ahead};
pub use settings::Settings;
pub use spending::{Spending, import_logs};
