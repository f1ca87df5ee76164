#include "gui/compare/search_picker.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "search/algorithms/catalog.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>

namespace statewalk::gui {

Names SearchPicker::Group::chosen() const {
    Names names = offered;
    std::erase_if(names, [&](const auto& name) { return std::ranges::count(ticked, name) == 0; });
    return names;
}

SearchPicker::SearchPicker(QAction& writeHeuristic)
    : QPushButton(gui::icon(Glyph::Down), tr("Choose searches")), writeHeuristic_(writeHeuristic) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    connect(this, &QPushButton::clicked, this, &SearchPicker::dropDown);
}

void SearchPicker::setPuzzle(const Puzzle& puzzle) {
    algorithms_.offered.clear();
    heuristics_.offered.clear();
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, puzzle)) algorithms_.offered.push_back(algorithm.name);
    described_ = puzzle.heuristics();
    for (const Heuristic& heuristic : described_)
        heuristics_.offered.push_back(heuristic.name);
}

void SearchPicker::setRacers(const Puzzle& puzzle, const std::vector<SearchConfig>& racers) {
    const bool same =
        kind_ == puzzle.kindName() &&
        std::ranges::equal(racers, racers_, {}, &SearchConfig::name, &SearchConfig::name);
    kind_ = puzzle.kindName();
    racers_ = racers; // their rules may have changed
    if (same) return;
    ticksChanged_ = false;
    algorithms_.ticked.clear();
    heuristics_.ticked.clear();
    for (const SearchConfig& racer : racers) {
        algorithms_.ticked.push_back(racer.algorithm);
        heuristics_.ticked.push_back(racer.heuristic);
    }
}

std::vector<SearchConfig> SearchPicker::chosen(const Puzzle& puzzle,
                                               const SearchRules& rules) const {
    return ticksChanged_ ? pairUp(puzzle, algorithms_.chosen(), heuristics_.chosen(), rules)
                         : racers_;
}

void SearchPicker::dropDown() {
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeHeading(tr("Searches"), 1), 0, 0, 1, 2);
    for (const std::string& name : algorithms_.offered)
        addBox(*grid, algorithms_, name, findAlgorithm(name).title, ideaOf(name));
    grid->addWidget(makeHeading(tr("Estimates of the distance to the goal (heuristics)"), 1),
                    grid->rowCount(), 0, 1, 2);
    for (const Heuristic& heuristic : described_)
        addBox(*grid, heuristics_, heuristic.name, heuristic.name, heuristic.description);

    auto* panel = new QFrame(this, Qt::Popup);
    panel->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* write = makeButton(tr("Write your own…"));
    write->setEnabled(writeHeuristic_.isEnabled());
    grid->addWidget(write, grid->rowCount(), 0);
    connect(write, &QPushButton::clicked, panel, &QWidget::close);
    connect(write, &QPushButton::clicked, &writeHeuristic_, &QAction::trigger);
    panel->setFrameShape(QFrame::StyledPanel);
    (new QVBoxLayout(panel))->addWidget(makeScrolling(boxes, tr("What to compare")));
    panel->layout()->setContentsMargins(2, 2, 2, 2);
    const QPoint below = mapToGlobal(rect().bottomRight()) + QPoint(0, 4);
    const int wide = 48 * fontInfo().pixelSize();
    const int high = std::min(boxes->heightForWidth(wide - 30) + 8,
                              screen()->availableGeometry().bottom() - below.y());
    panel->setGeometry(std::max(screen()->availableGeometry().left(), below.x() - wide), below.y(),
                       wide, high);
    panel->show();
    boxes->findChild<QCheckBox*>()->setFocus();
}

void SearchPicker::addBox(QGridLayout& grid, Group& group, const std::string& name,
                          const std::string& title, const std::string& meaning) {
    auto* box = new QCheckBox(withoutMnemonics(title));
    box->setChecked(std::ranges::count(group.ticked, name) > 0);
    box->setAccessibleDescription(toQt(meaning));
    connect(box, &QCheckBox::toggled, this, [this, &group, name](bool ticked) {
        std::erase(group.ticked, name);
        if (ticked) group.ticked.push_back(name);
        ticksChanged_ = true;
        emit changed();
    });
    QLabel* label = makeQuietLabel(toQt(meaning));
    label->setWordWrap(true);
    const int row = grid.rowCount();
    grid.addWidget(box, row, 0, Qt::AlignTop);
    grid.addWidget(label, row, 1);
}

} // namespace statewalk::gui
