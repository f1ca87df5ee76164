#include "gui/rules/typed_texts.h"

#include "files/read_file.h"
#include "gui/widgets/controls.h"
#include "session/hand_over.h"
#include "session/job.h"
#include "text/input_error.h"

#include <QCoreApplication>
#include <QCryptographicHash>

#include <algorithm>

namespace statewalk::gui {
namespace {

/// A file's first line is this Prolog comment, and then its origin.
constexpr QByteArrayView originComment = "% Typed in Statewalk ";

QByteArray digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex();
}

std::pair<QByteArray, QString> originAndTextIn(const WorkFile& file) {
    const QByteArray bytes = QByteArray::fromStdString(readFile(file.path));
    const qsizetype end = bytes.startsWith(originComment) ? bytes.indexOf('\n') : -1;
    return {bytes.left(std::max<qsizetype>(end, 0)).mid(originComment.size()),
            QString::fromUtf8(bytes.mid(end + 1))};
}

} // namespace

TypedTexts::TypedTexts(const WorkFolder& work) : folder_(work.path() + "/prolog") {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(400);
    connect(&delay_, &QTimer::timeout, this, [this] {
        if (writer_.activeThreadCount() > 0) return delay_.start(); // or a slow disk builds a queue
        write();
    });
}

TypedTexts::~TypedTexts() {
    write();
    waitFor(writer_);
}

std::string TypedTexts::shelfFor(const std::string& kind, bool ofLesson) {
    return ofLesson ? kind + "+lesson" : kind;
}

std::string TypedTexts::kindOf(const WorkFile& file) {
    return file.kind.substr(0, file.kind.find('+'));
}

QString TypedTexts::textIn(const WorkFile& file) {
    return originAndTextIn(file).second;
}

std::vector<TypedTexts::Piece>& TypedTexts::pieces() {
    const auto [shelf, isNew] = shelves_.try_emplace(shelf_);
    if (!isNew) return shelf->second;
    for (const WorkFile& file : folder_.files()) {
        if (file.kind != shelf_) continue;
        try {
            const auto [origin, typed] = originAndTextIn(file);
            shelf->second.push_back({origin, typed, std::make_shared<QString>(file.path)});
        } catch (const InputError&) {
            continue; // opening it from the menu gives the reason
        }
    }
    return shelf->second;
}

QString TypedTexts::turnTo(const std::string& shelf, const QString& working) {
    write();
    shelf_ = shelf;
    hasPiece_ = false;
    if (working.isEmpty()) return working; // so that a built-in puzzle costs no look at the disk
    std::vector<Piece>& all = pieces();
    const auto found = std::ranges::find(all, digestOf(working), &Piece::origin);
    if (found == all.end()) return working;
    std::rotate(all.begin(), found, std::next(found));
    hasPiece_ = true;
    return all.front().typed;
}

void TypedTexts::keep(const QString& working, const QString& typed) {
    std::vector<Piece>& all = pieces();
    // An emptied editor begins another text, and the old one stays.
    if (typed.trimmed().isEmpty()) return setAside();
    if (!std::exchange(hasPiece_, true)) all.emplace(all.begin());
    all.front().origin = digestOf(working);
    all.front().typed = typed;
    unwritten_ = true;
    if (!delay_.isActive()) delay_.start();
}

void TypedTexts::setAside() {
    if (!hasPiece_) return;
    pieces().front().origin.clear();
    unwritten_ = true;
    write();
    hasPiece_ = false;
}

QString TypedTexts::newest() {
    return pieces().empty() ? QString() : pieces().front().typed;
}

void TypedTexts::write() {
    if (!std::exchange(unwritten_, false)) return;
    runOn(writer_, [this, shelf = shelf_, piece = pieces().front()] {
        QString failure;
        try {
            const QByteArray firstLine = originComment.toByteArray() + piece.origin + '\n';
            *piece.path = folder_.addText(shelf, firstLine + piece.typed.toUtf8(), *piece.path);
        } catch (...) {
            failure = describeCurrentException();
        }
        postTo(*this, [this, failure] {
            if (std::exchange(failure_, failure).isEmpty() != failure.isEmpty())
                emit failed(failure);
        });
    });
}

QString TypedTexts::flush() {
    if (hasPiece_ && !failure_.isEmpty()) unwritten_ = true;
    write();
    if (!waitFor(writer_, 5000)) return tr("The disk does not answer.");
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall); // to hear how the writes went
    return failure_;
}

} // namespace statewalk::gui
