#include "gui/statespace/space_card.h"

#include "gui/statespace/graph_view.h"
#include "gui/statespace/layer_chart.h"
#include "gui/statespace/level_view.h"
#include "gui/statespace/neighbourhood.h"
#include "gui/statespace/space_legend.h"
#include "gui/statespace/space_words.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label_slot.h"

#include <QBoxLayout>
#include <QLabel>

namespace statewalk::gui {

SpaceCard::SpaceCard()
    : heading_(makeHeading({}, 1.2)), sentence_(makeWrappingLabel()), graph_(new GraphView),
      levels_(new LevelView), neighbourhood_(new Neighbourhood), layers_(new LayerChart),
      legend_(new SpaceLegend), zoomButtons_(graph_->makeButtons()), emptyRoom_(makeQuietLabel()) {
    emptyRoom_->setObjectName("spaceToCome");
    emptyRoom_->setAlignment(Qt::AlignCenter);
    emptyRoom_->setWordWrap(true);
    heading_->setObjectName("spaceSize");
    sentence_->setObjectName("spaceSentence");
    // Room for two lines from the start, so that the picture does not jump as the words change.
    sentence_->setMinimumHeight(2 * sentence_->fontMetrics().lineSpacing());

    zoomButtons_->setFixedHeight(zoomButtons_->sizeHint().height() * 3 / 4);

    top_ = new QHBoxLayout;
    top_->setSpacing(16);
    top_->addWidget(heading_);
    top_->addWidget(new LabelSlot(sentence_), 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 3, 9, 4);
    column->setSpacing(2);
    column->addLayout(top_);
    column->addWidget(graph_, 1);
    column->addWidget(levels_, 1);
    column->addWidget(neighbourhood_, 1);
    column->addWidget(layers_, 1);
    column->addWidget(emptyRoom_, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(legend_, 1);
    bottom->addWidget(zoomButtons_, 0, Qt::AlignRight);
    column->addLayout(bottom);
    for (QWidget* later : QWidgetList{levels_, neighbourhood_, layers_, legend_, emptyRoom_})
        later->hide();

    removal_.setSingleShot(true);
    removal_.setInterval(250);
    connect(&removal_, &QTimer::timeout, this,
            [this] { showEmpty(tr("Counting the states..."), {}); });

    connect(graph_, &GraphView::stateClicked, this, &SpaceCard::stateClicked);
    connect(levels_, &LevelView::stateClicked, this, &SpaceCard::stateClicked);
    connect(neighbourhood_, &Neighbourhood::stateClicked, this, &SpaceCard::stateClicked);
    connect(levels_, &LevelView::statePointedAt, this, &SpaceCard::statePointedAt);
    connect(graph_, &GraphView::statePointedAt, this, [this](std::optional<int> node) {
        emit statePointedAt(node ? std::optional(graph_->spaceLayout()->graph->state(*node))
                                 : std::nullopt);
    });
}

/// A puzzle of the same kind is often counted at once. Its picture and its words stay for a moment,
/// so that the card does not flicker.
void SpaceCard::showWaiting(const Puzzle& puzzle) {
    if (!spaceLayout_ || spaceLayout_->puzzle->kindName() != puzzle.kindName())
        showEmpty(tr("Counting the states..."), {});
    else if (!removal_.isActive())
        removal_.start();
}

void SpaceCard::showEmpty(const QString& heading, const QString& sentence) {
    removal_.stop();
    heading_->setText(heading);
    sentence_->setText(sentence);
    spaceLayout_.reset();
    for (QWidget* part :
         QWidgetList{graph_, levels_, neighbourhood_, layers_, legend_, zoomButtons_})
        part->hide();
    emptyRoom_->clear();
    emptyRoom_->show();
}

void SpaceCard::showUnfinished() {
    showEmpty({}, {});
    emptyRoom_->setText(tr("The graph of states appears here as you type your rules."));
}

void SpaceCard::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    placeHeading();
}

/// In a narrow card, the heading would leave the sentence beside it no room.
void SpaceCard::placeHeading() {
    constexpr int narrowestForOneRow = 480;
    const bool stacked = width() < narrowestForOneRow;
    top_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    top_->setSpacing(stacked ? 2 : 16);
    top_->setStretch(1, stacked ? 0 : 1);
}

void SpaceCard::showFailure(const QString& why) {
    showEmpty(tr("Not counted"), why);
}

void SpaceCard::setSpaceLayout(SpaceLayoutPtr spaceLayout) {
    removal_.stop();
    emptyRoom_->hide();
    spaceLayout_ = std::move(spaceLayout);
    heading_->setText(SpaceWords(*spaceLayout_).size());
    const QWidgetList shown = pictures();
    for (QWidget* picture : QWidgetList{graph_, levels_, neighbourhood_, layers_})
        if (!shown.contains(picture)) picture->hide();
    for (QWidget* picture : shown)
        picture->show();
    zoomButtons_->setVisible(spaceLayout_->drawn());
    if (spaceLayout_->drawn()) graph_->setSpaceLayout(spaceLayout_);
}

QWidgetList SpaceCard::pictures() const {
    if (!spaceLayout_) return {};
    if (spaceLayout_->drawn()) return {graph_};
    if (spaceLayout_->levels) return {levels_};
    if (spaceLayout_->graph && !spaceLayout_->graph->goals().empty())
        return {layers_, neighbourhood_};
    return {neighbourhood_};
}

void SpaceCard::setOverlay(Overlay overlay, const QString& sentence) {
    sentence_->setText(sentence);
    legend_->display(*spaceLayout_, overlay);
    if (spaceLayout_->drawn()) return graph_->setOverlay(std::move(overlay));
    if (spaceLayout_->levels) return levels_->display(spaceLayout_, std::move(overlay));
    if (spaceLayout_->graph) layers_->display(*spaceLayout_, overlay);
    neighbourhood_->display(spaceLayout_, overlay);
}

void SpaceCard::setChosenMove(std::optional<int> arc) {
    if (!spaceLayout_ || !spaceLayout_->graph) return;
    const StateGraph& graph = *spaceLayout_->graph;
    if (spaceLayout_->drawn())
        graph_->setChosenMove(arc);
    else
        levels_->setChosenState(arc ? std::optional(graph.state(graph.arcs()[*arc].to))
                                    : std::nullopt);
}

} // namespace statewalk::gui
