#include "gui/search/explained_choice.h"

#include "paint/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>
#include <QStyledItemDelegate>

namespace statewalk::gui {
namespace {

class ExplainedItem : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static constexpr QMargins margins{10, 3, 10, 3};
    static int textWidth(const QFontMetrics& metrics) { return metrics.height() * 38; }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect words = metrics.boundingRect({0, 0, textWidth(metrics), 0}, Qt::TextWordWrap,
                                                 index.data(Qt::ToolTipRole).toString());
        return QSize(textWidth(metrics), metrics.height() + words.height()).grownBy(margins);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool lit = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(option.rect, blend(theme().card, theme().accent, lit ? 0.16 : 0));
        if (lit)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              theme().accent);
        const QRect inside = option.rect.marginsRemoved(margins);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme().text);
        painter->drawText(inside, Qt::AlignTop, index.data().toString());
        painter->setFont(option.font);
        painter->setPen(theme().quietText);
        painter->drawText(inside.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap,
                          index.data(Qt::ToolTipRole).toString());
        painter->restore();
    }
};

class ExplainedChoice : public QComboBox {
public:
    void showPopup() override {
        constexpr int roomForScrollBar = 40;
        view()->setMinimumWidth(ExplainedItem::textWidth(fontMetrics()) + roomForScrollBar);
        QComboBox::showPopup();
    }
};

} // namespace

QComboBox* makeExplainedChoice(const QString& name) {
    auto* choice = new ExplainedChoice;
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMaxVisibleItems(14);
    choice->setItemDelegate(new ExplainedItem(choice));
    return choice;
}

} // namespace statewalk::gui
