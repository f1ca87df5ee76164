#pragma once

#include "gui/board/miniature.h"
#include "search/trace/trace.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace statewalk::gui {

/// The front of the frontier, large enough for a class. It stands beside the tree's close-up,
/// which leaves out the nodes that the next one is chosen from.
class WaitingColumn : public QWidget {
    Q_OBJECT
public:
    static constexpr int columnWidth = 200;

    explicit WaitingColumn(QWidget* parent = nullptr);

    void showFrontier(const std::shared_ptr<const Trace>& trace, int cursor);
    /// The nodes on show, from the top down. Only as many as fit are shown.
    [[nodiscard]] std::vector<int> nodes() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The number by which the search judges a node, and what that number is called.
    struct Score {
        QString figure;
        QString caption;
    };

    [[nodiscard]] Score scoreOf(int node) const;
    [[nodiscard]] QString titleOf(int node) const;
    void paintCard(QPainter& painter, int node, const QRectF& frame) const;

    std::shared_ptr<const Trace> trace_;
    std::unique_ptr<Miniature> miniature_;
    std::vector<int> next_;
    int waiting_ = 0;
};

} // namespace statewalk::gui
