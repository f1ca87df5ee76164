#include "print/pages.h"
#include "paint/typeface.h"

namespace statewalk::print {
namespace {

constexpr int pageMargin = 140;

} // namespace

QFont Pages::font(Type type) {
    QFont font = typeface();
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(type == Type::Title ? 56 : type == Type::Small ? 27 : 34);
    font.setBold(type == Type::Title || type == Type::Strong);
    if (type == Type::Program) {
        font.setFamilies({QStringLiteral("DejaVu Sans Mono"), QStringLiteral("Courier New")});
        font.setStyleHint(QFont::Monospace);
        font.setPixelSize(30);
    }
    return font;
}

Pages::Pages(Paper paper, const std::string& title) {
    bytes_.open(QIODevice::WriteOnly);
    writer_.setTitle(QString::fromStdString(title));
    writer_.setCreator("Statewalk");
    choosePaper(paper);
    painter_.begin(&writer_);
}

Pages::Pages(Paper paper, QImage& firstPage) {
    constexpr double scale = 0.6;
    choosePaper(paper);
    firstPage = QImage(QSize(writer_.width(), writer_.height()) * scale, QImage::Format_RGB32);
    firstPage.fill(Qt::white);
    painter_.begin(&firstPage);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.scale(scale, scale);
}

void Pages::choosePaper(Paper paper) {
    constexpr int tenthsInAnInch = 254;
    writer_.setResolution(tenthsInAnInch);
    writer_.setPageSize(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    writer_.setPageMargins({});
}

QRect Pages::body() const {
    return {(writer_.width() - width) / 2, pageMargin, width,
            writer_.height() - 2 * pageMargin - lineHeight};
}

void Pages::startPage(const std::string& footer) {
    if (top_ >= 0 && painter_.device() == &writer_)
        writer_.newPage();
    else if (top_ >= 0)
        painter_.translate(0, writer_.height()); // below the image
    footer_ = footer;
    top_ = body().top();
    write({body().bottomLeft() + QPoint(0, 20), QSize(width, lineHeight)}, footer, Type::Small,
          Qt::AlignRight);
}

void Pages::keepTogether(int height) {
    if (top_ + height > body().bottom() && top_ > body().top()) startPage(footer_);
}

QRect Pages::take(int height) {
    keepTogether(height);
    top_ += height;
    return {body().left(), top_ - height, width, height};
}

int Pages::heightOf(const std::string& text, int room) {
    constexpr int generousLetterWidth = 20;
    const auto letters = static_cast<int>(QString::fromStdString(text).size());
    return (letters * generousLetterWidth / room + 1) * lineHeight;
}

void Pages::write(const QRect& area, const std::string& text, Type type, Qt::Alignment alignment) {
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter_.setFont(font(type));
    painter_.setPen(Qt::black);
    painter_.drawText(area, QString::fromStdString(text), option);
}

void Pages::addProgram(const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    for (const std::string& line : lines)
        write(take(heightOf(line) * 5 / 6), line, Type::Program);
    take(lineHeight / 2);
    painter_.setFont(font(Type::Plain)); // a picture writes in the painter's font
}

void Pages::drawBlank(const QRect& area, const std::string& label) {
    write(area, label, Type::Plain, Qt::AlignBottom);
    const int indent =
        label.empty()
            ? 0
            : painter_.fontMetrics().horizontalAdvance(QString::fromStdString(label)) + 15;
    painter_.setPen(QPen(Qt::gray, 2));
    painter_.drawLine(area.bottomLeft() + QPoint(indent, 0), area.bottomRight());
}

QByteArray Pages::finish() {
    painter_.end();
    return bytes_.data();
}

} // namespace statewalk::print
