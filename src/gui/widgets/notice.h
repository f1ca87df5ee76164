#pragma once

#include "gui/widgets/card.h"

#include <functional>
#include <optional>

class QGridLayout;
class QLabel;
class QProgressBar;

namespace statewalk::gui {

/// A sentence or two for the pupil, with buttons for what can be done about it.
struct Remark {
    enum class Mood { Plain, Good, Warning };
    /// A button's title, and what pressing it does.
    struct Offer {
        QString title;
        std::function<void()> accept;
    };

    QString text;
    Mood mood = Mood::Plain;
    std::vector<Offer> offers;
    /// The progress of work under way, up to 1. It is 0 if the progress is unknown.
    std::optional<double> progress;
};

/// Shows a remark, without getting in the way as a dialog would.
class Notice : public Card {
    Q_OBJECT
public:
    explicit Notice(QWidget* parent = nullptr);

    void setRemark(Remark remark);
    [[nodiscard]] const Remark& remark() const { return remark_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuildButtons();

    Remark remark_;
    QGridLayout* layout_;
    QLabel* label_;
    QProgressBar* progress_;
    QWidget* buttons_ = nullptr;
};

} // namespace statewalk::gui
