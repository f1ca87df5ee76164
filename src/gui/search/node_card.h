#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"

class QLabel;
class QListWidget;

namespace statewalk::gui {

class PictureLabel;

/// A card with the details of one node: its board, the path to it, and how its h is worked out.
class NodeCard : public Card {
    Q_OBJECT
public:
    explicit NodeCard(const ViewContext& context, QWidget* parent = nullptr);

    void showNode(std::shared_ptr<const Trace> trace, int node, int cursor);

signals:
    void dismissed();

private:
    void listPath(const Path& path);
    void addHeading(const QString& text);

    std::shared_ptr<const Trace> trace_;
    int node_ = Trace::none;
    QLabel* title_;
    PictureLabel* board_;
    QListWidget* details_;
};

/// Puts a path that a search found on the Play view's board, and switches to that view.
void showOnBoard(const ViewContext& context, const PuzzlePtr& puzzle, const Path& path,
                 int position);

} // namespace statewalk::gui
