#include "gui/search/node_card.h"

#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"
#include "search/trace/narration.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace statewalk::gui {

NodeCard::NodeCard(const ViewContext& context, QWidget* parent)
    : Card(parent), title_(makeHeading({})), board_(new PictureLabel), details_(new QListWidget) {
    QPushButton* close = makeButton(tr("Close"));
    QPushButton* walk = makeButton(tr("Show on the big board"));
    title_->setWordWrap(true); // a name may be long
    details_->setFrameShape(QFrame::NoFrame);
    details_->setFocusPolicy(Qt::TabFocus);
    details_->setSelectionMode(QAbstractItemView::NoSelection);
    details_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    details_->setWordWrap(true);
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(board_, 4);
    column->addWidget(details_, 5);
    column->addWidget(walk);
    connect(close, &QPushButton::clicked, this, &NodeCard::dismissed);
    connect(walk, &QPushButton::clicked, this, [this, &context] {
        const Path path = trace_->pathOf(node_);
        const bool backward = trace_->nodes()[node_].backward;
        showOnBoard(context, backward ? trace_->puzzle()->startingAt(path.start) : trace_->puzzle(),
                    path, backward ? 0 : path.length());
    });
}

void NodeCard::showNode(std::shared_ptr<const Trace> trace, int node, int cursor) {
    trace_ = std::move(trace);
    node_ = node;
    const Trace::Entry& entry = trace_->nodes()[node];
    const Heuristic& heuristic = trace_->heuristic();
    title_->setText(tr("%1: %2").arg(toQt(openingNodeName(*trace_, node)),
                                     roleName(trace_->role(node, cursor)).toLower()));
    details_->clear();

    std::map<int, double> shares;
    std::map<int, QChar> letters; // of pieces that count as a group
    if (trace_->algorithm().usesHeuristic) {
        addHeading(
            tr("Estimate h = %1, by %2").arg(toQt(trace_->write(entry.h)), toQt(heuristic.name)));
        for (char letter = 'A'; const Heuristic::Term& term : heuristic.explain(entry.state)) {
            const QString value = toQt(trace_->write(term.value));
            shares[term.sprite] += term.value;
            for (const int piece : term.group)
                letters[piece] = letter;
            details_->addItem(term.group.empty()
                                  ? tr("+%1   %2").arg(value, toQt(term.reason))
                                  : tr("%1: %2").arg(QChar(letter++), toQt(term.reason)));
        }
        if (shares.empty() || !letters.empty()) details_->addItem(toQt(heuristic.description));
    }
    Picture picture = trace_->puzzle()->stage()->picture(
        {.from = entry.state,
         .to = entry.state,
         .heuristic = trace_->algorithm().usesHeuristic ? heuristic.name : ""});
    for (Sprite& sprite : picture.sprites)
        if (letters.contains(sprite.id))
            sprite.badge = QString(letters[sprite.id]).toStdString();
        else if (shares.contains(sprite.id))
            sprite.badge = "+" + trace_->write(shares[sprite.id]);
    board_->setPicture(std::move(picture));

    addHeading(
        (entry.backward ? tr("Cost from here to the goal: g = %1") : tr("Cost so far: g = %1"))
            .arg(toQt(trace_->write(entry.g))));
    listPath(trace_->pathOf(node));
}

void NodeCard::listPath(const Path& path) {
    constexpr int longest = 200; // the big board lists them all
    for (int i = 0; i < std::min(path.length(), longest); ++i)
        details_->addItem(tr("%1.  %2").arg(i + 1).arg(
            toQt(trace_->puzzle()->describeMove(path.stateAfter(i), path.steps[i].move))));
    if (path.length() > longest) details_->addItem(tr("and %L1 more").arg(path.length() - longest));
}

void NodeCard::addHeading(const QString& text) {
    QFont bold = details_->font();
    bold.setBold(true);
    (new QListWidgetItem(text, details_))->setFont(bold);
}

void showOnBoard(const ViewContext& context, const PuzzlePtr& puzzle, const Path& path,
                 int position) {
    context.session.open({puzzle, path, std::vector<bool>(path.length(), false), position});
    context.showView("play");
}

} // namespace statewalk::gui
