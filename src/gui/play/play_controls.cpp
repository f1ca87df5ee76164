#include "gui/play/play_controls.h"

#include "gui/play/solution_buttons.h"
#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace statewalk::gui {

PlayControls::PlayControls(const ViewContext& context, QWidget* ideas, QWidget* parent)
    : QWidget(parent), row_(new QHBoxLayout(this)), everyday_(new QWidget),
      terminal_(makeButton(context.actions.terminal, Caption::Hidden)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new QHBoxLayout(everyday_);
    buttons->setContentsMargins({});
    buttons->addWidget(makeButton(context.actions.undo, Caption::Hidden));
    buttons->addWidget(makeButton(context.actions.redo, Caption::Hidden));
    buttons->addWidget(terminal_);
    row_->setContentsMargins({});
    row_->addStretch();
    row_->addWidget(ideas);
    row_->addWidget(new SolutionButtons(context));
    row_->addWidget(everyday_);
}

bool PlayControls::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        captionIfThereIsRoom();
    return QWidget::event(event);
}

void PlayControls::captionIfThereIsRoom() {
    const QString caption = terminal_->accessibleName();
    const int spare = width() - row_->sizeHint().width();
    const int needed = fontMetrics().horizontalAdvance(caption) + 2 * fontMetrics().height();
    if (spare < 0) terminal_->setText({});
    if (spare >= needed) terminal_->setText(caption);
}

} // namespace statewalk::gui
