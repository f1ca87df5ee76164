#pragma once

#include "gui/view/actions.h"
#include "model/puzzle_kind.h"
#include "session/play_session.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QMenu;
class QPushButton;

namespace statewalk::gui {

/// The row of controls that chooses a problem: its size, a shuffle, an example or the user's own.
class SetupBar : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(PlaySession& session, const Actions& actions);

private:
    void fillShuffleMenu(const PuzzleKind& kind);
    void generate(const Generator& generator);
    void showKind(const PuzzleKind& kind);
    void refresh();

    PlaySession* session_ = nullptr;
    const PuzzleKind* kind_ = nullptr;
    QBoxLayout* optionRow_ = nullptr;
    std::vector<QComboBox*> options_; ///< one for each option of the puzzle's kind
    QMenu* examples_ = nullptr;
    QPushButton* shuffle_ = nullptr;
    QAction* materials_ = nullptr;
    QAction* edit_ = nullptr;
    Job maker_{[this](const QString& why) { session_->complain(why); }};
};

} // namespace statewalk::gui
