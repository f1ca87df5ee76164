#pragma once

#include <QAction>

class QMenu;

namespace statewalk::gui {

/// The window's commands, which menus and buttons share. Their words and shortcuts are in
/// ui/main_window.ui.
struct Actions {
    QAction *open, *materials, *exampleFiles, *save, *saveAs, *exportMap;
    QMenu *recentWork, *recentFiles;
    QAction *undo, *redo, *copy, *paste, *edit, *restart;
    /// `prologEditor` shows and hides the editor. `writeHeuristic` opens it on the user's
    /// heuristic.
    QAction *prologEditor, *newRules, *writeHeuristic, *saveProlog, *prologGuide;
    QAction *hint, *solve;
    QAction *play, *forward, *back, *first, *last;
    QAction *terminal, *fillWindow;
    QActionGroup* shades; ///< each carries its Shade as data
    QAction *guide, *keys, *about;
    QAction *reduceMotion, *present, *goOn, *goBack, *copyPicture;
    QMenu *picturesToCopy, *picturesToSave;
    QActionGroup* lessons; ///< each carries its path as data
    QAction *openLesson, *copyLesson, *quiz, *worksheet, *mark;
};

} // namespace statewalk::gui
