#pragma once

#include "gui/look/icons.h"

#include <QAction>
#include <QCoreApplication>

class QMenuBar;

namespace statewalk::gui {

/// Every command of the window, with its words, icon and keys. Menus and buttons share them.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)
public:
    explicit Actions(QWidget* window);

    void fillMenus(QMenuBar* bar) const;

    QAction *open, *materials, *exampleFiles, *save, *saveAs, *exportMap, *quit;
    QMenu *recentWork, *recentFiles;
    QAction *undo, *redo, *copy, *paste, *edit, *restart;
    QAction *hint, *solve;
    QAction *play, *forward, *back, *first, *last;
    QAction *terminal, *fillWindow;
    QActionGroup* shades; ///< each carries its Shade as data
    QAction *guide, *keys, *about;
    QAction *reduceMotion, *present, *goOn, *goBack, *copyPicture;
    QMenu *picturesToCopy, *picturesToSave;
    QActionGroup* lessons; ///< each carries its path as data
    QAction *openLesson, *copyLesson, *quiz, *worksheet, *mark;

private:
    QAction* make(const char* name, const QString& text, const char* shortcuts = "",
                  std::optional<Glyph> glyph = {}, const QString& tip = {});
    void makeLookActions();
    void makeTeachingActions();

    QWidget* window_;
};

} // namespace statewalk::gui
