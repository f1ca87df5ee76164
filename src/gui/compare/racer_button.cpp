#include "gui/compare/racer_button.h"

#include "gui/compare/fitted_text.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "paint/parts.h"
#include "paint/theme.h"
#include "search/algorithms/catalog.h"

#include <QActionGroup>
#include <QMenu>

namespace statewalk::gui {

RacerButton::RacerButton(const ViewContext& context, Race& race, std::size_t lane, QWidget* parent)
    : QPushButton(parent), context_(context), race_(race), lane_(lane) {
    setObjectName("racer");
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Choose another search for this lane"));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &RacerButton::fillMenu);
}

void RacerButton::fillMenu() {
    menu()->clear();
    qDeleteAll(menu()->findChildren<QMenu*>());
    const SearchConfig racer = race_.racers().at(lane_);
    const bool hasItsOwn = !findAlgorithm(racer.algorithm).ownHeuristic.empty();
    const std::string keptHeuristic = hasItsOwn ? "" : racer.heuristic;
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, *race_.puzzle()))
            addChoice(*menu(), withoutMnemonics(algorithm.title),
                      withoutMnemonics(ideaOf(algorithm.name)), algorithm.name == racer.algorithm,
                      {algorithm.name, keptHeuristic});
    menu()->addSeparator();
    if (!keptHeuristic.empty()) addHeuristics(racer);
    menu()->addAction(tr("Step through it in Search"), this, [this, racer] {
        context_.search.setMethod(racer.algorithm, racer.heuristic);
        context_.showView("search");
    });
}

void RacerButton::addHeuristics(const SearchConfig& racer) {
    constexpr int lettersOfExplanation = 75;
    QMenu* list = menu()->addMenu(tr("How it estimates (its heuristic)"));
    list->setToolTipsVisible(true);
    for (const Heuristic& heuristic : race_.puzzle()->heuristics()) {
        const QString meaning =
            fontMetrics().elidedText(withoutMnemonics(heuristic.description), Qt::ElideRight,
                                     lettersOfExplanation * fontMetrics().averageCharWidth());
        addChoice(*list, withoutMnemonics(heuristic.name), meaning,
                  heuristic.name == racer.heuristic, {racer.algorithm, heuristic.name});
        list->actions().constLast()->setToolTip("<p>" +
                                                toQt(heuristic.description).toHtmlEscaped());
    }
    QAction* write = context_.actions.writeHeuristic;
    list->addSeparator();
    list->addAction(tr("Write your own…"), write, &QAction::trigger)
        ->setEnabled(write->isEnabled());
}

void RacerButton::addChoice(QMenu& list, const QString& name, const QString& meaning, bool chosen,
                            const SearchConfig& racer) {
    QAction* choice = list.addAction(tr("%1 – %2").arg(name, meaning), this, [this, racer] {
        std::vector<SearchConfig> racers = race_.racers();
        racers.at(lane_) = racer;
        race_.setRacers(racers);
    });
    choice->setCheckable(true);
    choice->setChecked(chosen);
    choice->setActionGroup(new QActionGroup(choice)); // for the look of one choice among several
}

void RacerButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = theme().outlined ? theme().accent : pieceColour(tint_);
    const QColor ink = theme().outlined ? theme().onAccent : QColor(Qt::white);
    fillRounded(painter, rect(), 8, underMouse() ? colour.darker(115) : colour);
    if (hasFocus()) {
        painter.setPen(QPen(ink, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(3, 3, -3, -3), 6, 6);
    }
    const int side = height();
    paintGlyph(painter, QRectF(width() - side * 0.85, side * 0.2, side * 0.6, side * 0.6),
               Glyph::Down, ink);
    QFont letters = font();
    letters.setBold(true);
    letters.setPixelSize(qRound(side * 0.6));
    painter.setFont(letters);
    painter.setPen(ink);
    drawFitted(painter, rect().adjusted(12, 0, -side, 0), Qt::AlignLeft | Qt::AlignVCenter,
               text().replace("&&", "&"));
}

} // namespace statewalk::gui
