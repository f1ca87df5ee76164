#pragma once

#include "paint/role_marks.h"
#include "search/trace/trace.h"

#include <QWidget>

namespace statewalk::gui {

QString roleName(Role role);

/// A legend that names the mark for each role of a node, in as few rows as fit.
class RoleLegend : public QWidget {
    Q_OBJECT
public:
    /// The picture whose marks it explains. A map has squares or towns.
    enum class Look { Tree, Squares, Towns };

    explicit RoleLegend(std::vector<Role> roles, QWidget* parent = nullptr);

    /// The notes stand after the marks, and explain the rest of the picture.
    void setEntries(std::vector<Role> roles, QStringList notes = {}, Look look = Look::Tree);
    /// Adds the red cross that a backtracking search leaves on its board.
    void setWithTries(bool withTries);
    [[nodiscard]] QStringList entries() const;

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> cellsFor(int width) const;
    [[nodiscard]] int markWidth(std::size_t entry) const;
    void paintMark(QPainter& painter, const QRectF& box, Role role) const;

    std::vector<Role> roles_;
    Look look_ = Look::Tree;
    QStringList notes_;
    bool withTries_ = false;
};

} // namespace statewalk::gui
