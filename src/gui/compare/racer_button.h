#pragma once

#include "gui/view/view.h"
#include "session/race.h"

#include <QPushButton>

namespace statewalk::gui {

/// The name at the top of a lane. Its menu changes the lane's search.
class RacerButton : public QPushButton {
    Q_OBJECT
public:
    RacerButton(const ViewContext& context, Race& race, std::size_t lane, QWidget* parent);

    void setTint(double tint) { tint_ = tint; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillMenu();
    void addHeuristics(const SearchConfig& racer);
    void addChoice(QMenu& list, const QString& name, const QString& meaning, bool chosen,
                   const SearchConfig& racer);

    const ViewContext& context_;
    Race& race_;
    std::size_t lane_;
    double tint_ = 0;
};

} // namespace statewalk::gui
