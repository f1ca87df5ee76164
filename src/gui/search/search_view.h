#pragma once

#include "gui/frame/view.h"
#include "gui/widgets/notice.h"

class QStackedLayout;

namespace statewalk::gui {

class NodeCard;
class TreeView;

/// Watches a search think.
class SearchView : public View {
    Q_OBJECT
public:
    explicit SearchView(const Workbench& bench);

    Playable* playable() override { return &bench_.search; }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTreeCard();
    QWidget* makePictureChoice(QStackedLayout* pictures);
    void inspect(int node);
    [[nodiscard]] Remark remark() const;
    [[nodiscard]] Remark remarkAtTheEnd() const;
    [[nodiscard]] QString verdict() const;

    const Workbench& bench_;
    TreeView* tree_;
    NodeCard* nodeCard_;
    QStackedLayout* side_;
};

} // namespace statewalk::gui
