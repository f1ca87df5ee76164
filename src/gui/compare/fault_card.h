#pragma once

#include "gui/widgets/card.h"
#include "model/puzzle.h"

class QLabel;
class QPushButton;

namespace statewalk::gui {

class PictureLabel;

/// One rule for heuristics, and the state or the move that breaks it, if any does.
class FaultCard : public Card {
    Q_OBJECT
public:
    struct Exhibit {
        State state;
        QString caption;
        std::string heuristic; ///< the one on trial
    };

    explicit FaultCard(const QString& rule);

    /// At most two exhibits. The first is the one that can be opened.
    void showFinding(const QString& title, const QString& detail, const Puzzle& puzzle,
                     const std::vector<Exhibit>& exhibits = {});

signals:
    void opened(State state);

private:
    struct Frame {
        PictureLabel* picture;
        QLabel* caption;
    };

    QLabel* title_;
    QLabel* detail_;
    std::vector<Frame> frames_;
    QPushButton* open_;
    State shown_;
};

} // namespace statewalk::gui
