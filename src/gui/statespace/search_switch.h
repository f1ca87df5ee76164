#pragma once

#include "session/search_run.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace statewalk::gui {

/// The controls that show or hide a search on the state space, and choose its algorithm.
class SearchSwitch : public QWidget {
    Q_OBJECT
public:
    explicit SearchSwitch(SearchRun& search);

    [[nodiscard]] bool isOn() const;
    void turnOff();
    /// Offers the algorithms that suit the puzzle, and shows the one in use.
    void refresh(const Puzzle& puzzle);
    /// How far the search has come, in a sentence.
    [[nodiscard]] QString progress() const;

signals:
    void toggled();

private:
    [[nodiscard]] QString howFar() const;

    SearchRun& search_;
    QComboBox* algorithm_;
    QPushButton* button_;
    QString note_; ///< a note about a map's estimates
};

} // namespace statewalk::gui
