#include "gui/compare/problem_page.h"

#include "analysis/standings.h"
#include "gui/compare/bar_chart.h"
#include "gui/compare/search_picker.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "gui/widgets/picture_label.h"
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

BarChart::Look lookOf(const Puzzle& puzzle, const Outcome& outcome) {
    if (!outcome.solved()) return BarChart::Look::Unsolved;
    return outcome.optimal || puzzle.allSolutionsAreBest() ? BarChart::Look::Optimal
                                                           : BarChart::Look::NotSure;
}

} // namespace

ProblemPage::ProblemPage(const ViewContext& context, const Race& race)
    : Page(context), race_(race), picker_(new SearchPicker(*context.actions.writeHeuristic)),
      start_(new PictureLabel), startCard_(makeCard({start_})),
      measure_(makeChoice(tr("What the chart shows"))), chart_(new BarChart),
      orders_(makeParagraph()), chartOrOrders_(new QStackedWidget),
      chosenTitle_(makeHeading({}, 1)), chosenDetails_(makeParagraph()),
      open_(makeButton(tr("Step through it in Search"))) {
    chosenDetails_->setObjectName("chosenDetails");
    chosenTitle_->setWordWrap(true);

    chart_->setAccessibleName(tr("A chart of the table"));
    auto* below = new QHBoxLayout;
    below->addWidget(makeChartCard(), 7);
    below->addWidget(makeCard({chosenTitle_, makeScrolling(chosenDetails_), open_}), 4);
    start_->setAccessibleName(tr("The puzzle's start"));
    start_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* middle = new QHBoxLayout;
    middle->addWidget(startCard_, 3);
    middle->addWidget(makeCard({results()}), 8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gapBetweenCards);
    column->addLayout(makeTopRow());
    column->addLayout(middle);
    column->addLayout(below, 1);
    showAllColumns(false);

    connect(&context.session, &PlaySession::answered, this, &ProblemPage::showStart);
    connect(picker_, &SearchPicker::changed, this, &ProblemPage::reconsider);
    connect(measure_, &QComboBox::currentIndexChanged, this, &ProblemPage::showChart);
    connect(chart_, &BarChart::barClicked, results(), &QTableView::selectRow);
    connect(open_, &QPushButton::clicked, this, &ProblemPage::openInSearch);
    connect(results(), &QTableView::activated, this, &ProblemPage::openInSearch);
}

QLayout* ProblemPage::makeTopRow() {
    QPushButton* more = makeButton(tr("More columns"));
    more->setCheckable(true);
    connect(more, &QPushButton::toggled, this, &ProblemPage::showAllColumns);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(picker_);
    buttons->addWidget(more);
    auto* row = new QHBoxLayout;
    row->addWidget(notice(), 1);
    row->addLayout(buttons);
    return row;
}

void ProblemPage::showAllColumns(bool all) {
    startCard_->setHidden(all);
    results()->setFolded(
        all ? Names() : Names{"generated", "largest_frontier", "branching_factor", "milliseconds"});
}

QWidget* ProblemPage::makeChartCard() {
    measure_->setObjectName("measure");
    measure_->addItem(tr("States explored (expanded)"), "expanded");
    measure_->addItem(tr("States found (generated)"), "generated");
    measure_->addItem(tr("Most states waiting (frontier)"), "largest_frontier");
    measure_->addItem(tr("Moves in the solution"), "length");
    measure_->addItem(tr("Cost of the solution"), "cost");
    measure_->addItem(tr("Moves tried from each state (branching, b*)"), "branching_factor");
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

void ProblemPage::showStart() {
    if (!puzzle_) return;
    start_->setPicture(puzzle_->stage()->picture(
        {.from = puzzle_->start(), .to = puzzle_->start(), .heuristic = "", .onPaper = true}));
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
    if (newPuzzle) {
        picker_->setPuzzle(*puzzle_);
        showStart();
    }
    picker_->setRacers(*puzzle_, race_.wantedRacers());
    const auto configs = picker_->chosen(*puzzle_, context().search.rules());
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
            worker.post(
                [this, trial, written = writeRun(*puzzle, trial)] { receive(trial, written); });
            progress.report(++done / configs.size());
        });
    };
}

void ProblemPage::receive(const ComparedRun& trial, const std::optional<WrittenRun>& written) {
    trials_.push_back(trial);
    written_.push_back(written);
    refresh();
    if (trials_.size() < configs_.size()) return;
    if (const Standings standings = judge(*puzzle_, trials_); !standings.winners.empty())
        results()->selectRow(static_cast<int>(standings.winners.front()));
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
                        cell.number().value_or(0), lookOf(*puzzle_, trials_[row].outcome)});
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
    QString about =
        toQt(ideaOf(trial.entrant.algorithm) + ' ' + explainVerdict(*puzzle_, trial, trials_))
            .toHtmlEscaped();
    if (const std::string& name = trial.entrant.heuristic; !name.empty())
        about +=
            "<p>" +
            tr("Its estimate: %1").arg(toQt(puzzle_->heuristic(name).description)).toHtmlEscaped() +
            "</p>";
    chosenDetails_->setText(about + "<p>" + tr("Its rules:") + "</p>" +
                            asBullets(trial.entrant.describeRules(*puzzle_)));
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
    if (trials_.empty()) return {tr("Choose the searches that you want to compare.")};
    const Standings standings = judge(*puzzle_, trials_);
    const auto [headline, detail] = announce(*puzzle_, trials_, standings);
    return {toQt(headline + ' ' + detail),
            standings.winners.empty() ? Remark::Mood::Warning : Remark::Mood::Plain};
}

} // namespace statewalk::gui
