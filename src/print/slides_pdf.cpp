#include "print/slides_pdf.h"

#include "model/stage.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"
#include "print/figure.h"
#include "print/table_painter.h"
#include "search/trace/narration.h"
#include "search/trace/search_moment.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::print {
namespace {

constexpr QSizeF slideSize(1280, 720); // at 96 to the inch, the usual size of a wide slide
constexpr QRectF slideTitle(32, 20, 1216, 40);
constexpr QRectF slideSentence(32, 62, 1216, 52);
constexpr QRectF slideBody(32, 116, 1216, 534);
constexpr QRectF slideNotes(32, 656, 1216, 54);

QFont slideFont(int pixels, Pages::Type type = Pages::Type::Plain) {
    QFont font = Pages::font(type);
    font.setPixelSize(pixels);
    return font;
}

/// Writes text as large as fits the area, up to the size of the font.
void writeToFit(QPainter& painter, const QRectF& area, const std::string& text, QFont font,
                int flags = Qt::TextWordWrap) {
    const QString words = QString::fromStdString(text);
    painter.setPen(Qt::black);
    do {
        painter.setFont(font);
        font.setPixelSize(font.pixelSize() - 1);
    } while (font.pixelSize() > 4 &&
             painter.boundingRect(area, flags, words).height() > area.height());
    painter.drawText(area, flags, words);
}

/// A short search with short names has room for whole lists.
int mostInCellOfSlide(const Trace& trace) {
    constexpr int fewSteps = 20;
    return trace.puzzle()->statesHaveNames() && trace.order().size() <= fewSteps ? fewSteps : 7;
}

/// Paints the slides of one search. The picture and the table's columns stay in the same places on
/// all of them.
class Slides {
public:
    Slides(const Trace& trace, TableForm form)
        : trace_(trace), stage_(trace.puzzle()->stage()),
          table_(TraceTable::of(trace, form, mostInCellOfSlide(trace))),
          whole_(table_->written(trace.length(), 0, mostSlides)), style_(arrange()) {}

    /// Step 0 shows the start.
    void paint(QPainter& painter, int step) const {
        const int steps = static_cast<int>(trace_.order().size());
        const int cursor = step == steps ? trace_.length()
                           : step == 0   ? trace_.order().front().begins - 1
                                         : trace_.order()[step - 1].ends;
        writeToFit(painter, slideTitle.adjusted(0, 0, -280, 0), title(),
                   slideFont(28, Pages::Type::Strong));
        writeToFit(painter, slideTitle,
                   step == 0 ? say("Start")
                             : say("Step %1 of %2", writeCount(step), writeCount(steps)),
                   slideFont(24), Qt::AlignRight);
        writeToFit(painter, slideSentence, narrateExpansion(trace_, cursor), slideFont(20));
        paintPicture(painter, pictureAt(cursor), pictureArea_);

        std::vector<std::string> notes = paintTable(painter, cursor);
        if (step == steps && steps >= mostSlides) notes.push_back(noteOnMissingSlides(trace_));
        writeToFit(painter, slideNotes, join(notes, "\n"), slideFont(20));
    }

    [[nodiscard]] std::string title() const {
        std::string text = trace_.algorithm().title;
        if (trace_.algorithm().usesHeuristic)
            text = say("%1, with the heuristic %2", text, trace_.heuristic().name);
        if (trace_.rules().course.empty()) return text;
        return say("%1 · %2", text, findCourse(trace_.rules().course).title);
    }

private:
    static constexpr double gap = 16;

    [[nodiscard]] Picture pictureAt(int cursor) const {
        Moment moment = momentAt(trace_, cursor);
        moment.onPaper = true;
        const Picture picture = stage_->picture(moment);
        return trace_.rules().ignoresGoal ? withoutGoalTags(picture) : picture;
    }

    /// Gives a map the room that the whole table can spare, beside it or under it.
    void enlargePicture(double aspect, const QFont& font) {
        constexpr double narrowestTable = 400;
        const double under = TablePainter(whole_, font, slideBody.width()).height();
        const auto usual =
            static_cast<int>(std::min(pictureArea_.width(), pictureArea_.height() * aspect));
        const auto widest =
            static_cast<int>(std::min(slideBody.width(), slideBody.height() * aspect));
        for (int width = widest; width > usual; width -= 20) {
            const QRectF beside = slideBody.adjusted(width + gap, 0, 0, 0);
            const QRectF below = slideBody.adjusted(0, width / aspect + gap, 0, 0);
            if (under <= below.height()) {
                pictureArea_ = {slideBody.topLeft(), QSizeF(slideBody.width(), width / aspect)};
                tableArea_ = below;
                return;
            }
            if (beside.width() >= narrowestTable &&
                TablePainter(whole_, font, beside.width()).height() <= beside.height()) {
                pictureArea_ = {slideBody.topLeft(), QSizeF(width, slideBody.height())};
                tableArea_ = beside;
                return;
            }
        }
    }

