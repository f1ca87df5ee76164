#pragma once

#include "files/work_folder.h"
#include "gui/frame/game_files.h"
#include "gui/rules/typed_texts.h"
#include "gui/view/actions.h"

namespace statewalk::gui {

/// Fills the File menu's lists of recent work and recent files, each time that one is opened.
class RecentMenus : public QObject {
    Q_OBJECT
public:
    RecentMenus(const WorkFolder& work, const TypedTexts& typed, GameFiles& files,
                const Actions& actions);

signals:
    void prologChosen(const statewalk::WorkFile& file);
    /// The user has chosen text that was typed in the map editor. Only that editor can open it.
    void textChosen(const statewalk::WorkFile& file);

private:
    void listWork(QMenu* menu);
    void listFiles(QMenu* menu);

    const WorkFolder& work_;
    const TypedTexts& typed_;
    GameFiles& files_;
};

} // namespace statewalk::gui
