#include "gui/widgets/notice.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "gui/widgets/label_slot.h"
#include "paint/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace statewalk::gui {

Notice::Notice(QWidget* parent)
    : Card(parent), layout_(new QGridLayout(this)), label_(makeLabel()),
      progress_(new QProgressBar) {
    label_->setWordWrap(true);
    // Room for two lines from the start, so that the board does not jump as remarks change.
    label_->setMinimumHeight(2 * label_->fontMetrics().lineSpacing() + 2);

    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    layout_->setContentsMargins(46, 9, 12, 9);
    layout_->addWidget(new LabelSlot(label_), 0, 0);
    layout_->addWidget(progress_, 1, 0);
    progress_->hide();
}

void Notice::setRemark(Remark remark) {
    const bool sameButtons = std::ranges::equal(remark.offers, remark_.offers, {},
                                                &Remark::Offer::title, &Remark::Offer::title);
    if (remark.mood != remark_.mood) update();
    remark_ = std::move(remark);
    label_->setText(remark_.text);
    progress_->setVisible(remark_.progress.has_value());
    progress_->setMaximum(remark_.progress == 0 ? 0 : 100);
    progress_->setValue(qRound(remark_.progress.value_or(0) * 100));
    if (!sameButtons) rebuildButtons();
}

void Notice::rebuildButtons() {
    if (buttons_) {
        buttons_->hide();
        std::exchange(buttons_, nullptr)->deleteLater(); // one of them may be in mid-click
    }
    if (remark_.offers.empty()) return;
    buttons_ = new QWidget;
    auto* row = new FlowLayout(buttons_);
    for (const Remark::Offer& offer : remark_.offers) {
        QPushButton* button = makeButton(offer.title);
        connect(button, &QPushButton::clicked, this, [this, i = row->count()] {
            const auto accept = remark_.offers.at(i).accept; // it may replace the remark
            accept();
        });
        row->addWidget(button);
    }

    layout_->addWidget(buttons_, 2, 0);
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const bool good = remark_.mood == Remark::Mood::Good;
    const bool warning = remark_.mood == Remark::Mood::Warning;
    const QColor colour = good ? theme().good : warning ? theme().warning : theme().accent;
    paintCard(blend(theme().card, colour, 0.1), blend(theme().card, colour, 0.4));
    QPainter painter(this);
    const double middle = label_->parentWidget()->geometry().center().y() + 1;
    paintGlyph(painter, {13, middle - 11, 22, 22},
               good      ? Glyph::Tick
               : warning ? Glyph::Warning
                         : Glyph::Info,
               colour);
}

} // namespace statewalk::gui
