#pragma once

#include "gui/view/view.h"

class QBoxLayout;
class QPushButton;

namespace statewalk::gui {

class Notice;

/// Shares out the State space view's room. The picture gets all that the board and the open panel
/// at its side do not need. Where the Prolog editor leaves too little width for two columns, the
/// board stands under the picture, and a panel takes the picture's place.
class SpacePanes : public QWidget {
    Q_OBJECT
public:
    SpacePanes(const ViewContext& context, QWidget* picture, QWidget* rule, QWidget* growth);

    /// Adds the buttons that show and hide the board and the panels.
    void addSwitchesTo(QBoxLayout& row);
    /// Gives the board its place. It is null while the view is not active.
    void setBoard(QWidget* board);
    [[nodiscard]] bool showsBoard() const { return showBoard_->isChecked(); }
    void suitPuzzle();
    void offerGrowth(bool offered);
    void showRemark();
    /// The remarks are about the pupil's game, so they are left out while a search is shown.
    void setSearchShown(bool shown);

signals:
    void arranged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Puts the board away while presenting, while the list or the editor needs its room, and where
    /// the picture is the same map as the board. It brings it back afterwards.
    void offerBoard();
    void suitWidth();
    void shareRoom();
    void arrange();

    PlaySession& session_;
    const QAction& presenting_;
    const QAction& editing_;
    QAction* showBoard_;
    QAction* showRule_;
    QAction* showGrowth_;
    QPushButton* growthButton_;
    QWidget* picture_;
    QWidget* rule_;
    QWidget* growth_;
    QWidget* board_ = nullptr;
    QWidget* boardCard_;
    QWidget* side_;
    Notice* notice_;
    QBoxLayout* columns_;
    QBoxLayout* pictureColumn_;
    QBoxLayout* sideColumn_;
    QBoxLayout* boardAndGoal_;
    bool oneColumn_ = false;
    bool boardOffered_ = true;
    bool growthOffered_ = true;
    bool searchShown_ = false;
    bool passingKey_ = false;
};

} // namespace statewalk::gui
