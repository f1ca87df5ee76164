#pragma once

#include "gui/statespace/overlay.h"

#include <QWidget>

namespace statewalk::gui {

/// Names the marks in the picture of a state space, in as few rows as fit.
class SpaceLegend : public QWidget {
    Q_OBJECT
public:
    SpaceLegend();

    void display(const SpaceLayout& spaceLayout, const Overlay& overlay);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Mark { Route, BestRoute, Dot, Reached, Number };
    struct Entry {
        Mark mark;
        QString name;
        Role role = Role::Unborn;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    static std::vector<Entry> entriesFor(const SpaceLayout& spaceLayout, const Overlay& overlay);
    [[nodiscard]] std::vector<QRect> cellsFor(int width) const;

    std::vector<Entry> entries_;
};

} // namespace statewalk::gui
