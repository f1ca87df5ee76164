#pragma once

#include "gui/view/view.h"
#include "session/job.h"
#include "session/last_state.h"

namespace statewalk::gui {

class EditorFrame;
class MapDialog;
class ViewStack;

/// Carries out Copy, Paste and Edit, and keeps a map on disk while it is being drawn.
class EditCommands : public QObject {
    Q_OBJECT
public:
    EditCommands(const ViewContext& context, ViewStack& views, EditorFrame& editor, LastState& last,
                 QWidget* window);

    /// Opens the map editor on text that was typed there earlier.
    void resumeText(const WorkFile& file);

private:
    void copy();
    void paste();
    void openPasted(const PuzzlePtr& pasted);
    void refusePaste(const QString& why);
    void edit();
    MapDialog* editMap();

    PlaySession& session_;
    Clock& clock_;
    ViewStack& views_;
    EditorFrame& editor_;
    LastState& last_;
    QWidget* window_;
    Job reader_{[this](const QString& why) { refusePaste(why); }};
};

} // namespace statewalk::gui
