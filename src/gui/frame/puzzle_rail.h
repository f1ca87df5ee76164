#pragma once

#include "session/play_session.h"

#include <QButtonGroup>
#include <QWidget>

namespace statewalk::gui {

/// A button for each puzzle of the catalog.
class PuzzleRail : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(PlaySession& session);

private:
    void refresh();

    PlaySession* session_ = nullptr;
    QButtonGroup buttons_;
};

} // namespace statewalk::gui
