#pragma once

#include "gui/view/view.h"
#include "gui/widgets/notice.h"
#include "session/personal_bests.h"

class QPushButton;

namespace statewalk::gui {

class IdeaSwitches;
class StarRow;

/// The line above the board. It says what to do next, and shows and remembers a win.
class Banner : public QWidget {
    Q_OBJECT
public:
    Banner(PlaySession& session, IdeaSwitches& ideas);

    /// A narrow banner keeps its buttons under the words.
    void setNarrow(bool narrow);

    [[nodiscard]] const StarRow& stars() const { return *stars_; }
    /// The user's best score for the puzzle on show.
    [[nodiscard]] std::optional<double> personalBest() const { return personalBest_; }

signals:
    void personalBestChanged();

private:
    void refresh();
    void showRemark(Remark remark);
    void lookUpPersonalBest();
    void keepPersonalBest();
    void tryHarderOne();

    PlaySession& session_;
    IdeaSwitches& ideas_;
    StarRow* stars_;
    Notice* notice_;
    QPushButton* offerButton_;
    std::function<void()> acceptOffer_;
    bool narrow_ = false;
    PersonalBests bests_;
    std::optional<double> personalBest_;
    QString newsOfBest_; ///< about the latest win
    Job finder_{[this](const QString& why) { session_.complain(why); }};
};

} // namespace statewalk::gui
