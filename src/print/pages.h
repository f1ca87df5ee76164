#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace statewalk::print {

/// The size of a printed page.
enum class Paper { A4, Letter };

/// A PDF document that is filled from top to bottom, page after page.
///
/// Lengths are in tenths of a millimetre. The height of a text is estimated from its number of
/// characters, so that pages break in the same places whatever the font.
class Pages {
public:
    static constexpr int width = 1800; ///< between the margins
    static constexpr int lineHeight = 48;

    /// A style of text.
    enum class Type { Title, Strong, Plain, Small, Program };

    [[nodiscard]] static QFont font(Type type);

    Pages(Paper paper, const std::string& title);
    /// Makes no document, but paints its first page into an image, which must outlive this object.
    Pages(Paper paper, QImage& firstPage);

    /// Starts a new page. The footer is printed on it, and on any pages that it runs over onto.
    void startPage(const std::string& footer);
    /// Starts a new page if less than this height is left on the current one.
    void keepTogether(int height);
    /// The height that is still free on the current page.
    [[nodiscard]] int roomLeft() const { return body().bottom() - top_; }
    /// Reserves the next full-width area of this height, on a new page if need be.
    QRect take(int height);

    /// The height to reserve for a text that is wrapped to the width `room`.
    [[nodiscard]] static int heightOf(const std::string& text, int room = width);
    /// Draws wrapped text in an area that take() has reserved.
    void write(const QRect& area, const std::string& text, Type type = Type::Plain,
               Qt::Alignment alignment = Qt::AlignLeft);
    void addParagraph(const std::string& text) { write(take(heightOf(text) + 12), text); }
    /// Adds lines in letters of equal width, so that they keep their indents.
    void addProgram(const std::vector<std::string>& lines);
    /// Draws a label, and after it a line to write on, along the bottom of the area.
    void drawBlank(const QRect& area, const std::string& label);

    QPainter& painter() { return painter_; }
    /// Ends the document, and returns the bytes of the PDF file.
    QByteArray finish();

private:
    void choosePaper(Paper paper);
    [[nodiscard]] QRect body() const;

    QBuffer bytes_;
    QPdfWriter writer_{&bytes_};
    QPainter painter_;
    std::string footer_;
    int top_ = -1; ///< where the unused part of the page begins; -1 before the first page
};

} // namespace statewalk::print
