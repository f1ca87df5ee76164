#include "gui/frame/transport_bar.h"

#include "gui/look/flat_style.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label_slot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace statewalk::gui {

void TransportBar::attach(const Actions& actions) {
    actions_ = &actions;
    play_ = makeButton(actions.play);
    scrubber_ = new QSlider(Qt::Horizontal);
    counter_ = makeQuietLabel();
    speed_ = makeChoice(tr("Speed"));

    play_->setMinimumWidth(play_->fontMetrics().horizontalAdvance(tr("Watch")) + 56);
    scrubber_->setFocusPolicy(Qt::TabFocus);
    scrubber_->setAccessibleName(tr("Step"));
    scrubber_->setMinimumHeight(22);

    counter_->setObjectName("stepCounter");
    counter_->setAlignment(Qt::AlignCenter);
    speed_->setObjectName("speed");
    speed_->addItem(tr("Very slow"), Playable::readingSpeed);
    speed_->addItem(tr("Slow"), 0.5);
    speed_->addItem(tr("Usual speed"), 1.0);
    for (const double speed : {2.0, 4.0, 16.0, 64.0, 1024.0})
        speed_->addItem(tr("%L1× speed").arg(speed), speed);
    speed_->setCurrentIndex(speed_->findData(1.0));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(makeButton(actions.first, Caption::Hidden));
    row->addWidget(makeButton(actions.back, Caption::Hidden));
    row->addWidget(play_);
    row->addWidget(makeButton(actions.forward, Caption::Hidden));
    row->addWidget(makeButton(actions.last, Caption::Hidden));
    row->addSpacing(6);
    row->addWidget(scrubber_, 1);
    row->addWidget(new LabelSlot(counter_));
    row->addWidget(speed_);

    connect(actions.play, &QAction::triggered, this, [this] { playable_->togglePlaying(); });
    connect(actions.forward, &QAction::triggered, this, [this] { playable_->step(1); });
    connect(actions.back, &QAction::triggered, this, [this] { playable_->step(-1); });
    connect(actions.first, &QAction::triggered, this, [this] { playable_->seek(0); });
    connect(actions.last, &QAction::triggered, this,
            [this] { playable_->seek(std::numeric_limits<int>::max()); });
    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int value) { playable_->seekStep(value); });
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { playable_->setSpeed(speed_->currentData().toDouble()); });
}

void TransportBar::setPlayable(Playable* playable) {
    if (playable == playable_) return;
    if (playable_) {
        playable_->disconnect(this);
        if (playable_->playing()) playable_->togglePlaying();
    }
    playable_ = playable;
    if (playable_) {
        playable_->setSpeed(speed_->currentData().toDouble());
        connect(playable_, &Playable::changed, this, &TransportBar::refresh);
    }
    setVisible(playable_ != nullptr);
    refresh();
}

void TransportBar::setSpeed(double speed) {
    const QSignalBlocker quiet(speed_);
    speed_->setCurrentIndex(speed_->findData(speed));
    if (playable_) playable_->setSpeed(speed);
}

void TransportBar::refresh() {
    const bool usable = playable_ && (playable_->length() > 0 || playable_->waiting());
    for (QAction* action :
         {actions_->play, actions_->first, actions_->last, actions_->forward, actions_->back})
        action->setEnabled(usable);
    if (!playable_) return;
    const int length = playable_->stepCount();
    const int position = playable_->stepsTaken();
    const bool playing = playable_->playing();
    if (const QString text = playing ? tr("&Pause") : tr("&Watch");
        text != actions_->play->text()) {
        actions_->play->setText(text);
        actions_->play->setIcon(icon(playing ? Glyph::Pause : Glyph::Play));
    }
    FlatStyle::setPrimary(play_, position < length);

    const QSignalBlocker quiet(scrubber_);
    scrubber_->setEnabled(length > 0);
    scrubber_->setRange(0, length);
    scrubber_->setValue(position);
    // Room for the widest, so that the scrubber holds still under the mouse.
    const QString widest = tr("%L1 / %L2").arg(std::max(length, 10)).arg(std::max(length, 10));
    counter_->setMinimumWidth(counter_->fontMetrics().horizontalAdvance(widest) + 4);
    counter_->setText(tr("%L1 / %L2").arg(position).arg(length));
}

} // namespace statewalk::gui
