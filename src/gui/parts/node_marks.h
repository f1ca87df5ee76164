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

    /// The notes stand after the marks, and explain the rest of the picture.
    void setEntries(std::vector<Role> roles, QStringList notes = {});
    [[nodiscard]] QStringList entries() const;

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> cellsFor(int width) const;

    std::vector<Role> roles_;
    QStringList notes_;
};

} // namespace statewalk::gui
