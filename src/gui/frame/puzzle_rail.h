#pragma once

#include "session/play_session.h"

#include <QButtonGroup>
#include <QWidget>

namespace statewalk::gui {

/// A button for each puzzle of the catalog.
class PuzzleRail : public QWidget {
    Q_OBJECT
public:
    explicit PuzzleRail(PlaySession& session, QWidget* parent = nullptr);

private:
    void refresh();

    PlaySession& session_;
    QButtonGroup buttons_;
};

} // namespace statewalk::gui
