#pragma once

#include "gui/widgets/card.h"
#include "model/puzzle.h"

class QLabel;
class QPushButton;

namespace statewalk::gui {

class PictureLabel;

/// A card that shows one rule for heuristics, and any state or move that breaks it.
class FaultCard : public Card {
    Q_OBJECT
public:
    /// A state that is shown as evidence, with its caption.
    struct CaptionedState {
        State state;
        QString caption;
        std::string heuristic; ///< the heuristic being checked
    };

    explicit FaultCard(const QString& rule);

    /// Shows the result of a check, with at most two states. Only the first can be opened.
    void showFinding(const QString& title, const QString& detail, const Puzzle& puzzle,
                     const std::vector<CaptionedState>& states = {});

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
