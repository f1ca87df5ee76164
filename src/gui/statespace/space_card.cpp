#include "gui/statespace/space_card.h"

#include "gui/parts/node_marks.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/layer_chart.h"
#include "gui/statespace/neighbourhood.h"
#include "gui/statespace/route_marks.h"
#include "gui/statespace/rule_card.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"

#include <QBoxLayout>
#include <QLabel>
#include <cmath>

namespace statewalk::gui {

SpaceCard::SpaceCard(QWidget* controls)
    : heading_(makeHeading({})), sentence_(makeQuietLabel()), graph_(new GraphView),
      layers_(new LayerChart), neighbourhood_(new Neighbourhood), routeLegend_(new RouteLegend),
      roleLegend_(new RoleLegend({Role::Frontier, Role::Expanded, Role::CutOff, Role::Solution})),
      zoomButtons_(graph_->makeButtons()) {
    heading_->setObjectName("spaceSize");
    sentence_->setObjectName("spaceSentence");
    sentence_->setWordWrap(true);

    auto* top = new FlowLayout;
    top->addWidget(heading_);
    top->addStretch();
    top->addWidget(controls);
    auto* bottom = new FlowLayout;
    bottom->addWidget(routeLegend_);
    bottom->addWidget(roleLegend_);
    bottom->addStretch();
    bottom->addWidget(zoomButtons_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(sentence_);
    column->addWidget(graph_, 1);
    column->addWidget(layers_, 6);
    column->addWidget(neighbourhood_, 5);
    column->addLayout(bottom);
    for (QWidget* later : std::initializer_list<QWidget*>{layers_, neighbourhood_, roleLegend_})
        later->hide();

    connect(graph_, &GraphView::stateClicked, this, &SpaceCard::stateClicked);
    connect(neighbourhood_, &Neighbourhood::stateClicked, this, &SpaceCard::stateClicked);
}

void SpaceCard::showWaiting() {
    heading_->setText(tr("Counting the states..."));
}

void SpaceCard::showFailure(const QString& why) {
    heading_->setText(tr("The states could not be counted"));
    sentence_->setText(why);
}

void SpaceCard::setSpaceLayout(SpaceLayoutPtr spaceLayout) {
    spaceLayout_ = std::move(spaceLayout);
    const double states =
        spaceLayout_->graph ? spaceLayout_->graph->size() : spaceLayout_->puzzle->stateCount();
    // A space too large to count may only be estimated, as the queens' is.
    const QString many = spaceLayout_->graph ? tr("%1 states") : tr("About %1 states");
    heading_->setText(std::isinf(states) ? tr("Too many states to count")
                      : states == 1      ? tr("1 state")
                                         : many.arg(writeLargeCount(states)));
    graph_->setVisible(spaceLayout_->drawn());
    zoomButtons_->setVisible(spaceLayout_->drawn());
    layers_->setVisible(spaceLayout_->graph && !spaceLayout_->drawn());
    neighbourhood_->setVisible(!spaceLayout_->drawn());
    if (spaceLayout_->drawn()) graph_->setSpaceLayout(spaceLayout_);
}

QWidgetList SpaceCard::pictures() const {
    if (!spaceLayout_) return {};
    if (spaceLayout_->drawn()) return {graph_};
    if (spaceLayout_->graph) return {layers_, neighbourhood_};
    return {neighbourhood_};
}

void SpaceCard::setOverlay(Overlay overlay, const QString& sentence) {
    routeLegend_->setVisible(!overlay.searching && spaceLayout_->graph);
    roleLegend_->setVisible(overlay.searching && spaceLayout_->drawn());
    if (spaceLayout_->drawn()) {
        sentence_->setText(sentence);
        return graph_->setOverlay(std::move(overlay));
    }
    const QString why = spaceLayout_->graph
                            ? tr("That is too many to draw, so they are counted instead.")
                            : tr("That is too many to go through. Here is a tiny part.");
    sentence_->setText(why + '\n' + sentence);
    if (spaceLayout_->graph) layers_->display(*spaceLayout_, overlay);
    neighbourhood_->display(spaceLayout_, overlay);
}

} // namespace statewalk::gui
