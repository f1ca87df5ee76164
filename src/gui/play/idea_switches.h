#pragma once

#include "gui/view/view.h"
#include "model/idea.h"

class QPushButton;

namespace statewalk::gui {

/// A button for each idea that the puzzle on show can draw. Switching one on switches the others
/// off.
class IdeaSwitches : public QWidget {
    Q_OBJECT
public:
    explicit IdeaSwitches(const ViewContext& context);

    /// Offers the ideas of the puzzle that is now on show.
    void refresh();
    /// The idea that is switched on, if any.
    [[nodiscard]] std::optional<Idea> shown() const;
    /// A function that switches on the idea that shows why the puzzle cannot be solved. Null if
    /// there is nothing to explain, no such idea, or it is on already.
    [[nodiscard]] std::function<void()> explainerOfObstacle() const;

signals:
    void changed();

private:
    struct Entry {
        Idea idea;
        QAction* action = nullptr;
    };

    QAction* switchOf(const Idea& idea);
    void follow(const QAction* action, bool on);
    void countHelp();

    PlaySession& session_;
    SidePanels& panels_;
    std::vector<Entry> offered_;
    std::map<QAction*, QPushButton*> buttons_;
};

} // namespace statewalk::gui