    /// Shares out the page, and chooses the largest type in which the whole table fits.
    TablePainter arrange() {
        const Point size = pictureAt(trace_.length()).size;
        const double aspect = size.x / size.y;
        const bool hasLists = std::ranges::any_of(whole_.columns, &WrittenTable::Column::isList);
        pictureArea_ = tableArea_ = slideBody;
        if (aspect > 3) {
            pictureArea_.setHeight(std::min(slideBody.width() / aspect, slideBody.height() * 0.4));
            tableArea_.setTop(pictureArea_.bottom() + gap);
        } else {
            constexpr int fewRows = 10; // a small map needs less room
            const double shareOfMap = std::ssize(whole_.rows) <= fewRows ? 0.48 : 0.56;
            const double share = stage_->showsEveryState() ? shareOfMap : 0.3;
            pictureArea_.setWidth(std::min(slideBody.height() * aspect, slideBody.width() * share));
            tableArea_.setLeft(pictureArea_.right() + gap);
        }
        constexpr int mostRowsThatCanFit = 20;
        const bool mayFit = std::ssize(whole_.rows) <= mostRowsThatCanFit;
        const int smallest = mayFit && !hasLists ? 12 : 14;
        if (mayFit && stage_->showsEveryState()) enlargePicture(aspect, slideFont(smallest));
        for (int pixels = 24; mayFit && pixels > smallest; pixels -= 2) {
            TablePainter style(whole_, slideFont(pixels), tableArea_.width());
            // Only lists may wrap. Old and new values are hard to read on two lines.
            const double unwrapped = TablePainter(whole_, slideFont(pixels), 1e5).height();
            if (style.height() <= tableArea_.height() &&
                (hasLists || style.height() < unwrapped + 2 * pixels))
                return style;
        }
        return {whole_, slideFont(smallest), tableArea_.width()};
    }

    /// Paints as many rows round the row in hand as fit, and returns the notes to go with them.
    std::vector<std::string> paintTable(QPainter& painter, int cursor) const {
        const int count = table_->rowCount(cursor);
        const int inHand = table_->rowInHand(cursor);
        double room = tableArea_.height() - style_.heightOf(TablePainter::heading);
        const auto fits = [&](int row) {
            const WrittenTable one = table_->written(cursor, row, 1);
            const double height = style_.appliedTo(one).heightOf(0);
            if (height > room && row != inHand) return false;
            room -= height;
            return true;
        };
        int first = inHand + 1;
        int end = first;
        while (first > 0 && fits(first - 1))
            --first;
        while (end < count && fits(end))
            ++end;

        const WrittenTable part = table_->written(cursor, first, end - first);
        const TablePainter rows = style_.appliedTo(part);
        const double scale = std::min(1.0, tableArea_.height() / rows.height());
        painter.save();
        painter.translate(tableArea_.topLeft());
        painter.scale(scale, scale);
        double top = 0;
        for (int row = TablePainter::heading; row < end - first; ++row) {
            const QColor mark = blend(Qt::white, theme().accent, 0.15);
            rows.paintRow(painter, row, {0, top}, first + row == inHand ? mark : Qt::white);
            top += rows.heightOf(row);
        }
        painter.restore();
        return part.notes;
    }

    const Trace& trace_;
    std::unique_ptr<Stage> stage_;
    std::unique_ptr<TraceTable> table_;
    WrittenTable whole_;
    QRectF pictureArea_;
    QRectF tableArea_;
    TablePainter style_;
};

} // namespace

QByteArray slidesPdf(const Trace& trace, TableForm form, const Progress& progress) {
    constexpr int unitsInAnInch = 96;
    const OnPaper inColour(themeFor(Shade::Light));
    const Slides slides(trace, form);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setCreator("Statewalk");
    writer.setTitle(QString::fromStdString(slides.title()));
    writer.setResolution(unitsInAnInch);
    writer.setPageSize(
        QPageSize(slideSize / unitsInAnInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    const int steps = static_cast<int>(trace.order().size());
    const int count = std::min(steps + 1, mostSlides);
    for (int slide = 0; slide < count; ++slide) {
        progress.report(static_cast<double>(slide) / count);
        if (slide > 0) writer.newPage();
        slides.paint(painter, slide + 1 < count ? slide : steps);
    }
    painter.end();
    return bytes.data();
}

std::string noteOnMissingSlides(const Trace& trace) {
    const int steps = static_cast<int>(trace.order().size());
    if (steps < mostSlides) return {};
    return say("A file holds up to %1 slides, so steps %2 to %3 have none.", mostSlides,
               mostSlides - 1, writeCount(steps - 1));
}

} // namespace statewalk::print
