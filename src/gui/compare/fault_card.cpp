#include "gui/compare/fault_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace statewalk::gui {

FaultCard::FaultCard(const QString& rule)
    : title_(makeHeading({})), detail_(makeLabel()), open_(makeButton(tr("Open this state"))) {
    QLabel* ruleLabel = makeParagraph();
    ruleLabel->setText(rule.toHtmlEscaped());
    detail_->setWordWrap(true);
    auto* pictures = new QGridLayout;
    pictures->setRowStretch(0, 1);
    for (const int place : {0, 1}) {
        const Frame& frame = frames_.emplace_back(Frame{new PictureLabel, makeHeading({}, 1)});
        pictures->addWidget(frame.picture, 0, place);
        pictures->addWidget(frame.caption, 1, place, Qt::AlignHCenter);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(title_);
    column->addWidget(ruleLabel);
    column->addWidget(detail_);
    column->addLayout(pictures, 1);
    column->addWidget(open_);
    connect(open_, &QPushButton::clicked, this, [this] { emit opened(shown_); });
}

void FaultCard::showFinding(const QString& title, const QString& detail, const Puzzle& puzzle,
                            const std::vector<CaptionedState>& states) {
    title_->setText(title);
    detail_->setText(detail);
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        const bool used = i < states.size();
        frames_[i].picture->setPicture(
            used ? puzzle.stage()->picture({.from = states[i].state,
                                            .to = states[i].state,
                                            .heuristic = states[i].heuristic})
                 : Picture());
        frames_[i].picture->setVisible(used || i == 0); // an empty one keeps the text at the top
        frames_[i].caption->setVisible(used);
        if (used) frames_[i].caption->setText(states[i].caption);
    }
    open_->setVisible(!states.empty());
    if (!states.empty()) shown_ = states.front().state;
}

} // namespace statewalk::gui
