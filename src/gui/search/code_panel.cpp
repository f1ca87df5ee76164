#include "gui/search/code_panel.h"

#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/text_batch.h"
#include "paint/theme.h"
#include "search/algorithms/catalog.h"
#include "search/trace/pseudo_code.h"

#include <QPainter>

namespace statewalk::gui {
namespace {
constexpr int indentWidth = 12;
constexpr int gutter = 16;
} // namespace

CodePanel::CodePanel(SearchRun& search, QWidget* parent) : QWidget(parent), search_(search) {
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    const auto rewrite = [this] {
        code_ = pseudoCodeFor(search_.algorithm(), search_.rules());
        updateGeometry();
    };
    rewrite();
    connect(&search, &SearchRun::methodChanged, this, rewrite);
    connect(&search, &SearchRun::changed, this, [this] {
        setAccessibleName(tr("Pseudo-code: %1").arg(litLine()));
        update();
    });
}

bool CodePanel::isLit(const CodeLine& line) const {
    return search_.trace() && !search_.pastRecording() &&
           hasJustRun(line, *search_.trace(), search_.position());
}

QString CodePanel::litLine() const {
    for (const CodeLine& line : code_)
        if (isLit(line)) return toQt(line.text);
    return {};
}

QSize CodePanel::sizeHint() const {
    int widest = 0; // of all algorithms, so that the tree keeps its size
    for (const Algorithm& algorithm : algorithms())
        for (const CodeLine& line : pseudoCodeFor(algorithm, search_.rules()))
            widest = std::max(widest, line.indent * indentWidth +
                                          fontMetrics().horizontalAdvance(toQt(line.text)));
    return {gutter + widest + 4, static_cast<int>(code_.size()) * lineHeight()};
}

void CodePanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    TextBatch texts(font());
    QRect row(0, 0, width(), lineHeight());
    for (const CodeLine& line : code_) {
        if (isLit(line)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(theme().card, inHandColour(), 0.3));
            painter.drawRoundedRect(row, 4, 4);
            const QPointF tip(11, row.center().y() + 1);
            painter.setBrush(theme().text);
            painter.drawPolygon(QList<QPointF>{tip, tip + QPointF(-7, -4), tip + QPointF(-7, 4)});
        }
        texts.add(row.adjusted(gutter + line.indent * indentWidth, 0, 0, 0), Qt::AlignVCenter,
                  toQt(line.text));
        row.translate(0, lineHeight());
    }
    texts.paint(painter, theme().text);
}

} // namespace statewalk::gui
