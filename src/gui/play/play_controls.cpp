#include "gui/play/play_controls.h"

#include "gui/play/solution_buttons.h"
#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

#include <algorithm>

namespace statewalk::gui {

PlayControls::PlayControls(const ViewContext& context, QWidget* ideas, QWidget* parent)
    : QWidget(parent), row_(new QHBoxLayout(this)), everyday_(new QWidget),
      terminal_(makeButton(context.actions.terminal, Caption::Hidden)) {
    row_->setSizeConstraint(QLayout::SetNoConstraint);
    auto* buttons = new QHBoxLayout(everyday_);
    buttons->setContentsMargins({});
    buttons->addWidget(makeButton(context.actions.undo, Caption::Hidden));
    buttons->addWidget(makeButton(context.actions.redo, Caption::Hidden));
    buttons->addWidget(terminal_);
    row_->setContentsMargins({});
    row_->addStretch();
    row_->addWidget(ideas);
    row_->addWidget(new SolutionButtons(context));
    row_->addWidget(everyday_, 0, Qt::AlignRight);
}

/// As wide as its widest part, since the parts can stand under one another.
QSize PlayControls::minimumSizeHint() const {
    int widest = 0;
    for (int i = 0; i < row_->count(); ++i)
        widest = std::max(widest, row_->itemAt(i)->minimumSize().width());
    return {widest, row_->minimumSize().height()};
}

bool PlayControls::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) fitIntoRoom();
    return QWidget::event(event);
}

/// Terminal loses its caption first. A language with long words may then still need a second line.
void PlayControls::fitIntoRoom() {
    int spare = width() + row_->spacing();
    for (int i = 0; i < row_->count(); ++i)
        if (const QLayoutItem* item = row_->itemAt(i); !item->isEmpty())
            spare -= item->minimumSize().width() + row_->spacing();
    const bool captioned = !terminal_->text().isEmpty();
    const QString caption = terminal_->accessibleName();
    if (spare < 0 && captioned) return terminal_->setText({});
    if (spare >= fontMetrics().horizontalAdvance(caption) + 2 * fontMetrics().height())
        terminal_->setText(caption);
    row_->setDirection(spare < 0 && !everyday_->isHidden() ? QBoxLayout::TopToBottom
                                                           : QBoxLayout::LeftToRight);
}

} // namespace statewalk::gui
