#include "gui/rules/fault_list.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "prolog/faults.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace statewalk::gui {
namespace {

/// A button whose words wrap. A fault that comes with a proposal has a quiet colour, since a puzzle
/// that has no goal yet is unfinished rather than wrong.
class FaultButton : public QAbstractButton {
public:
    explicit FaultButton(const SourceFault& fault)
        : quiet_(fault.warning || !fault.proposal.empty()) {
        const QString words = toQt(prolog::withPlace(fault));
        setAccessibleName(words);
        setFocusPolicy(Qt::TabFocus);
        if (fault.line > 0) setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // even for a long word
        (new QVBoxLayout(this))->setContentsMargins(40, 6, 8, 6);
        layout()->addWidget(makeWrappingLabel(words));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor colour = quiet_ ? theme().quietText : theme().warning;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().text, 2) : QPen(Qt::NoPen));
        painter.setBrush(blend(theme().card, colour, quiet_ ? 0.08 : 0.14));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 7, 7);
        paintGlyph(painter, {10, height() / 2.0 - 10, 20, 20},
                   quiet_ ? Glyph::Info : Glyph::Warning, colour);
    }

private:
    bool quiet_;
};

} // namespace

FaultList::FaultList() {
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->setSpacing(2);
    hide();
}

void FaultList::showFaults(const std::vector<SourceFault>& faults) {
    constexpr int mostListed = 2; // later faults often go away with the first
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const int count = static_cast<int>(faults.size());
    for (int index = 0; index < std::min(count, mostListed); ++index) {
        auto* button = new FaultButton(faults[index]);
        connect(button, &QAbstractButton::clicked, this, [=, this] { emit chosen(index); });
        layout()->addWidget(button);
    }
    if (count > mostListed)
        layout()->addWidget(makeQuietLabel(tr("More after these: %1").arg(count - mostListed)));
    setVisible(count > 0);
}

} // namespace statewalk::gui
