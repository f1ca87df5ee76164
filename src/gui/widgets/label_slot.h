#pragma once

#include <QLabel>

namespace statewalk::gui {

/// Holds a label whose text changes at every step. A plain QLabel makes the whole window lay itself
/// out again each time. This widget does so only when the label needs a different size.
class LabelSlot : public QWidget {
public:
    explicit LabelSlot(QLabel* label);

    QSize sizeHint() const override { return label_->sizeHint().expandedTo(label_->minimumSize()); }
    QSize minimumSizeHint() const override {
        return label_->minimumSizeHint().expandedTo(label_->minimumSize());
    }
    bool hasHeightForWidth() const override { return label_->wordWrap(); }
    int heightForWidth(int width) const override {
        return std::max(label_->heightForWidth(width), label_->minimumHeight());
    }

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QSize roomNeeded() const;

    QLabel* label_;
    QSize askedFor_;
};

} // namespace statewalk::gui
