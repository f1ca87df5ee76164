#include "gui/frame/view_stack.h"

#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace statewalk::gui {

void ViewStack::attach(const ViewContext& context, QLayout* controlRow) {
    context_ = &context;
    controlRow_ = controlRow;
    made_.resize(kinds_.size());
    tabs_ = new QWidget;
    (new QVBoxLayout(this))->setContentsMargins({});
    auto* row = new QHBoxLayout(tabs_);
    row->setContentsMargins(0, 3, 12, 3);
    row->setSpacing(4);
    for (int index = 0; const ViewKind& kind : kinds_) {
        QPushButton* tab = makeButton(kind.title);
        tab->setObjectName(kind.name + "Tab");
        tab->setCheckable(true);
        // A button's own shortcut waits for its animation, and keys that follow would come first.
        const auto* keys = new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), tab,
                                         [tab] { tab->click(); });
        tab->setToolTip(keys->key().toString(QKeySequence::NativeText));
        tab->setEnabled(index == 0 ||
                        context.session.permissions().solve); // the other views all show solutions
        buttons_.addButton(tab, index++);
        row->addWidget(tab);
    }
    connect(&buttons_, &QButtonGroup::idClicked, this,
            [this](int index) { showView(kinds_.at(index).name); });
}

void ViewStack::startAfresh() {
    showView(kinds_.front().name);
    for (View*& view : made_) {
        if (!view || view == current_) continue;
        delete controls_.take(view);
        delete std::exchange(view, nullptr);
    }
}

void ViewStack::showView(const QString& name) {
    const auto index = std::ranges::find(kinds_, name, &ViewKind::name) - kinds_.begin();
    View*& view = made_.at(index);
    if (!view) {
        view = kinds_[index].make(*context_);
        layout()->addWidget(view);
        if (QWidget* controls = view->controls()) {
            controlRow_->addWidget(controls);
            controls_[view] = controls;
            controls->hide();
        }
        connect(view, &View::playableChanged, this,
                [this] { emit playableChanged(current_->playable()); });
    }
    if (view == current_) return view->setFocus();
    if (current_) {
        // First, since the controls of two views at once would widen the window.
        if (QWidget* controls = controls_.value(current_)) controls->hide();
        current_->hide();
        current_->setActive(false);
    }
    current_ = view;
    setFocusProxy(view);
    buttons_.button(static_cast<int>(index))->setChecked(true);
    emit viewChanged(name);
    if (QWidget* controls = controls_.value(view)) controls->show();
    emit playableChanged(view->playable());
    view->show();
    view->setActive(true);
    view->setFocus();
}

} // namespace statewalk::gui
