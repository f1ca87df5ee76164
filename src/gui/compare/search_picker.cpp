#include "gui/compare/search_picker.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "search/algorithms/catalog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>

namespace statewalk::gui {

Names SearchPicker::Group::chosen() const {
    Names names = offered;
    std::erase_if(names, [&](const auto& name) { return std::ranges::count(ticked, name) == 0; });
    return names;
}

SearchPicker::SearchPicker() : area_(makeScrolling(new QWidget, tr("What to compare"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 4, 8);
    column->addWidget(area_);
}

void SearchPicker::setPuzzle(const Puzzle& puzzle) {
    if (std::exchange(kind_, puzzle.kindName()) != kind_) {
        algorithms_.ticked = usualAlgorithms(puzzle);
        heuristics_.ticked = usualHeuristics(puzzle);
    }
    algorithms_.offered.clear();
    heuristics_.offered.clear();
    boxes_ = new QWidget;
    auto* column = new QVBoxLayout(boxes_);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(makeHeading(tr("Algorithms"), 1));
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, puzzle))
            addBox(algorithms_, algorithm.name, algorithm.title, "");
    column->addSpacing(gapBetweenCards);
    column->addWidget(makeHeading(tr("Heuristics"), 1));
    for (const Heuristic& heuristic : puzzle.heuristics())
        addBox(heuristics_, heuristic.name, heuristic.name, heuristic.description);
    column->addStretch();

    area_->setWidget(boxes_);
    boxes_->setAutoFillBackground(false);
    area_->setFixedWidth(boxes_->sizeHint().width() + gapBetweenCards);
}

void SearchPicker::addBox(Group& group, const std::string& name, const std::string& title,
                          const std::string& help) {
    group.offered.push_back(name);
    auto* box = new QCheckBox(withoutMnemonics(title));
    box->setChecked(std::ranges::count(group.ticked, name) > 0);
    if (!help.empty()) box->setToolTip("<p>" + toQt(help).toHtmlEscaped() + "</p>");
    connect(box, &QCheckBox::toggled, this, [this, &group, name](bool ticked) {
        std::erase(group.ticked, name);
        if (ticked) group.ticked.push_back(name);
        emit changed();
    });
    boxes_->layout()->addWidget(box);
}

} // namespace statewalk::gui
