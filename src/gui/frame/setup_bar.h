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

/// The controls that choose a problem: its size, a shuffle, an example or the user's own.
class SetupBar : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(PlaySession& session, const Actions& actions);
    /// Folded, the bar is one button with a menu, which leaves the row to a view's own controls.
    /// It also folds by itself where it has too little room.
    void setFolded(bool folded);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void exampleOpened();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void foldToFit();
    void fillFoldedMenu();
    void setOption(const PuzzleOption& option, int index);
    void fillShuffleMenu(const PuzzleKind& kind);
    void generate(const Generator& generator);
    void showKind(const PuzzleKind& kind);
    void refresh();

    PlaySession* session_ = nullptr;
    const PuzzleKind* kind_ = nullptr;
    QWidget* unfolded_ = nullptr;
    QPushButton* folded_ = nullptr;
    bool alwaysFolded_ = false;
    QBoxLayout* optionRow_ = nullptr;
    std::vector<QComboBox*> options_; ///< one for each option of the puzzle's kind
    QMenu* examples_ = nullptr;
    QPushButton* shuffle_ = nullptr;
    QPushButton* editButton_ = nullptr;
    QAction* materials_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* newRules_ = nullptr;
    Job maker_{[this](const QString& why) { session_->complain(why); }};
};

} // namespace statewalk::gui
