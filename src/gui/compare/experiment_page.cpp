#include "gui/compare/experiment_page.h"

#include "gui/compare/line_chart.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

namespace statewalk::gui {

ExperimentPage::ExperimentPage(const ViewContext& context)
    : Page(context), boards_(makeChoice(tr("How many starts are solved at each depth"))),
      seed_(new QSpinBox), chart_(new LineChart), distances_(makeParagraph()) {
    results()->setSelectionMode(QAbstractItemView::NoSelection);
    chart_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    chart_->setAccessibleName(tr("A chart of the table"));
    offerAsPicture(chart_, tr("Chart: states generated, on average"));
    auto* middle = new QHBoxLayout;
    middle->addWidget(makeCard({results()}), 5);
    middle->addWidget(makeCard({makeHeading(tr("States generated, on average"), 1), chart_}), 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gapBetweenCards);
    column->addLayout(makeTopRow());
    column->addLayout(middle, 3);
    column->addWidget(makeCard({makeScrolling(distances_)}), 1);
}

QLayout* ExperimentPage::makeTopRow() {
    boards_->setObjectName("boards");
    for (const int count : {10, 30, 100})
        boards_->addItem(tr("%1 starts at each depth").arg(count), count);
    boards_->setCurrentIndex(1);
    seed_->setPrefix(tr("Random set "));
    seed_->setAccessibleName(tr("Random set"));
    seed_->setToolTip(tr("The same number (the seed) always picks the same starts."));
    seed_->setRange(0, 9999);
    seed_->setValue(static_cast<int>(experiment_.seed));
    seed_->setKeyboardTracking(false);
    seed_->setMinimumHeight(boards_->sizeHint().height());
    connect(boards_, &QComboBox::currentIndexChanged, this, &ExperimentPage::reconsider);
    connect(seed_, &QSpinBox::valueChanged, this, &ExperimentPage::reconsider);
    auto* row = new QHBoxLayout;
    row->addWidget(notice(), 1);
    auto* choices = new QVBoxLayout;
    choices->setSpacing(2);
    choices->addWidget(boards_);
    choices->addWidget(seed_);
    row->addLayout(choices);
    return row;
}

QWidgetList ExperimentPage::pictures() const {
    return {chart_};
}

bool ExperimentPage::readQuestion() {
    PuzzlePtr puzzle = context().session.puzzle();
    if (const auto book = puzzle->publishedCosts()) puzzle = book->puzzle;
    const Experiment asked{
        puzzle,
        withTextbookGoalTest(pairUp(*puzzle, experimentAlgorithms(*puzzle),
                                    usualHeuristics(*puzzle), context().search.rules())),
        boards_->currentData().toUInt(), static_cast<std::uint64_t>(seed_->value())};
    const Experiment before = std::exchange(experiment_, asked);
    return std::exchange(space_, spaceOf(*puzzle)) != space_ || before.entrants != asked.entrants ||
           before.boards != asked.boards || before.seed != asked.seed;
}

Page::Work ExperimentPage::plan() {
    samples_.clear();
    return [this, experiment = experiment_](const Job::Worker& worker, const Progress& progress) {
        run(experiment, progress, [&](const Sample& sample) {
            worker.post([this, sample] {
                samples_.push_back(sample);
                refresh();
            });
        });
    };
}

void ExperimentPage::showResults() {
    results()->setTable(tabulate(experiment_, samples_));
    showChart();
    std::vector<std::string> notes = table().notes;
    if (chart_->axis().logarithmic())
        notes.insert(
            notes.begin(),
            tr("In the chart, each line of the grid is ten times the one below it.").toStdString());
    const Names rules = describeRules(experiment_.entrants, *experiment_.puzzle);
    notes.insert(notes.end(), rules.begin(), rules.end());
    distances_->setText(asBullets(notes));
}

void ExperimentPage::showChart() {
    const PublishedCosts book = experiment_.puzzle->publishedCosts().value_or(PublishedCosts());
    std::vector<LineChart::Series> all;
    for (std::size_t i = 0; i < experiment_.entrants.size(); ++i) {
        const SearchConfig& config = experiment_.entrants[i];
        LineChart::Series series{toQt(config.title())};
        for (const Sample& sample : samples_)
            if (const auto mean = sample.generated[i])
                series.points << QPointF(sample.depth, *mean);
        for (const int depth : book.depths)
            if (const auto mean = book.meanAt(config.name(), depth))
                series.inBook << QPointF(depth, *mean);
        all.push_back(series);
    }
    chart_->setSeries(std::move(all));
}

QString ExperimentPage::activity() const {
    return tr("Solving many starts, further and further from the goal…");
}

Remark ExperimentPage::conclusion() const {
    if (samples_.empty())
        return {tr("No other state can reach this goal, so there is nothing to measure.")};
    if (const auto book = experiment_.puzzle->publishedCosts()) return {toQt(book->introduction)};
    return {tr("How many states each search generates, on average, as the start gets further from "
               "the goal.")};
}

} // namespace statewalk::gui
