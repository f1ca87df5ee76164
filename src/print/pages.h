#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace statewalk::print {

enum class Paper { A4, Letter };

/// A PDF that is filled from top to bottom, in tenths of a millimetre. Text gets its room by the
/// count of its characters, so that pages break in the same places whatever the font.
class Pages {
public:
    static constexpr int width = 1800;
    static constexpr int lineHeight = 48;

    enum class Type { Title, Strong, Plain, Small };

    Pages(Paper paper, const std::string& title);

    /// The footer stands on this page and those that follow.
    void startPage(const std::string& footer);
    /// Starts a new page unless this much is left.
    void keepTogether(int height);
    /// The next strip of this height, on a new page if need be.
    QRect take(int height);

    [[nodiscard]] static int heightOf(const std::string& text, int room = width);
    void write(const QRect& area, const std::string& text, Type type = Type::Plain,
               Qt::Alignment alignment = Qt::AlignLeft);
    void addParagraph(const std::string& text) { write(take(heightOf(text) + 12), text); }
    /// The label, and after it a line to write on, along the foot of the area.
    void drawBlank(const QRect& area, const std::string& label);

    QPainter& painter() { return painter_; }
    QByteArray finish();

private:
    [[nodiscard]] QRect body() const;

    QBuffer bytes_;
    QPdfWriter writer_{&bytes_};
    QPainter painter_;
    std::string footer_;
    int top_ = -1; ///< of what is still empty; -1 before the first page
};

} // namespace statewalk::print
