#include "gui/compare/problem_page.h"

#include "gui/compare/bar_chart.h"
#include "gui/compare/search_picker.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>

namespace statewalk::gui {
namespace {

BarChart::Look lookOf(const Outcome& outcome) {
    if (!outcome.solved()) return BarChart::Look::Unsolved;
    return outcome.optimal ? BarChart::Look::Optimal : BarChart::Look::NotSure;
}

} // namespace

ProblemPage::ProblemPage(const ViewContext& context)
    : Page(context), picker_(new SearchPicker), measure_(makeChoice(tr("What the chart shows"))),
      chart_(new BarChart), orders_(makeParagraph()), chartOrOrders_(new QStackedWidget),
      chosenTitle_(makeHeading({}, 1)), chosenDetails_(makeParagraph()),
      open_(makeButton(tr("Watch it in Search"))) {
    chosenDetails_->setObjectName("chosenDetails");
    chosenTitle_->setWordWrap(true);

    chart_->setAccessibleName(tr("A chart of the table"));
    auto* below = new QHBoxLayout;
    below->addWidget(makeChartCard(), 7);
    below->addWidget(makeCard({chosenTitle_, makeScrolling(chosenDetails_), open_}), 4);
    auto* right = new QVBoxLayout;
    right->addWidget(notice());
    right->addWidget(makeCard({results()}));
    right->addLayout(below, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(gapBetweenCards);
    columns->addWidget(picker_);
    columns->addLayout(right, 1);

    connect(picker_, &SearchPicker::changed, this, &ProblemPage::reconsider);
    connect(measure_, &QComboBox::currentIndexChanged, this, &ProblemPage::showChart);
    connect(chart_, &BarChart::barClicked, results(), &QTableView::selectRow);
    connect(open_, &QPushButton::clicked, this, &ProblemPage::openInSearch);
    connect(results(), &QTableView::activated, this, &ProblemPage::openInSearch);
}

QWidget* ProblemPage::makeChartCard() {
    measure_->setObjectName("measure");
    measure_->addItem(tr("Nodes generated"), "generated");
    measure_->addItem(tr("Nodes expanded"), "expanded");
    measure_->addItem(tr("Largest frontier"), "largest_frontier");
    measure_->addItem(tr("Length of the solution"), "length");
    measure_->addItem(tr("Cost of the solution"), "cost");
    measure_->addItem(tr("Effective branching factor, b*"), "branching_factor");
    measure_->addItem(tr("Time, in milliseconds"), "milliseconds");
    measure_->addItem(tr("Order and path"));
    orders_->setObjectName("orders");
    orders_->setForegroundRole(QPalette::WindowText);
    orders_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    chartOrOrders_->addWidget(makeScrolling(chart_));
    chartOrOrders_->addWidget(makeScrolling(orders_, tr("Order and path")));
    Card* card = makeCard({measure_, chartOrOrders_});
    card->layout()->setAlignment(measure_, Qt::AlignLeft);
    return card;
}

QWidgetList ProblemPage::pictures() const {
    if (chartOrOrders_->currentIndex() != 0) return {orders_};
    return {chart_};
}

bool ProblemPage::readQuestion() {
    const PuzzlePtr before = std::exchange(puzzle_, context().session.puzzle());
    const bool newPuzzle = before != puzzle_;
    if (!before || before->kindName() != puzzle_->kindName()) {
        const QSignalBlocker quiet(measure_);
        if (puzzle_->stage()->showpiece().value_or(FeaturedSearch()).withTable)
            measure_->setCurrentIndex(measure_->count() - 1);
        else if (!measure_->currentData().isValid())
            measure_->setCurrentIndex(0);
    }
    if (newPuzzle) picker_->setPuzzle(*puzzle_);
    const auto configs = pairUp(*puzzle_, picker_->algorithmNames(), picker_->heuristicNames(),
                                context().search.rules());
    return std::exchange(configs_, configs) != configs || newPuzzle;
}

Page::Work ProblemPage::plan() {
    trials_.clear();
    written_.clear();
    return [this, puzzle = puzzle_, configs = configs_](const Job::Worker& worker,
                                                        const Progress& progress) {
        Budget budget = trialBudget();
        budget.cancel = worker.stop();
        double done = 0;
        compare(*puzzle, configs, budget, [&](const ComparedRun& trial) {
            worker.post([this, trial, written = writeRun(*puzzle, trial)] {
                trials_.push_back(trial);
                written_.push_back(written);
                refresh();
            });
            progress.report(++done / configs.size());
        });
    };
}

void ProblemPage::showResults() {
    constexpr int mostRowsInSight = 8;
    results()->setTable(tabulate(*puzzle_, trials_));
    const int rows = std::clamp(static_cast<int>(configs_.size()), 3, mostRowsInSight);
    results()->setFixedHeight(results()->heightFor(rows));
    showChart();
    showChosenTrial();
}

void ProblemPage::showOrders() {
    offerAsPicture(orders_, measure_->currentText());
    QString html;
    for (std::size_t row = 0; row < trials_.size(); ++row) {
        html += "<p><b>" + toQt(trials_[row].entrant.title()).toHtmlEscaped() + "</b>";
        for (const std::string& line : linesOn(written_[row]))
            html += "<br>" + toQt(line).toHtmlEscaped();
        html += "</p>";
    }
    // A long path needs places at which its line can end.
    static const QRegularExpression commaBetweenMoves(",(?=[a-z])");
    orders_->setText(html.replace("→", " → ").replace(commaBetweenMoves, ", "));
}

void ProblemPage::showChart() {
    const bool isChart = measure_->currentData().isValid();
    chartOrOrders_->setCurrentIndex(isChart ? 0 : 1);
    if (!isChart) return showOrders();
    offerAsPicture(chart_, tr("Chart: %1").arg(measure_->currentText()));
    const std::string key = measure_->currentData().toString().toStdString();
    const auto column =
        std::ranges::find(table().columns, key, &Column::key) - table().columns.begin();
    std::vector<BarChart::Bar> bars;
    for (std::size_t row = 0; row < trials_.size(); ++row) {
        const Cell& cell = table().rows[row].at(column);
        bars.push_back({toQt(trials_[row].entrant.title()), toQt(cell.text),
                        cell.number().value_or(0), lookOf(trials_[row].outcome)});
    }
    chart_->setBars(std::move(bars), results()->currentRow());
}

void ProblemPage::showChosenTrial() {
    const int row = results()->currentRow();
    open_->setEnabled(row >= 0);
    chosenTitle_->clear();
    chosenDetails_->clear();
    if (row < 0) return;
    const ComparedRun& trial = trials_.at(row);
    chosenTitle_->setText(toQt(trial.entrant.title()));
    chosenDetails_->setText(tr("%1 Its rules: %2")
                                .arg(toQt(explainVerdict(trial, trials_)).toHtmlEscaped(),
                                     asBullets(trial.entrant.describeRules(*puzzle_))));
}

void ProblemPage::openInSearch() {
    const SearchConfig config = trials_.at(results()->currentRow()).entrant;
    context().search.setMethod(config.algorithm, config.heuristic);
    context().showView("search");
}

QString ProblemPage::activity() const {
    if (trials_.size() >= configs_.size()) return {};
    return tr("Search %1 of %2: %3…")
        .arg(trials_.size() + 1)
        .arg(configs_.size())
        .arg(toQt(configs_[trials_.size()].title()));
}

Remark ProblemPage::conclusion() const {
    if (trials_.empty()) return {tr("Tick the algorithms that you want to compare.")};
    const bool anyGoal = puzzle_->goalStates().empty();
    const ComparedRun& best = *std::ranges::min_element(trials_, {}, [=](const ComparedRun& trial) {
        const Outcome& outcome = trial.outcome;
        return std::tuple(outcome.status, !outcome.optimal && !anyGoal, outcome.counters.generated);
    });
    if (best.outcome.status == Status::Unreachable) {
        const auto obstacle = puzzle_->obstacle();
        return {toQt(obstacle ? obstacle->why : best.outcome.reason), Remark::Mood::Warning};
    }
    if (!best.outcome.solved())
        return {tr("Every search stopped short. Choose a row to see why."), Remark::Mood::Warning};
    if (anyGoal)
        return {tr("Any solution will do, and “%1” finds one with the fewest nodes.")
                    .arg(toQt(best.entrant.title()))};
    const QString finding = best.outcome.optimal
                                ? tr("From %1 to %2, the search that proves a best solution with "
                                     "the fewest nodes is “%3”.")
                                : tr("From %1 to %2, no search proves a best solution, but “%3” "
                                     "finds some solution with the fewest nodes.");
    return {finding.arg(toQt(puzzle_->writeState(puzzle_->start())),
                        toQt(puzzle_->writeState(best.outcome.path.end())),
                        toQt(best.entrant.title()))};
}

} // namespace statewalk::gui
