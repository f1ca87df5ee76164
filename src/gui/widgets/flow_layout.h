#pragma once

#include <QLayout>

namespace statewalk::gui {

/// A layout that puts widgets in a row, and starts a new row when one is full, as text wraps.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override { qDeleteAll(items_); }

    /// Replaces the layout of `row` with a FlowLayout that holds the same items. Designer has no
    /// such layout, so a form uses a horizontal one.
    static void install(QWidget& row);

    /// Adds a stretch. Spare room in a row goes to its stretches, and to its widgets that expand.
    void addStretch() { addItem(new QSpacerItem(0, 0, QSizePolicy::Expanding)); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    Qt::Orientations expandingDirections() const override { return {}; }
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    /// Works out the rows, and moves the widgets if `place` is true. Returns the height used.
    int flow(const QRect& area, bool place) const;

    QList<QLayoutItem*> items_;
};

} // namespace statewalk::gui
