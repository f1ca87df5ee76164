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

/// The row that chooses a problem: its size, a shuffle, an example or one's own.
class SetupBar : public QWidget {
    Q_OBJECT
public:
    SetupBar(PlaySession& session, const Actions& actions, QWidget* parent = nullptr);

private:
    void fillShuffleMenu(const PuzzleKind& kind);
    void generate(const Generator& generator);
    void showKind(const PuzzleKind& kind);
    void refresh();

    PlaySession& session_;
    const PuzzleKind* kind_ = nullptr;
    QBoxLayout* optionRow_;
    std::vector<QComboBox*> options_; ///< one for each of the kind's
    QMenu* examples_;
    QPushButton* shuffle_;
    QAction* materials_;
    Job maker_{[this](const QString& why) { session_.complain(why); }};
};

} // namespace statewalk::gui
