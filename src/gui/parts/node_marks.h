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
    explicit RoleLegend(std::vector<Role> roles, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return cellsFor(width).back().bottom() + 1; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int widthOf(Role role) const;
    [[nodiscard]] std::vector<QRect> cellsFor(int width) const;

    std::vector<Role> roles_;
};

} // namespace statewalk::gui
