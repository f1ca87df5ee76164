#include "gui/compare/lane.h"

#include "gui/compare/count_label.h"
#include "gui/compare/fitted_text.h"
#include "gui/compare/lane_board.h"
#include "gui/compare/pile.h"
#include "gui/compare/racer_button.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include "gui/compare/pick_button.h"
#include <array>
#include <numbers>

namespace statewalk::gui {
namespace {

QPolygonF starIn(const QRectF& area) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = area.width() * (corner % 2 == 0 ? 0.5 : 0.23);
        star << area.center() + QPointF(std::sin(angle), 0.08 - std::cos(angle)) * radius;
    }
    return star;
}

} // namespace

Lane::Lane(const ViewContext& context, Race& race, std::size_t index, QWidget* parent)
    : Card(parent), race_(race), index_(index), name_(new RacerButton(context, race, index, this)),
      remove_(makeButton(QStringLiteral("×"))), pick_(new PickButton(race, index, this)),
      board_(new LaneBoard(context.clock, this)), pile_(new Pile(this)),
      count_(new CountLabel(this)),
      status_(new FittedText(QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter, this)) {
    count_->setObjectName("count");
    status_->setObjectName("status");
    name_->setTint(tint());
    pile_->setTint(tint());
    pick_->raise();
    remove_->setParent(this);
    remove_->setObjectName("remove");
    remove_->setToolTip(tr("Take this search out of the race"));
    connect(remove_, &QPushButton::clicked, this, [this] {
        std::vector<SearchConfig> racers = race_.racers();
        racers.erase(racers.begin() + static_cast<std::ptrdiff_t>(index_));
        race_.setRacers(racers);
    });
}

QWidget* Lane::board() const {
    return board_;
}

bool Lane::showsMap() const {
    return board_->stage().showsEveryState();
}

double Lane::tint() const {
    constexpr std::array pieces{0, 7, 2, 6}; // far apart, and none is the winner's yellow
    return evenTint(pieces.at(index_), pureTints);
}

void Lane::reset() {
    // The name shows the heuristic if it is not the usual one, or if two lanes differ in it.
    std::vector<SearchConfig> others = usualRacers(*race_.puzzle());
    others.insert(others.end(), race_.racers().begin(), race_.racers().end());
    const QString name = toQt(nameAmong(race_.racers().at(index_), others));
    name_->setText(withoutMnemonics(name.toStdString()));
    remove_->setAccessibleName(tr("Take %1 out of the race").arg(name));
    remove_->setVisible(race_.racers().size() > Race::fewestLanes);
    offerAsPicture(board_, tr("Lane %1: %2").arg(index_ + 1).arg(name));
    pick_->setAccessibleName(tr("Pick %1 to win").arg(name));
    board_->reset(*race_.puzzle());
    const Point size = board_->stage().picture(Moment::still(race_.puzzle()->start())).size;
    aspect_ = size.x / size.y;
    pile_->setPuzzle(*race_.puzzle());
    pile_->setVisible(!showsMap());
}

void Lane::refresh() {
    const RecordedRun* recorded = race_.lanes().empty() ? nullptr : &race_.lanes()[index_];
    const int explored = recorded ? std::min(race_.position(), recorded->work()) : 0;
    const bool finished = recorded && explored == recorded->work();
    QString status = toQt(ideaOf(race_.racers().at(index_).algorithm));
    if (finished)
        status = toQt(sayResult(*race_.puzzle(), recorded->run.outcome,
                                race_.standings().verdicts[index_], race_.standings().decimals));
    else if (recorded && recorded->trace &&
             explored > recorded->trace->at(recorded->trace->length()).expanded)
        status = tr("It is still searching, but the map can show no more.");
    count_->setText(tr("%1 explored").arg(toQt(sayStates(explored))));
    status_->setText(status);
    count_->setVisible(!race_.beforeStart());
    pick_->refresh();
    if (std::exchange(beforeStart_, race_.beforeStart()) != race_.beforeStart()) arrange();
    setMark(finished ? markAtFinish() : Mark::None);

    // One scale serves the whole race, so that a pile or a bar never gets lower.
    const int scale = std::max(1, race_.length());
    const double share = static_cast<double>(explored) / scale;
    if (std::exchange(share_, share) != share && showsMap()) update(bar_);
    if (!recorded) return;
    board_->showRun(*recorded, finished || showsMap() ? explored : race_.calmPosition(index_));
    if (!showsMap()) pile_->setStates(std::span(recorded->explored).first(explored), scale);
}

Lane::Mark Lane::markAtFinish() const {
    if (race_.standings().won(index_)) return Mark::Winner;
    const Verdict verdict = race_.standings().verdicts[index_];
    return verdict == Verdict::Optimal || verdict == Verdict::OptimalByLuck ? Mark::Best
                                                                            : Mark::Doubtful;
}

void Lane::setMark(Mark mark) {
    if (std::exchange(mark_, mark) == mark) return;
    status_->setAccessibleDescription(crowned() ? tr("The winner") : QString());
    arrange();
}

void Lane::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (showsMap() && !beforeStart_) paintBar(painter);
    if (mark_ != Mark::None) paintMark(painter);
}

void Lane::paintBar(QPainter& painter) const {
    const double radius = std::min(8.0, bar_.height() / 2.0);
    fillRounded(painter, bar_, radius, blend(theme().card, pieceColour(tint()), 0.1));
    if (share_ <= 0) return;
    QRectF filled = bar_;
    if (words_ == Words::Above)
        filled.setTop(filled.bottom() - std::max(radius, share_ * bar_.height()));
    else
        filled.setWidth(std::max(radius, share_ * bar_.width()));
    fillRounded(painter, filled, radius, blend(theme().card, pieceColour(tint()), 0.42));
}

void Lane::paintMark(QPainter& painter) const {
    const int rim = badge_.width() / 8;
    const QRect inside = badge_.adjusted(rim, rim, -rim, -rim);
    if (!crowned()) {
        const bool best = mark_ == Mark::Best;
        paintGlyph(painter, inside, best ? Glyph::Tick : Glyph::Warning,
                   best ? theme().good : theme().warning);
        return;
    }
    painter.setPen(QPen(inHandColour(), 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 10, 10);
    painter.setPen(QPen(inHandColour().darker(130), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(inHandColour());
    painter.drawPolygon(starIn(inside));
}

} // namespace statewalk::gui
