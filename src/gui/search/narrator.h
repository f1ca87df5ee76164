#pragma once

#include "gui/view/view.h"
#include "gui/widgets/notice.h"
#include "search/trace/narration.h"

class QBoxLayout;
class QPushButton;

namespace statewalk::gui {

/// The strip above the search's picture. It says what has just happened as a teacher would, and its
/// button "Why?" gives the exact rule.
class Narrator : public QWidget {
    Q_OBJECT
public:
    explicit Narrator(const ViewContext& context);

    /// Tells the narrator which picture its words stand beside.
    void setBesideTree(bool besideTree);
    /// Sets the type of the sentence, and keeps room for two lines of it.
    void setType(const QFont& font);
    /// Speaks of the search as it is now, or says `instead` if that is given.
    void refresh(const std::optional<Remark>& instead);
    [[nodiscard]] const QString& text() const { return notice_->remark().text; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeButtons();
    void makeWhyPanel();
    [[nodiscard]] Remark remark() const;
    [[nodiscard]] QString opening() const;
    [[nodiscard]] QString invitationToDrag() const;
    [[nodiscard]] Remark remarkAtTheEnd() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString overestimation() const;
    [[nodiscard]] QString exactRule() const;

    const ViewContext& context_;
    SearchRun& search_;
    QBoxLayout* row_;
    Notice* notice_;
    QPushButton* solution_;
    QPushButton* cancel_;
    QPushButton* why_;
    Naming naming_ = Naming::Node;
    bool onMap_ = false;
};

} // namespace statewalk::gui
